# Generated from ts-src/shell/credits/credits.ts. Edit that file, not this one. [5673e78f]

# interface Credit {
#   title: string;
#   text: string;
#   /** For a font's credit, whose title is set in it. */
#   font: Font | null;
# }

## The notices that every build must carry. They come from the running engine and the packed files, so none goes stale.
@tool
extends RefCounted
class_name Credits

const FONTS_FOLDER: String = "res://Assets/fonts"
## The export presets include the files that end like this.
const LICENCE_ENDING: String = "_license.txt"

static func of_engine() -> Array[Dictionary]:
	var version: Dictionary = Engine.get_version_info()
	var title: String = TranslationServer.translate("Made with Godot Engine {0}").format([
		str(version.get("major")) + "." + str(version.get("minor")),
	])
	return [{"title": title, "text": Engine.get_license_text(), "font": null}]

## `NAME_license.txt` belongs to the font `NAME`, in any format.
static func of_fonts() -> Array[Dictionary]:
	var credits: Array[Dictionary] = []
	for file_name: String in DirAccess.get_files_at(Credits.FONTS_FOLDER):
		if not file_name.ends_with(Credits.LICENCE_ENDING):
			continue
		var stem: String = file_name.trim_suffix(Credits.LICENCE_ENDING)
		var font: Font = Credits.font_named(stem)
		var text: String = FileAccess.get_file_as_string(Credits.FONTS_FOLDER.path_join(file_name))
		credits.append({"title": stem.capitalize() if font == null else String(font.get_font_name()), "text": text, "font": font})
	return credits

## Who holds the copyright of each library in the engine, and under which licence.
static func of_components() -> Array[Dictionary]:
	var credits: Array[Dictionary] = []
	for component: Dictionary in Engine.get_copyright_info():
		var lines: Array[String] = []
		for part: Dictionary in Array(component.get("parts"), TYPE_DICTIONARY, &"", null):
			for holder: String in Array(part.get("copyright"), TYPE_STRING, &"", null):
				lines.append("© " + holder)
			lines.append(TranslationServer.translate("Licence: {0}").format([part.get("license")]))
		credits.append({"title": component.get("name"), "text": "\n".join(lines), "font": null})
	return credits

## The text of each licence that a component names.
static func of_licences() -> Array[Dictionary]:
	var credits: Array[Dictionary] = []
	var texts: Dictionary = Engine.get_license_info()
	for title: Variant in texts.keys():
		credits.append({"title": title, "text": texts.get(Js.or_null(title)), "font": null})
	return credits

static func font_named(stem: String) -> Font:
	for file_name: String in ResourceLoader.list_directory(Credits.FONTS_FOLDER):
		if file_name.get_basename() == stem:
			return load(Credits.FONTS_FOLDER.path_join(file_name))
	return null
