# Generated from ts-src/shell/app/window_keeper.ts. Edit that file, not this one. [408e3d35]

## Outlives every scene. It handles the close button, and sets up what every screen shares: language and input.
extends Node
class_name WindowKeeper

var pointer: PointerHider = PointerHider.new()
## Its children get each input event before any scene does, in reverse order.
var first_listeners: Node = Node.new()

func _ready() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	self.get_tree().auto_accept_quit = false
	Language.fall_back_if_untranslated()
	self.add_child(TouchAssist.new())
	self.add_child(FullscreenKeeper.new())
	first_listeners.process_mode = Node.PROCESS_MODE_ALWAYS
	first_listeners.add_child(pointer)
	first_listeners.add_child(PadFilter.new())
	first_listeners.add_child(MenuStick.new())
	# Input goes through the tree backwards, and an internal child stays behind every scene that is added later.
	self.get_tree().root.add_child(first_listeners, false, Node.INTERNAL_MODE_BACK)

func _exit_tree() -> void:
	if is_instance_valid(first_listeners):
		first_listeners.queue_free()
	# Godot's own `--quit-after` bypasses `Navigator.quit`. This node leaves last, so every sound has stopped by now.
	if not self.is_queued_for_deletion():
		OS.delay_msec(Navigator.MIXER_RELEASE_MS)

func _notification(what: int) -> void:
	if what == Node.NOTIFICATION_WM_CLOSE_REQUEST:
		Navigator.quit(0)
