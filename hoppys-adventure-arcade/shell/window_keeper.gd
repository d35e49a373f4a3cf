# Generated from ts-src/shell/window_keeper.ts. Edit that file, not this one. [b66082f7]

## Outlives every scene, and answers for the window: its close button and the fullscreen key.
extends Node
class_name WindowKeeper

func _ready() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	self.get_tree().auto_accept_quit = false
	self.add_child(TouchAssist.new())

func _exit_tree() -> void:
	# Godot's own `--quit-after` bypasses `Navigator.quit`. This node leaves last, so every sound has stopped by now.
	if not self.is_queued_for_deletion():
		OS.delay_msec(Navigator.MIXER_RELEASE_MS)

func _notification(what: int) -> void:
	if what == Node.NOTIFICATION_WM_CLOSE_REQUEST:
		Navigator.quit(0)

func _input(event: InputEvent) -> void:
	if not event.is_action_pressed("fullscreen"):
		return
	Saves.settings.change("fullscreen", 0 if Saves.settings.is_on("fullscreen") else 1)
	self.get_viewport().set_input_as_handled()
