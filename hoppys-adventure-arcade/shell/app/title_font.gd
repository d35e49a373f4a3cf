# Generated from ts-src/shell/app/title_font.ts. Edit that file, not this one. [bec1dc7b]

## The title face is a distance field, and drawing one letter of that takes several milliseconds. An import draws them
## ahead of time, but the theme cannot name an imported font: the editor loads the theme before its first import.
@tool
extends RefCounted
class_name TitleFont

const PATH: String = "res://Assets/fonts/lilita_one_prerendered.woff2"
const THEME_COPY_PATH: String = "res://Assets/fonts/lilita_one.tres"
# NO_TRANSLATE
const THEME_TYPE: String = "Button"

## Puts the imported font in place of the theme's copy. A theme with another face keeps it.
static func use_prerendered() -> void:
	var font: Font = ThemeDB.get_project_theme().get_font("font", TitleFont.THEME_TYPE)
	if not font is FontVariation or (font as FontVariation).base_font == null:
		return
	if (font as FontVariation).base_font.resource_path == TitleFont.THEME_COPY_PATH:
		(font as FontVariation).base_font = load(TitleFont.PATH)
