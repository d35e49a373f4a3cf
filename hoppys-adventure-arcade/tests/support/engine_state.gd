# Generated from ts-src/tests/support/engine_state.ts. Edit that file, not this one. [78d5dc27]

# interface SavedProperty {
#   owner: GodotObject;
#   name: string;
#   value: unknown;
# }

## Records the engine's state at start-up, and restores it before each suite of a group.
@tool
extends RefCounted
class_name TestEngineState

var properties: Array[Dictionary] = []
var buses: AudioBusLayout = AudioServer.generate_bus_layout()
var locale: String = TranslationServer.get_locale()
var script_paths: Array[String] = TestFiles.find("res://", ["gd"])

func _init(tree: SceneTree) -> void:
	for owner: Object in [Engine, Input, OS, tree, tree.root, ThemeDB.get_project_theme()]:
		if owner != null:
			self.save(owner)

func reset() -> void:
	for saved: Dictionary in properties:
		if (saved.owner as Object).get(saved.name) != saved.value:
			(saved.owner as Object).set(saved.name, saved.value)
	InputMap.load_from_project_settings()
	AudioServer.set_bus_layout(buses)
	TranslationServer.set_locale(locale)
	self.move_user_folder()
	self.reset_static_fields()

func save(owner: Object) -> void:
	for property: Dictionary in owner.get_property_list():
		var name: String = property.get("name")
		if name != "script":
			properties.append({"owner": owner, "name": name, "value": owner.get(name)})

## Switches to a new folder instead of emptying the old one, so that a player's saves can never be deleted.
func move_user_folder() -> void:
	ProjectSettings.set_setting("application/config/use_custom_user_dir", true)
	ProjectSettings.set_setting("application/config/custom_user_dir_name", "hoppy_suites/" + str(randi()))
	DirAccess.make_dir_recursive_absolute(OS.get_user_data_dir())

## Only a reload reruns a script's static initialisers. Godot refuses a reload while instances exist, and static
## fields may hold some, so the fields are cleared first.
func reset_static_fields() -> void:
	var cleared: Array[GDScript] = []
	for path: String in script_paths:
		var script: Resource = ResourceLoader.get_cached_ref(path)
		if script is GDScript and self.clear_static_fields(script):
			cleared.append(script)
	for script: GDScript in cleared:
		script.reload()

## Returns whether the script has static fields. A field in capitals is a constant table, and is left alone.
func clear_static_fields(script: GDScript) -> bool:
	var has_fields: bool = false
	for property: Dictionary in script.get_property_list():
		var name: String = property.get("name")
		var is_static: bool = (property.get("usage") & PropertyUsageFlags.PROPERTY_USAGE_SCRIPT_VARIABLE) != 0
		if not is_static or name == name.to_upper():
			continue
		has_fields = true
		var value: Variant = script.get(name)
		# An empty slice keeps the element type, which a typed field requires.
		if typeof(value) == Variant.Type.TYPE_ARRAY:
			script.set(name, (value as Array).slice(0, 0))
		else:
			script.set(name, type_convert(null, property.get("type")))
	return has_fields
