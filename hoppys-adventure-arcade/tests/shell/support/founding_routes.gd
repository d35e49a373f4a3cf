# Generated from ts-src/tests/shell/support/founding_routes.ts. Edit that file, not this one. [7b1f4451]

## Until it is put away, the arcade has only these routes, so that a new mode changes no list that a suite expects.
extends RefCounted
class_name FoundingRoutes

const IDS: Array[String] = [
	"code_city_brawl",
	"heroes_vs_villains",
	"platformer",
	"runner",
	"candy_survival",
]

var scratch: DirAccess = DirAccess.create_temp("hoppy routes")

func _init() -> void:
	Manifests.folder = scratch.get_current_dir()
	for route: String in FoundingRoutes.IDS:
		var text: String = FileAccess.get_file_as_string(Manifests.FOLDER.path_join(route + ".json"))
		FileAccess.open(Manifests.folder.path_join(route + ".json"), FileAccess.WRITE).store_string(text)

func put_away() -> void:
	Manifests.folder = Manifests.FOLDER
