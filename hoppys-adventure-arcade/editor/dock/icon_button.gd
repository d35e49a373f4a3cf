# Generated from ts-src/editor/dock/icon_button.ts. Edit that file, not this one. [c2699667]

## A button with one of the editor's icons, which a scene cannot refer to.
@tool
extends Button
class_name DockIconButton

@export
var icon_name: String = ""

func _ready() -> void:
	if self.is_part_of_edited_scene():
		return
	theme_changed.connect(func() -> void: self.show_icon(icon_name))
	self.show_icon(icon_name)

func show_icon(icon_name: String) -> void:
	self.icon_name = icon_name
	icon = DockStyle.icon(icon_name)
