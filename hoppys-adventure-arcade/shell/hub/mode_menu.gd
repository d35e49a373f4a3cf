# Generated from ts-src/shell/hub/mode_menu.ts. Edit that file, not this one. [1426b73c]

## The menu behind a cabinet. Its scene connects each Play button to `play`, with the route bound.
extends Control
class_name ModeMenu

## The game whose progress Continue and Records show.
@export
var saved_route: String = ""
@export
var records_scene: PackedScene = null
## What each difficulty means in this game, in the order of `Routes.DIFFICULTIES`.
@export
var difficulty_notes: Array[String] = []

@onready
var buttons: MenuList = self.get_node("%Buttons")
@onready
var difficulty: ChoiceButton = self.get_node("%Difficulty")
@onready
var note: Label = self.get_node("%DifficultyNote")
@onready
var continue_button: Button = self.get_node("%Continue")
var manifest: ModeManifest = null

func _ready() -> void:
	self.manifest = Manifests.load_routes().named(self.saved_route)
	if self.manifest != null:
		self.offer_continue(self.manifest)
	var index: int = Routes.DIFFICULTIES.find(Navigator.next_options.setup.difficulty)
	self.difficulty.show_choice(index)
	self.choose_difficulty(index)
	self.buttons.focus_first()

func _notification(what: int) -> void:
	if Overlay.current == null and Navigator.is_back_press(what):
		self.go_back.call_deferred()

func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_cancel"):
		self.go_back()

func play(route: String) -> void:
	Navigator.play(route)

func open_records() -> void:
	if self.records_scene == null:
		return
	var screen: RecordsScreen = self.records_scene.instantiate()
	screen.manifest = self.manifest
	screen.open_over(self)

func go_back() -> void:
	MenuSounds.ask_for("back")
	Navigator.open_hub()

func choose_difficulty(index: int) -> void:
	Navigator.next_options.setup.difficulty = Routes.DIFFICULTIES[index]
	self.note.text = self.difficulty_notes[index]

func offer_continue(manifest: ModeManifest) -> void:
	var district: int = Saves.progress().unlocked_district(manifest.id, manifest.districts.size())
	self.continue_button.visible = district > 1
	self.continue_button.text = self.tr("Continue: District {0}").format([district])
	self.continue_button.pressed.connect(func() -> void: Navigator.play_from(manifest.id, district))
