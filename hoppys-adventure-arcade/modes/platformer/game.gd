# Generated from ts-src/modes/platformer/game.ts. Edit that file, not this one. [95645c2c]

## The Platformer's scene. It loads the levels, and connects the rules to the view and the saves.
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
var iris: PlatformerIris = self.get_node("%Iris")
var loader: PlatformerLevelLoader = null
var first_level: int = 0

func _ready() -> void:
	var paths: Array[String] = PlatformerLevelLoader.paths(Navigator.next_options.setup.levels)
	# A level that was run from the editor is played alone.
	if PlatformerLevelScene.tried_path != "":
		paths = [PlatformerLevelScene.tried_path]
	PlatformerLevelScene.tried_path = ""
	loader = PlatformerLevelLoader.new(paths)
	if loader.problems.is_empty():
		super._ready()
		return
	loader.free_scenes()
	self.refuse(loader.problems)

func prepare() -> void:
	for scene: PlatformerLevelScene in loader.scenes:
		stage.add_level(scene)
		sound.add_level(scene.music)
	stage.camera.jolted.connect(session.rumble)

func controls() -> Array[Dictionary]:
	return [
		{"action": "move", "caption": "Run", "icon": ""},
		{"action": "jump", "caption": "Jump", "icon": "jump"},
	]

func start_run(setup: RunSetup) -> Simulation:
	var world: PlatformerWorld = PlatformerWorld.new(setup, loader.levels)
	self.world = world
	first_level = world.level_index
	return world

func make_bot(bot_name: String, seat: int, run_seed: int) -> Bot:
	return PlatformerBots.make(world, bot_name, seat, run_seed)

## Restarts the same level after a game over, and the whole game after a victory.
func restart() -> void:
	var world: PlatformerWorld = self.world
	var is_lost: bool = world.result() == "defeat"
	if session.options.replay == null:
		self.restart_from(str(world.level_index + 1) if is_lost else "")
		return
	# The scene holds the replay's levels, which may differ from those in the folder.
	var played: Array[String] = world.level_files()
	var folder: Array[String] = session.manifest_of(route).levels.files
	var lost_level: int = folder.find(played[world.level_index])
	Navigator.play_from(route, maxi(1, lost_level + 1) if is_lost else 1)

func show_event(event: Dictionary) -> void:
	var world: PlatformerWorld = self.world
	if event.type == "encounter":
		hud.open_level(loader.scenes[world.level_index], world.level_index + 1)
	if event.type == "clear":
		self.record_level_clear(world)
	stage.show_event(world, event)
	sound.show_event(world, event)

func show_state() -> void:
	var world: PlatformerWorld = self.world
	stage.show_state(world)
	hud.show_state(world)
	sound.show_state(world)
	var focus: Vector2 = (Vector2(world.course.hero.x, world.course.hero.y - 50.0) - stage.camera.position)
	iris.show_state(world, Vector2(focus.x, minf(focus.y, 330.0)))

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
	for level: PlatformerLevel in JsArray.slice(world.levels, first_level):
		gem_count += level.gems.size()
	var is_whole_run: bool = first_level == 0 and self.is_earning()
	var figure: String = PlatformerRecords.best_run_figure(session.manifest_of(route).levels)
	var is_best: bool = is_whole_run and figures.keep_lowest(figure, world.banked_ticks)
	lines.append({"caption": "Gems", "figure": str(world.banked_gems) + " / " + str(gem_count), "is_best": false})
	lines.append({"caption": "Time", "figure": ScoreText.precise_time(world.banked_ticks), "is_best": is_best})
	return {"title": "THE KEEP IS YOURS!", "figures": lines}

func record_level_clear(world: PlatformerWorld) -> void:
	if not self.is_earning():
		hud.card.fill(world, 0, false)
		return
	var figure: String = GameRecord.time_figure(session.stage_id(world.level_index + 1))
	var is_new_best: bool = figures.keep_lowest(figure, world.level_ticks)
	hud.card.fill(world, figures.amount(figure), is_new_best)
	session.clear_stage(world.level_index + 1, world.rank())
