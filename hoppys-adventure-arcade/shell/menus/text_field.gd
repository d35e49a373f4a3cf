# Generated from ts-src/shell/menus/text_field.ts. Edit that file, not this one. [a49754ff]

## A line of text among a menu's buttons: it takes letters as soon as it has the focus, and up and down leave it.
extends LineEdit
class_name TextField

func _ready() -> void:
	focus_entered.connect(edit)

func _gui_input(event: InputEvent) -> void:
	# W and S move through menus, but here they are letters.
	if event is InputEventKey and (event as InputEventKey).unicode > 0:
		return
	if Input.is_action_just_pressed_by_event("ui_up", event):
		self.pass_focus(self.find_prev_valid_focus())
	if Input.is_action_just_pressed_by_event("ui_down", event):
		self.pass_focus(self.find_next_valid_focus())

func pass_focus(neighbour: Control) -> void:
	self.accept_event()
	if neighbour != null:
		neighbour.grab_focus()
