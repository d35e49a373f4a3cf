# Generated from ts-src/shell/menus/game_menu.ts. Edit that file, not this one. [646ae705]

## The menu behind a cabinet that holds one game. Its scene connects its buttons to these methods.
extends MenuScreen
class_name GameMenu

@export
var route: String = ""
@export
var records_scene: PackedScene = null

var manifest: ModeManifest = null
var memory: MenuMemory = null

func _enter_tree() -> void:
	manifest = Manifests.load_routes().named(route)
	var memory: MenuMemory = MenuMemory.new(manifest.cabinet)
	self.setup().mode = route
	manifest.fit(self.setup())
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
	memory.leave()
	Navigator.open_hub()

## The next run's.
func setup() -> RunSetup:
	return Navigator.next_options.setup

func difficulty_index() -> int:
	return Routes.DIFFICULTIES.find(self.setup().difficulty)
