# Generated from ts-src/shell/menus/choice_button.ts. Edit that file, not this one. [2e849ca6]

## A menu row that steps through choices: left and right, confirm, or a click or tap on either side.
extends Button
class_name ChoiceButton

## Clicks within this share of the width, from either end, are on an arrow.
const ARROW_SHARE: float = 0.25

signal chosen(index: int)
signal confirmed(index: int)

@export
var caption: String = ""
@export
var choices: Array[String] = []
## Confirm, or a click between the arrows, acts on the choice instead of stepping to the next.
@export
var confirms: bool = false
var index: int = 0
## Where the latest click or tap fell: -1 on the left arrow, 1 on the right one, and otherwise 0.
var side: int = 0

func _ready() -> void:
	if not choices.is_empty():
		self.show_choice(index)

func _gui_input(event: InputEvent) -> void:
	var is_pointer: bool = event is InputEventMouseButton or event is InputEventScreenTouch
	var across: float = (event as InputEventFromWindow).get("position").x / size.x if is_pointer else 0.5
	side = (1 if across > 1.0 - ChoiceButton.ARROW_SHARE else 0) - (1 if across < ChoiceButton.ARROW_SHARE else 0)
	if not event.is_action_pressed("ui_left") and not event.is_action_pressed("ui_right"):
		return
	self.accept_event()
	# A tilted stick sends a stream of events, of which only the first is a press.
	if Input.is_action_just_pressed_by_event("ui_left", event):
		self.step(-1)
	if Input.is_action_just_pressed_by_event("ui_right", event):
		self.step(1)

func _pressed() -> void:
	if confirms and side == 0:
		confirmed.emit(index)
	else:
		self.step(-1 if side < 0 else 1)

## Hides the row when there is nothing to choose between.
func offer(choices: Array[String], index: int) -> void:
	self.choices = choices
	visible = choices.size() > 1
	if visible:
		self.show_choice(index)

func show_choice(index: int) -> void:
	self.index = index
	text = self.tr(caption) + ": " + self.tr(choices[index])

func step(direction: int) -> void:
	self.show_choice(posmod(index + direction, choices.size()))
	MenuSounds.ask_for("change")
	chosen.emit(index)
