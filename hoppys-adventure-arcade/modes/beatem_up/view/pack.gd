# Generated from ts-src/modes/beatem_up/view/pack.ts. Edit that file, not this one. [d09239b8]

## Where a campaign's sheets are: those that its manifest lists, and those that a maker has put beside them.
@tool
extends RefCounted
class_name BrawlPack

## Each actor's sheet, by name.
var sheet_paths: Dictionary = {}
## The props that `npm run assets:add` has given a sheet of their own.
var prop_paths: Dictionary = {}
## The sheet of Training's cards. It is empty in a manifest with none.
var cards_path: String = ""
## The actors that are drawn in `assets-src/`. Only these have a card.
var drawn: Array[String] = []
## The actors whose sheets were made in the editor.
var hand_made: Array[String] = []

func read(look: BrawlLook) -> void:
	var manifest: JsonFile = JsonFile.new(look.actors_manifest)
	if manifest.problem != "":
		push_error(look.actors_manifest + ": " + manifest.problem + ". Run \"npm run assets\".")
	var sheets: JsonValue = manifest.value.field("sheets")
	for kind: String in sheets.names():
		sheet_paths.set(kind, sheets.field(kind).field("path").text_or(""))
		if not sheets.field(kind).names().has("added"):
			drawn.append(kind)
	var props: JsonValue = manifest.value.field("props")
	for name: String in props.names():
		prop_paths.set(name, props.field(name).field("path").text_or(""))
	cards_path = manifest.value.field("cards").text_or("")

	var folder: String = look.actors_manifest.get_base_dir().trim_suffix("/actors").path_join("actors")
	for file: String in ResourceLoader.list_directory(folder):
		var kind: String = file.get_basename()
		if not file.ends_with(".tres") or sheet_paths.has(kind) or BeatemUpViewActorsClipNames.NOT_ACTORS.has(kind):
			continue
		sheet_paths.set(kind, folder.path_join(file))
		hand_made.append(kind)
