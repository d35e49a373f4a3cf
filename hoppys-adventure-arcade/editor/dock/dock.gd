# Generated from ts-src/editor/dock/dock.ts. Edit that file, not this one. [eb0b868e]

## The Arcade dock. Its pages, and with them the brawler's scripts, are loaded when it is first shown.
@tool
extends EditorDock
class_name ArcadeDock

const PAGES_PATH: String = "res://scenes/editor/dock/pages.tscn"
const LEAST_HEIGHT: float = 320.0

func _init() -> void:
	name = "Arcade"
	default_slot = EditorDock.DOCK_SLOT_BOTTOM
	# The typings lack this property.
	self.set("available_layouts", EditorDock.DOCK_LAYOUT_HORIZONTAL | EditorDock.DOCK_LAYOUT_FLOATING)
	icon_name = "Joypad"
	custom_minimum_size = Vector2(0.0, ArcadeDock.LEAST_HEIGHT * EditorInterface.get_editor_scale())

## A dock is visible for a moment while the editor places it, but is not drawn.
func _draw() -> void:
	add_pages.call_deferred()

func add_pages() -> void:
	if self.get_child_count() == 0 and self.is_visible_in_tree():
		self.add_child((load(ArcadeDock.PAGES_PATH) as PackedScene).instantiate())
