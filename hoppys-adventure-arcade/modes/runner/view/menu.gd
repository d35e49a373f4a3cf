# Generated from ts-src/modes/runner/view/menu.ts. Edit that file, not this one. [41068c7d]

## The menu behind the Runner's cabinet, with what the player has kept at the chosen difficulty.
extends Control
class_name RunnerMenu

const ROUTE: String = "runner"

@export
var records_scene: PackedScene = null
## In the order of `Routes.DIFFICULTIES`.
@export
var difficulty_notes: Array[String] = []

@onready
var bests: Label = self.get_node("%Bests")
@onready
var note: Label = self.get_node("%Note")

func _ready() -> void:
	var index: int = Routes.DIFFICULTIES.find(Navigator.next_options.setup.difficulty)
	(self.get_node("%Difficulty") as ChoiceButton).show_choice(index)
	self.choose_difficulty(index)
	(self.get_node("%Buttons") as MenuList).focus_first()

func _notification(what: int) -> void:
	if Overlay.current == null and Navigator.is_back_press(what):
		self.go_back.call_deferred()

func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_cancel"):
		self.go_back()

func play() -> void:
	Navigator.play(RunnerMenu.ROUTE)

func open_records() -> void:
	var screen: RecordsScreen = self.records_scene.instantiate()
	screen.manifest = Manifests.load_routes().named(RunnerMenu.ROUTE)
	screen.open_over(self)

func go_back() -> void:
	MenuSounds.ask_for("back")
	Navigator.open_hub()

func choose_difficulty(index: int) -> void:
	var difficulty: String = Routes.DIFFICULTIES[index]
	var figures: Figures = Saves.progress().record_of(RunnerMenu.ROUTE, difficulty).figures
	Navigator.next_options.setup.difficulty = difficulty
	self.note.text = self.difficulty_notes[index]
	self.bests.visible = not figures.is_empty()
	self.bests.text = self.tr("Best {0} m · {1} coins").format([
		figures.amount("best_metres"),
		figures.amount("coins"),
	])
