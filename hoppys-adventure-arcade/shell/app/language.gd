# Generated from ts-src/shell/app/language.ts. Edit that file, not this one. [aa12c821]

## Chooses the language that the arcade is shown in.
@tool
extends RefCounted
class_name Language

## Godot keeps the system's locale even with no translation for it, and sets English text by that locale's rules:
## `1 / 3` becomes `3 / 1` in Arabic, and a capital `i` gets a dot in Turkish.
static func fall_back_if_untranslated() -> void:
	for locale: String in TranslationServer.get_loaded_locales():
		if TranslationServer.compare_locales(locale, TranslationServer.get_locale()) > 0:
			return
	TranslationServer.set_locale(ProjectSettings.get_setting("internationalization/locale/fallback"))
