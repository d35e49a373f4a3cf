# Generated from ts-src/shell/menus/menu_list.ts. Edit that file, not this one. [b7279f91]

## A column of buttons whose focus wraps round and follows the mouse, so that exactly one is ever lit.
extends VBoxContainer
class_name MenuList

func _ready() -> void:
	var buttons: Array[BaseButton] = self.buttons()
	for button: BaseButton in buttons:
		button.gui_input.connect(func(event: InputEvent) -> void: MenuList.focus_on_hover(button, event))
	if buttons.size() < 2:
		return
	self.wrap_focus()
	for button: BaseButton in buttons:
		button.focus_neighbor_left = NodePath(".")
		button.focus_neighbor_right = NodePath(".")

## Only a mouse that moves takes the focus: one that a menu happens to open under does not.
static func focus_on_hover(control: Control, event: InputEvent) -> void:
	if not event is InputEventMouseMotion or control.focus_mode == Control.FOCUS_NONE:
		return
	var motion: InputEventMouseMotion = event
	if not motion.relative.is_zero_approx():
		control.grab_focus()

## The focus passes over a button that is disabled.
static func enable(button: BaseButton, is_enabled: bool) -> void:
	button.disabled = not is_enabled
	button.focus_mode = Control.FOCUS_ALL if is_enabled else Control.FOCUS_NONE

func focus_first() -> void:
	for button: BaseButton in self.buttons():
		if not button.visible:
			continue
		button.grab_focus()
		return

## Takes out a button that this device has no use for.
func drop(button: BaseButton) -> void:
	self.remove_child(button)
	button.queue_free()
	self.wrap_focus()

func wrap_focus() -> void:
	var buttons: Array[BaseButton] = self.buttons()
	var first: BaseButton = buttons[0]
	var last: BaseButton = buttons[buttons.size() - 1]
	first.focus_neighbor_top = first.get_path_to(last)
	last.focus_neighbor_bottom = last.get_path_to(first)

func buttons() -> Array[BaseButton]:
	var found: Array[BaseButton] = []
	for child: Node in self.get_children():
		if child is BaseButton:
			found.append(child)
	return found
