# Generated from ts-src/modes/runner/game.ts. Edit that file, not this one. [8cbac398]

## The Runner's scene. It keeps the best distance, the most coins in one run, and every coin ever collected.
extends GameScene
class_name RunnerGame

var world: RunnerWorld = RunnerWorld.new(RunSetup.new())

@onready
var stage: RunnerStage = self.get_node("%Stage")
@onready
var hud: RunnerHud = self.get_node("%Hud")
@onready
var sound: RunnerSound = self.get_node("%Sound")
## The best distance while it is still ahead, and otherwise 0.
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
	var happening: Dictionary = event
	stage.show_event(world, happening)
	hud.show_event(happening)
	sound.show_event(happening)

func show_state() -> void:
	if metres_to_beat > 0 and world.metres() > metres_to_beat:
		metres_to_beat = 0
		hud.announce("New best!")
		sound.play("best")
	stage.show_state(world)
	hud.show_state(world)
	sound.show_state(world)
	hud.visible = not results.visible

func finish_run() -> Dictionary:
	return {"title": "WIPEOUT!", "figures": self.keep_figures()}

func abandon_run() -> void:
	self.keep_figures()

func keep_figures() -> Array[Dictionary]:
	var world: RunnerWorld = self.world
	var is_earning: bool = self.is_earning()
	var is_furthest: bool = figures.keep_highest("best_metres", world.metres()) and is_earning
	var is_richest: bool = figures.keep_highest("best_coins", world.coins) and is_earning
	figures.add("coins", world.coins)
	var lines: Array[Dictionary] = [
		{"caption": "Distance", "figure": self.tr("{0} m").format([world.metres()]), "is_best": is_furthest},
		{"caption": "Coins", "figure": str(world.coins), "is_best": is_richest},
		{"caption": "Score", "figure": str(world.total_score()), "is_best": self.is_best_score()},
	]
	# With no saves, as when the scene is run from the editor, there is only this run.
	var bank: int = maxi(world.coins, Saves.progress().total(session.options.setup, "coins"))
	if is_earning:
		lines.append({"caption": "Coins in all", "figure": str(bank), "is_best": false})
	return lines
