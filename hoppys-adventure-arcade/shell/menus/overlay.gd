# Generated from ts-src/shell/menus/overlay.ts. Edit that file, not this one. [a41fd549]

## A screen that covers a menu until Back, and then hands the focus back to it.
extends CanvasLayer
class_name Overlay

## The one on top. The menu under it must leave Back and pause alone.
static var current: Overlay = null

signal closed
var covered_focus: Control = null
var covered_overlay: Overlay = null

## For a menu that closes without input from the player.
static func close_all() -> void:
	while Overlay.current != null:
		Overlay.current.close()

func _exit_tree() -> void:
	if Overlay.current == self:
		Overlay.current = covered_overlay

func _notification(what: int) -> void:
	if Overlay.current == self and Navigator.is_back_press(what):
		close.call_deferred()

func _unhandled_input(event: InputEvent) -> void:
	if not visible or not event.is_action_pressed("ui_cancel"):
		return
	self.get_viewport().set_input_as_handled()
	self.close()

func open_over(menu: Node) -> void:
	covered_focus = menu.get_viewport().gui_get_focus_owner()
	covered_overlay = Overlay.current
	Overlay.current = self
	menu.add_child(self)

func close() -> void:
	if not visible:
		return
	visible = false
	Overlay.current = covered_overlay
	self.queue_free()
	MenuSounds.ask_for("back")
	closed.emit()
	if covered_focus != null:
		covered_focus.grab_focus()
