# Generated from ts-src/modes/runner/game.ts. Edit that file, not this one. [5445e585]

## The Runner's scene. It saves the best distance, the most coins in one run, and the total of all coins.
extends GameScene
class_name RunnerGame

var world: RunnerWorld = RunnerWorld.new(RunSetup.new())

@onready
var stage: RunnerStage = self.get_node("%Stage")
@onready
var hud: RunnerHud = self.get_node("%Hud")
@onready
var sound: RunnerSound = self.get_node("%Sound")
## The best distance until this run passes it, and then 0.
var metres_to_beat: int = 0

func controls() -> Array[Dictionary]:
	return [
		{"action": "jump", "caption": "Jump", "icon": "jump"},
		{"action": "down", "caption": "Slide", "icon": "down"},
	]

func prepare() -> void:
	stage.jolted.connect(session.rumble)

func start_run(setup: RunSetup) -> Simulation:
	world = RunnerWorld.new(setup)
	metres_to_beat = figures.amount("best_metres")
	stage.clear(metres_to_beat)
	hud.clear(metres_to_beat)
	sound.effects.silence()
	return world

func make_bot(bot_name: String, seat: int, run_seed: int) -> Bot:
	return RunnerBots.make(world, bot_name, seat, run_seed)

func show_event(event: Dictionary) -> void:
	var runner_event: Dictionary = event
	stage.show_event(world, runner_event)
	hud.show_event(runner_event)
	sound.show_event(runner_event)

func show_state() -> void:
	if metres_to_beat > 0 and world.metres() > metres_to_beat:
		metres_to_beat = 0
		hud.banner.announce("New best!")
		sound.play("best")
	stage.show_state(world)
	hud.show_state(world)
	sound.show_state(world)
	hud.visible = not results.visible

func finish_run() -> Dictionary:
	return {"title": "WIPEOUT!", "figures": self.save_figures()}

func abandon_run() -> void:
	self.save_figures()

func save_figures() -> Array[Dictionary]:
	var world: RunnerWorld = self.world
	var is_earning: bool = self.is_earning()
	var is_furthest: bool = figures.keep_highest("best_metres", world.metres()) and is_earning
	var has_most_coins: bool = figures.keep_highest("best_coins", world.coins) and is_earning
	figures.add("coins", world.coins)
	var lines: Array[Dictionary] = [
		{"caption": "Distance", "figure": self.tr("{0} m").format([world.metres()]), "is_best": is_furthest},
		{"caption": "Coins", "figure": str(world.coins), "is_best": has_most_coins},
		{"caption": "Score", "figure": str(world.total_score()), "is_best": self.is_best_score()},
	]
	# With no saves, as when the scene is run from the editor, the total is this run's coins.
	var value_2: int = world.coins
	var value: Progress = ProgressStore.current_progress()
	var total_coins: int = maxi(value_2, value.total(session.options.setup, "coins"))
	if is_earning:
		lines.append({"caption": "Coins in all", "figure": str(total_coins), "is_best": false})
	return lines
