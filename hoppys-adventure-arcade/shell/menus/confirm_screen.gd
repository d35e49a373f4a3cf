# Generated from ts-src/shell/menus/confirm_screen.ts. Edit that file, not this one. [a0c3971c]

## Asks before a step that loses something. The focus starts on Cancel, so a press too many loses nothing.
extends Overlay
class_name ConfirmScreen

const SCENE_PATH: String = "res://scenes/shell/confirm_screen.tscn"

signal confirmed

@onready
var question: Label = self.get_node("%Question")
@onready
var loss: Label = self.get_node("%Loss")
@onready
var cancel_button: Button = self.get_node("%Cancel")
@onready
var confirm_button: Button = self.get_node("%Confirm")

## `loss` says what would be lost, and `verb` is written on the button that calls `act`.
static func ask(menu: Node, question: String, loss: String, verb: String, act: Callable) -> ConfirmScreen:
	var screen: ConfirmScreen = (load(ConfirmScreen.SCENE_PATH) as PackedScene).instantiate()
	screen.open_over(menu)
	screen.question.text = question
	screen.loss.text = loss
	screen.confirm_button.text = verb
	screen.confirmed.connect(func() -> void: act.call())
	return screen

func _ready() -> void:
	self.link(cancel_button, confirm_button)
	self.link(confirm_button, cancel_button)
	cancel_button.grab_focus()

func _unhandled_input(event: InputEvent) -> void:
	if not visible:
		return
	super._unhandled_input(event)
	# The menu underneath may have keys of its own, such as those that turn its pages.
	self.get_viewport().set_input_as_handled()

func confirm() -> void:
	self.close()
	confirmed.emit()

## Every way leads to the other button, and none to the menu underneath.
func link(button: Button, other: Button) -> void:
	for side: int in range(4):
		button.set_focus_neighbor(side, other.get_path())
	button.focus_next = other.get_path()
	button.focus_previous = other.get_path()
	button.gui_input.connect(func(event: InputEvent) -> void: MenuList.focus_on_hover(button, event))
