# Generated from ts-src/modes/runner/game.ts. Edit that file, not this one. [4dab8d14]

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
	self.stage.jolted.connect(self.session.rumble)

func start_run(setup: RunSetup) -> Simulation:
	self.world = RunnerWorld.new(setup)
	self.metres_to_beat = self.figures.amount("best_metres")
	self.stage.clear(self.metres_to_beat)
	self.hud.clear(self.metres_to_beat)
	self.sound.effects.silence()
	return self.world

func make_bot(bot_name: String, seat: int, run_seed: int) -> Bot:
	return RunnerBots.make(self.world, bot_name, seat, run_seed)

func show_event(event: Dictionary) -> void:
	var happening: Dictionary = event
	self.stage.show_event(self.world, happening)
	self.hud.show_event(happening)
	self.sound.show_event(happening)

func show_state() -> void:
	if self.metres_to_beat > 0 and self.world.metres() > self.metres_to_beat:
		self.metres_to_beat = 0
		self.hud.announce("New best!")
		self.sound.play("best")
	self.stage.show_state(self.world)
	self.hud.show_state(self.world)
	self.sound.show_state(self.world)
	self.hud.visible = not self.results.visible

func finish_run() -> Dictionary:
	return {"title": "WIPEOUT!", "figures": self.keep_figures()}

func abandon_run() -> void:
	self.keep_figures()

func keep_figures() -> Array[Dictionary]:
	var world: RunnerWorld = self.world
	var is_earning: bool = self.is_earning()
	var is_furthest: bool = self.figures.keep_highest("best_metres", world.metres()) and is_earning
	var is_richest: bool = self.figures.keep_highest("best_coins", world.coins) and is_earning
	self.figures.add("coins", world.coins)
	var lines: Array[Dictionary] = [
		{"caption": "Distance", "figure": self.tr("{0} m").format([world.metres()]), "is_best": is_furthest},
		{"caption": "Coins", "figure": str(world.coins), "is_best": is_richest},
		{"caption": "Score", "figure": str(world.total_score()), "is_best": self.is_best_score()},
	]
	if is_earning:
		lines.append({"caption": "Coins in all", "figure": str(self.figures.amount("coins")), "is_best": false})
	return lines
