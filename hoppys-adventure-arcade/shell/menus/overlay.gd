# Generated from ts-src/shell/menus/overlay.ts. Edit that file, not this one. [fc50a413]

## A screen that covers a menu until Back, and then hands the focus back to it.
extends CanvasLayer
class_name Overlay

## The one that is up. The menu under it must leave Back and pause alone.
static var current: Overlay = null

signal closed
var covered_focus: Control = null

func _exit_tree() -> void:
	if Overlay.current == self:
		Overlay.current = null

func _notification(what: int) -> void:
	if visible and Navigator.is_back_press(what):
		close.call_deferred()

func _unhandled_input(event: InputEvent) -> void:
	if not visible or not event.is_action_pressed("ui_cancel"):
		return
	self.get_viewport().set_input_as_handled()
	self.close()

func open_over(menu: Node) -> void:
	covered_focus = menu.get_viewport().gui_get_focus_owner()
	Overlay.current = self
	menu.add_child(self)

func close() -> void:
	if not visible:
		return
	visible = false
	Overlay.current = null
	self.queue_free()
	MenuSounds.ask_for("back")
	closed.emit()
	if covered_focus != null:
		covered_focus.grab_focus()
