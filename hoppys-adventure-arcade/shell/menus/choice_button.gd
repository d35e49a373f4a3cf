# Generated from ts-src/shell/menus/choice_button.ts. Edit that file, not this one. [f0620416]

## A menu row that steps through choices: left and right, confirm, or a click on either side.
extends Button
class_name ChoiceButton

## Clicks within this share of the width, from the left, step back.
const BACK_SHARE: float = 0.25

signal chosen(index: int)

@export
var caption: String = ""
@export
var choices: Array[String] = []
var index: int = 0
var next_step: int = 1

func _ready() -> void:
	self.show_choice(self.index)

func _gui_input(event: InputEvent) -> void:
	var is_back_click: bool = event is InputEventMouseButton and (event as InputEventMouseButton).position.x < self.size.x * ChoiceButton.BACK_SHARE
	self.next_step = -1 if is_back_click else 1
	if not event.is_action_pressed("ui_left") and not event.is_action_pressed("ui_right"):
		return
	self.accept_event()
	# A tilted stick sends a stream of events, of which only the first is a press.
	if Input.is_action_just_pressed_by_event("ui_left", event):
		self.step(-1)
	if Input.is_action_just_pressed_by_event("ui_right", event):
		self.step(1)

func _pressed() -> void:
	self.step(self.next_step)

func show_choice(index: int) -> void:
	self.index = index
	self.text = self.tr(self.caption) + ": " + self.tr(self.choices[index])

func step(direction: int) -> void:
	self.show_choice(posmod(self.index + direction, self.choices.size()))
	MenuSounds.ask_for("change")
	self.chosen.emit(self.index)
