# Generated from ts-src/editor/content_reloader.ts. Edit that file, not this one. [28cb25b2]

## Gives the editor the games' newest rows after a build. Godot reloads a changed script by itself, but keeps the old
## values of its static variables, which is what rows are.
@tool
extends Node
class_name ContentReloader

## Of each content script, by path, at the last scan.
var digests: JsMap = JsMap.new()

func _enter_tree() -> void:
	EditorInterface.get_resource_filesystem().sources_changed.connect(reload_if_changed)

## The content scripts that are in memory, by the name of their class.
static func loaded_scripts() -> JsMap:
	var scripts: JsMap = JsMap.new()
	for path: String in ContentReloader.paths():
		var script: Resource = ResourceLoader.get_cached_ref(path)
		if script is GDScript:
			scripts.store((script as GDScript).get_global_name(), script)
	return scripts

static func paths() -> Array[String]:
	var paths: Array[String] = Array(ProjectSettings.get_global_class_list().map(func(entry: Dictionary) -> String: return entry.get("path")), TYPE_STRING, &"", null)
	return paths.filter(func(path: String) -> bool: return path.begins_with("res://modes/") and path.contains("/content/"))

## A row holds the rows that it names, so their scripts go first. It takes each script out of `waiting`.
static func reload_in_order(name: String, waiting: JsMap) -> void:
	var script: GDScript = waiting.lookup(name)
	if script == null:
		return
	waiting.delete(name)
	var source: String = FileAccess.get_file_as_string(script.resource_path)
	for other: String in waiting.keys():
		if JsText.includes(source, other + "."):
			ContentReloader.reload_in_order(other, waiting)
	script.source_code = source
	# `true` keeps the state, which a script with instances requires.
	script.reload(not source.contains("\nstatic var "))

func reload_if_changed(_has_changes: bool) -> void:
	var has_changed: bool = false
	for path: String in ContentReloader.paths():
		var digest: String = FileAccess.get_md5(path)
		var value: Variant = digests.lookup(path)
		if (value if value != null else digest) != digest:
			has_changed = true
		digests.store(path, digest)
	if not has_changed:
		return
	var waiting: JsMap = ContentReloader.loaded_scripts()
	for name: String in waiting.keys():
		ContentReloader.reload_in_order(name, waiting)
