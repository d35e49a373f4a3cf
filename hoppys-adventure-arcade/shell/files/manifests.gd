# Generated from ts-src/shell/files/manifests.ts. Edit that file, not this one. [af3ebe04]

## Finds the routes' manifests in the project.
@tool
extends RefCounted
class_name Manifests

## A bad manifest is reported and left out, so the other games still play.
static func load_routes() -> Routes:
	var routes: Routes = Routes.new()
	var folder: String = Platform.current.manifests_folder()
	for file_name: String in DirAccess.get_files_at(folder):
		if file_name.get_extension().to_lower() != "json":
			continue
		var path: String = folder.path_join(file_name)
		var file: JsonFile = JsonFile.new(path)
		var manifest: ModeManifest = ModeManifest.new(file.value)
		var problem: String = manifest.problem if file.problem == "" else file.problem
		manifest.scenes = EngineScenes.new()
		if manifest.level_folder != "":
			manifest.list_levels(Manifests.files_in(manifest.level_folder))
		if problem == "":
			routes.add(manifest)
		else:
			push_error(path + ": " + problem)
	return routes

## A fresh run of a game's rules, with no scene.
static func start_rules(manifest: ModeManifest, setup: RunSetup) -> Simulation:
	return (load(manifest.rules_path) as GDScript).call("new", setup)

## Without hidden files, and by the names that they have in the project, which an export changes on disk.
static func files_in(folder: String) -> Array[String]:
	var names: Array[String] = []
	var listing: PackedStringArray = ResourceLoader.list_directory(folder)
	listing.sort()
	for file_name: String in listing:
		if not file_name.begins_with("."):
			names.append(file_name)
	return names
