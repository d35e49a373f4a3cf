# Generated from ts-src/tests/shell/support/staged_manifests.ts. Edit that file, not this one. [f301d09e]

## Until it is put away, the arcade has two games behind the Beat'em Up menu: one lists everything, the other less.
@tool
extends RefCounted
class_name StagedManifests

var scratch: DirAccess = DirAccess.create_temp("hoppy manifests")

func _init() -> void:
	var first: Dictionary = self.read("code_city_brawl")
	var build: Dictionary = first.get("build")
	build.set("variants", ["campaign", "survival", "boss_rush", "training"])
	build.set("players", [1, 2])
	self.write(first)
	var second: Dictionary = self.read("heroes_vs_villains")
	build.set("variants", ["campaign", "boss_rush"])
	build.set("players", [1])
	# A scene that takes no options, which leaves them for a suite to read.
	build.set("scene", "res://scenes/shell/widgets/key_cap.tscn")
	second.set("build", build)
	second.set("status", "playable")
	self.write(second)
	FakePlatform.use().manifests = scratch.get_current_dir()

func add_as_concept(route: String) -> void:
	var manifest: Dictionary = self.read(route)
	manifest.set("status", "concept")
	self.write(manifest)

func put_away() -> void:
	FakePlatform.use().manifests = Platform.new().manifests_folder()

func read(route: String) -> Dictionary:
	return JSON.parse_string(
		FileAccess.get_file_as_string(Platform.new().manifests_folder().path_join(route + ".json")),
	)

func write(manifest: Dictionary) -> void:
	var route: String = manifest.get("id")
	var path: String = scratch.get_current_dir().path_join(route + ".json")
	FileAccess.open(path, FileAccess.WRITE).store_string(JSON.stringify(manifest))
