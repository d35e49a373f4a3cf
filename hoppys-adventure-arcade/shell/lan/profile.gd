# Generated from ts-src/shell/lan/profile.ts. Edit that file, not this one. [c91fa8b9]

## What LAN play remembers between launches. Losing it costs only a retyped name, so a bad file is just replaced.
extends RefCounted
class_name LanProfile

const PATH: String = "user://lan.json"
const TOKEN_BYTES: int = 5
const LARGEST_TOKEN: int = 1099511627775

var player_name: String = ""
## The last one joined.
var address: String = ""
## Shows a host that a player who comes back is the one who dropped out, even after a crash.
var token: int = 0

func _init() -> void:
	if FileAccess.file_exists(LanProfile.PATH):
		self.read(JsonFile.new(LanProfile.PATH).value)
	if token > 0:
		return
	for byte: int in Crypto.new().generate_random_bytes(LanProfile.TOKEN_BYTES):
		token = token * 256 + byte

func store() -> void:
	var file: FileAccess = FileAccess.open(LanProfile.PATH, FileAccess.WRITE)
	if file == null:
		return
	file.store_string(JSON.stringify({"name": player_name, "address": address, "token": token}))
	file.close()

func read(json: JsonValue) -> void:
	player_name = json.field("name").text_or("")
	address = json.field("address").text_or("")
	if json.field("token").is_whole(1, LanProfile.LARGEST_TOKEN):
		token = int(json.field("token").amount)
