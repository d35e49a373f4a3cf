# Generated from ts-src/shell/lan/profile.ts. Edit that file, not this one. [94860420]

## What LAN play remembers between launches.
@tool
extends RefCounted
class_name LanProfile

const TOKEN_BYTES: int = 5
const LARGEST_TOKEN: int = 1099511627775

var player_name: String = ""
## The address that was joined last.
var address: String = ""
## Shows a host that a player who comes back is the one who dropped out, even after a crash.
var token: int = 0
var path: String

func _init(path: String = "user://lan.json") -> void:
	self.path = path
	if FileAccess.file_exists(self.path):
		self.read(JsonFile.new(self.path))
	if token > 0:
		return
	for byte: int in Crypto.new().generate_random_bytes(LanProfile.TOKEN_BYTES):
		token = token * 256 + byte

func store() -> void:
	var file: FileAccess = FileAccess.open(path, FileAccess.WRITE)
	if file == null:
		return
	file.store_string(JSON.stringify({"name": player_name, "address": address, "token": token}))
	file.close()

## Moves a file that cannot be read out of the way of `store`. The name comes from its contents, and so is free.
func set_aside(problem: String) -> void:
	var kept: String = path + "." + FileAccess.get_sha256(path).left(8) + ".bak"
	if DirAccess.rename_absolute(path, kept) != Error.OK:
		return
	printerr(ProjectSettings.globalize_path(path) + ": " + problem + ". It was kept as " + kept.get_file() + ".")

func read(file: JsonFile) -> void:
	if file.problem != "":
		self.set_aside(file.problem)
	var json: JsonValue = file.value
	player_name = json.field("name").text_or("")
	address = json.field("address").text_or("")
	if json.field("token").is_whole(1, LanProfile.LARGEST_TOKEN):
		token = int(json.field("token").amount)
