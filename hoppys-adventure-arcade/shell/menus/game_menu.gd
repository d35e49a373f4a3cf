# Generated from ts-src/shell/menus/game_menu.ts. Edit that file, not this one. [a24f6e78]

## The menu behind a cabinet. Its scene connects its buttons to these methods.
extends MenuScreen
class_name GameMenu

## The chosen game. Left empty in the scene, the menu offers every game whose `hub.menu` is that scene.
@export
var route: String = ""
@export
var records_scene: PackedScene = null

var games: Array[ModeManifest] = []
var manifest: ModeManifest = null
var memory: MenuMemory = null

func _enter_tree() -> void:
	games = Manifests.load_routes().manifests.filter(func(game: ModeManifest) -> bool: return self.offers(game))
	if games.is_empty():
		push_error("No playable game's manifest has " + scene_file_path + " as its hub.menu.")
		return
	var memory: MenuMemory = MenuMemory.new(games[0].cabinet)
	var found: ModeManifest = null
	for game: ModeManifest in games:
		if game.id == self.setup().mode:
			found = game
			break
	self.select_game(found if found != null else games[0])
	memory.begin()
	self.add_child(memory)
	self.memory = memory

func play() -> void:
	Navigator.play(route)

func choose_difficulty(index: int) -> void:
	self.setup().difficulty = Routes.DIFFICULTIES[index]

func open_records() -> void:
	var screen: RecordsScreen = records_scene.instantiate()
	screen.manifest = manifest
	screen.open_over(self)

func go_back() -> void:
	MenuSounds.ask_for("back")
	if memory != null:
		memory.leave()
	Navigator.open_hub()

func select_game(game: ModeManifest) -> void:
	manifest = game
	route = game.id
	self.setup().mode = game.id
	game.fit(self.setup())

## The next run's set-up.
func setup() -> RunSetup:
	return Navigator.next_options.setup

func difficulty_index() -> int:
	return Routes.DIFFICULTIES.find(self.setup().difficulty)

## Such as `Level 2`.
func stage_caption(stage: int) -> String:
	return self.tr(manifest.stage_caption).format([stage])

func offers(game: ModeManifest) -> bool:
	return game.is_playable() and game.menu_path == scene_file_path if route == "" else game.id == route
