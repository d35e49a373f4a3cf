# Generated from ts-src/shell/files/manifests.ts. Edit that file, not this one. [7a2146a4]

## Finds the routes' manifests in the project.
extends RefCounted
class_name Manifests

const FOLDER: String = "res://manifests"

## A suite points this at manifests of its own.
static var folder: String = Manifests.FOLDER

## A bad manifest is reported and left out, so the other games still play.
static func load_routes() -> Routes:
	var routes: Routes = Routes.new()
	for file_name: String in DirAccess.get_files_at(Manifests.folder):
		if file_name.get_extension().to_lower() != "json":
			continue
		var path: String = Manifests.folder.path_join(file_name)
		var file: JsonFile = JsonFile.new(path)
		var manifest: ModeManifest = ModeManifest.new(file.value)
		var problem: String = manifest.problem if file.problem == "" else file.problem
		if problem == "":
			routes.add(manifest)
		else:
			push_error(path + ": " + problem)
	return routes
