# Generated from ts-src/shell/hub/mode_menu.ts. Edit that file, not this one. [17a42f4b]

## The menu behind a cabinet. Its scene connects each Play button to `play`, with the route bound.
extends Control
class_name ModeMenu

## What each difficulty means in this game, in the order of `Routes.DIFFICULTIES`.
@export
var difficulty_notes: Array[String] = []

@onready
var buttons: MenuList = self.get_node("%Buttons")
@onready
var difficulty: ChoiceButton = self.get_node("%Difficulty")
@onready
var note: Label = self.get_node("%DifficultyNote")

func _ready() -> void:
	var index: int = Routes.DIFFICULTIES.find(Navigator.next_options.setup.difficulty)
	self.difficulty.show_choice(index)
	self.choose_difficulty(index)
	self.buttons.focus_first()

func _notification(what: int) -> void:
	if Navigator.is_back_press(what):
		self.go_back.call_deferred()

func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_cancel"):
		self.go_back()

func play(route: String) -> void:
	Navigator.play(route)

func go_back() -> void:
	MenuSounds.ask_for("back")
	Navigator.open_hub()

func choose_difficulty(index: int) -> void:
	Navigator.next_options.setup.difficulty = Routes.DIFFICULTIES[index]
	self.note.text = self.difficulty_notes[index]
