# Generated from ts-src/modes/platformer/view/refusal.ts. Edit that file, not this one. [0672a7d4]

## Takes the game's place when a level cannot be played, and says which and why.
extends CanvasLayer
class_name PlatformerRefusal

@onready
var causes: Label = self.get_node("%Causes")
@onready
var leave_button: Button = self.get_node("%Leave")

func _notification(what: int) -> void:
	if visible and Navigator.is_back_press(what):
		self.leave()

func _unhandled_input(event: InputEvent) -> void:
	if visible and event.is_action_pressed("ui_cancel"):
		self.leave()

func open(problems: Array[String]) -> void:
	causes.text = "\n\n".join(problems)
	visible = true
	leave_button.pressed.connect(leave)
	leave_button.grab_focus()

func leave() -> void:
	Navigator.open_menu(PlatformerLevelScene.ROUTE)
