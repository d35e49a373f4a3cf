# Generated from ts-src/tests/shell/support/founding_routes.ts. Edit that file, not this one. [0ac993ef]

## Until it is put away, the arcade has only these routes, so that a new mode changes no list that a suite expects.
@tool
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
	FakePlatform.use().manifests = scratch.get_current_dir()
	for route: String in FoundingRoutes.IDS:
		var text: String = FileAccess.get_file_as_string(Platform.new().manifests_folder().path_join(route + ".json"))
		FileAccess.open(FakePlatform.use().manifests.path_join(route + ".json"), FileAccess.WRITE).store_string(text)

func put_away() -> void:
	FakePlatform.use().manifests = Platform.new().manifests_folder()
