# Generated from ts-src/modes/platformer/game.ts. Edit that file, not this one. [3d92c1ca]

## The Platformer's scene: it reads the levels, and joins the rules to the view and to the saves.
extends GameScene
class_name PlatformerGame

## Null only when a level was refused.
var world: PlatformerWorld = null

@onready
var stage: PlatformerStage = self.get_node("%Stage")
@onready
var hud: PlatformerHud = self.get_node("%Hud")
@onready
var sound: PlatformerSound = self.get_node("%Sound")
@onready
var refusal: PlatformerRefusal = self.get_node("%Refusal")
@onready
var iris: PlatformerIris = self.get_node("%Iris")
var shelf: PlatformerLevelShelf = null
var first_level: int = 0

func _ready() -> void:
	var paths: Array[String] = PlatformerLevelShelf.paths()
	# A level that was run from the editor is played alone.
	if PlatformerLevelScene.tried_path != "":
		paths = [PlatformerLevelScene.tried_path]
	PlatformerLevelScene.tried_path = ""
	self.shelf = PlatformerLevelShelf.new(paths)
	if self.shelf.problems.is_empty():
		super._ready()
	else:
		self.refuse(self.shelf)

func prepare() -> void:
	for scene: PlatformerLevelScene in self.shelf.scenes:
		self.stage.add_level(scene)
		self.sound.add_level(scene.music)
	self.stage.camera.jolted.connect(self.session.rumble)

func controls() -> Array[Dictionary]:
	return [
		{"action": "move", "caption": "Run", "icon": ""},
		{"action": "jump", "caption": "Jump", "icon": "jump"},
	]

func start_run(setup: RunSetup) -> Simulation:
	var world: PlatformerWorld = PlatformerWorld.new(setup, self.shelf.levels)
	self.world = world
	self.first_level = world.level_index
	return world

func make_bot(bot_name: String, seat: int, run_seed: int) -> Bot:
	return PlatformerBots.make(self.world, bot_name, seat, run_seed)

## After a game over, the same level again; after a victory, the whole game.
func restart() -> void:
	self.restart_from(str(self.world.level_index + 1) if self.world.result() == "defeat" else "")

func show_event(event: Dictionary) -> void:
	var world: PlatformerWorld = self.world
	if event.type == "encounter":
		self.hud.open_level(self.shelf.scenes[world.level_index], world.level_index + 1)
	if event.type == "clear":
		self.keep_level(world)
	self.stage.show_event(world, event)
	self.sound.show_event(world, event)

func show_state() -> void:
	var world: PlatformerWorld = self.world
	self.stage.show_state(world)
	self.hud.show_state(world)
	self.sound.show_state(world)
	var focus: Vector2 = (Vector2(world.course.hero.x, world.course.hero.y - 50.0) - self.stage.camera.position)
	self.iris.show_state(world, Vector2(focus.x, minf(focus.y, 330.0)))

func finish_run() -> Dictionary:
	var world: PlatformerWorld = self.world
	var lines: Array[Dictionary] = [
		{"caption": "Score", "figure": str(world.total_score()), "is_best": self.is_best_score()},
		{"caption": "Coins", "figure": str(world.coins()), "is_best": false},
	]
	if world.result() == "defeat":
		lines.append({"caption": "Level", "figure": str(world.level_index + 1) + " / " + str(world.levels.size()), "is_best": false})
		return {"title": "GAME OVER", "figures": lines}
	var gem_count: int = 0
	for level: PlatformerLevel in world.levels.slice(self.first_level):
		gem_count += level.gems.size()
	var is_whole_run: bool = self.first_level == 0 and self.is_earning()
	var is_best: bool = is_whole_run and self.figures.keep_lowest(PlatformerFigures.BEST_RUN, world.banked_ticks)
	lines.append({"caption": "Gems", "figure": str(world.banked_gems) + " / " + str(gem_count), "is_best": false})
	lines.append({"caption": "Time", "figure": PlatformerFigures.time(world.banked_ticks), "is_best": is_best})
	return {"title": "THE KEEP IS YOURS!", "figures": lines}

func keep_level(world: PlatformerWorld) -> void:
	if not self.is_earning():
		self.hud.card.fill(world, 0, false)
		return
	var figure: String = PlatformerFigures.best_time(world.level_index + 1)
	var is_new_best: bool = self.figures.keep_lowest(figure, world.level_ticks)
	self.hud.card.fill(world, self.figures.amount(figure), is_new_best)
	self.session.clear_district(world.level_index + 1, world.rank())

func refuse(shelf: PlatformerLevelShelf) -> void:
	shelf.free_scenes()
	for problem: String in shelf.problems:
		printerr(problem)
	self.set_physics_process(false)
	self.pause_menu.can_open = false
	self.refusal.open(shelf.problems)
	if Navigator.take_options(self.route).quits_at_end:
		Navigator.quit(1)
