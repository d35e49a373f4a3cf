# Generated from ts-src/modes/platformer/view/menu.ts. Edit that file, not this one. [78d4ccc7]

## The menu behind the Platformer's cabinet.
extends Control
class_name PlatformerMenu

@export
var route: String = ""
@export
var records_scene: PackedScene = null

@onready
var continue_button: Button = self.get_node("%Continue")
@onready
var difficulty: ChoiceButton = self.get_node("%Difficulty")
@onready
var note: Label = self.get_node("%DifficultyNote")
var manifest: ModeManifest = null

func _ready() -> void:
	self.manifest = Manifests.load_routes().named(self.route)
	self.manifest.fit(Navigator.next_options.setup)
	var level: int = Saves.progress().unlocked_district(self.route, self.manifest.districts.size())
	self.continue_button.visible = level > 1
	self.continue_button.text = self.tr("Continue: Level {0}").format([level])
	self.continue_button.pressed.connect(func() -> void: Navigator.play_from(self.route, level))
	var index: int = Routes.DIFFICULTIES.find(Navigator.next_options.setup.difficulty)
	self.difficulty.show_choice(index)
	self.choose_difficulty(index)
	(self.get_node("%Play") as Button).grab_focus()

func _notification(what: int) -> void:
	if Overlay.current == null and Navigator.is_back_press(what):
		self.go_back.call_deferred()

func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_cancel"):
		self.go_back()

func play() -> void:
	Navigator.play(self.route)

func choose_difficulty(index: int) -> void:
	var stakes: Dictionary = PlatformerStakes.DIFFICULTIES[Routes.DIFFICULTIES[index]]
	Navigator.next_options.setup.difficulty = Routes.DIFFICULTIES[index]
	self.note.text = self.tr("{0} hearts and {1} lives.").format([stakes.hearts, stakes.lives])

func open_records() -> void:
	var screen: RecordsScreen = self.records_scene.instantiate()
	screen.manifest = self.manifest
	screen.open_over(self)

func go_back() -> void:
	MenuSounds.ask_for("back")
	Navigator.open_hub()
