# Generated from ts-src/tests/editor_support/editor_suite.ts. Edit that file, not this one. [00c7d9e1]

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

## Fails the case at its time limit.
func wait_for(is_done: Callable) -> void:
	while not is_done.call():
		await process_frame

func click_at(control: Control, point: Vector2) -> void:
	devices.click((control.global_position + point))
	await self.frames(2)

## `name` is a unique name in the scene of `owner`.
func click_on(owner: Node, name: String) -> void:
	var control: Control = owner.get_node(name)
	await self.click_at(control, (control.size * 0.5))

func click_tab(page: Control) -> void:
	var tabs: TabContainer = page.get_parent()
	var bar: TabBar = tabs.get_tab_bar()
	await self.click_at(bar, bar.get_tab_rect(tabs.get_tab_idx_from_control(page)).get_center())

## Waits until the tree has the row.
func click_row(tree: Tree, text: String) -> void:
	await self.wait_for(func() -> bool: return EditorSuite.find_row(tree, text) != null)
	tree.scroll_to_item(EditorSuite.find_row(tree, text), true)
	await self.frames(2)
	await self.click_at(tree, tree.get_item_area_rect(EditorSuite.find_row(tree, text)).get_center())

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

static func find_row(tree: Tree, text: String) -> TreeItem:
	var row: TreeItem = tree.get_root()
	while row != null and row.get_text(0) != text:
		row = row.get_next_in_tree()
	return row
