# Generated from ts-src/tests/editor_support/editor_suite.ts. Edit that file, not this one. [946d01f5]

## The base of the suites in `tests/in_editor/`. They change files, so `tests/editor/` runs them on a copy.
@tool
extends TestSuite
class_name EditorSuite

func finish_scan() -> void:
	while EditorInterface.get_resource_filesystem().is_scanning():
		await self.frames()
	await self.frames(5)

func edit_scene(path: String) -> Node:
	EditorInterface.open_scene_from_path(path)
	await self.frames(2)
	return EditorInterface.get_edited_scene_root()

## Ctrl, or Command on a Mac, with a key.
func press_shortcut(code: int) -> void:
	for is_down: bool in [true, false]:
		var event: InputEventKey = InputEventKey.new()
		event.keycode = code
		event.command_or_control_autoremap = true
		event.pressed = is_down
		Input.parse_input_event(event)
		Input.flush_buffered_events()
		await self.frames()

## The tree is the editor itself, so only its dialogs and scenes are closed.
func reset_tree() -> void:
	for dialog: Node in root.find_children("*", "AcceptDialog", true, false):
		(dialog as AcceptDialog).hide()
	while EditorInterface.get_edited_scene_root() != null:
		EditorInterface.close_scene()
		await self.frames()
	devices.release_all()
