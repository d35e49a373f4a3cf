# Generated from ts-src/modes/platformer/view/refusal.ts. Edit that file, not this one. [52a8614e]

## Takes the game's place when a level cannot be played, and says which and why.
extends CanvasLayer
class_name PlatformerRefusal

@onready
var causes: Label = self.get_node("%Causes")
@onready
var leave_button: Button = self.get_node("%Leave")

func open(problems: Array[String]) -> void:
	self.causes.text = Words.joined(problems, "\n\n")
	self.visible = true
	self.leave_button.pressed.connect(func() -> void: Navigator.open_menu(PlatformerLevelScene.ROUTE))
	self.leave_button.grab_focus()
