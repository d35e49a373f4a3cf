# Generated from ts-src/editor/dock/style.ts. Edit that file, not this one. [4c549370]

## The colours, icons and fonts of the editor's theme.
@tool
extends RefCounted
class_name DockStyle

## `success`, `warning`, `error`, `accent`, `font` or `font_placeholder`.
static func colour(name: String) -> Color:
	return EditorInterface.get_editor_theme().get_color(name + "_color", "Editor")

static func icon(name: String) -> Texture2D:
	return EditorInterface.get_editor_theme().get_icon(name, "EditorIcons")

## The screen's pixels for each pixel of a layout.
static func scale() -> float:
	# A scene asks for its size wherever it is instantiated.
	return EditorInterface.get_editor_scale() if Engine.is_editor_hint() else 1.0

static func code_font() -> Font:
	return EditorInterface.get_editor_theme().get_font("source", "EditorFonts")

static func say(label: Label, text: String, colour: String = "font") -> void:
	label.text = text
	label.tooltip_text = text
	label.add_theme_color_override("font_color", DockStyle.colour(colour))
