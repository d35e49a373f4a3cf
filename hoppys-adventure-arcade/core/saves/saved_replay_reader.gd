# Generated from ts-src/core/saves/saved_replay_reader.ts. Edit that file, not this one. [fcf7f1d5]

## Reads the replay of a last or best run, which is an ordinary replay file.
@tool
extends SaveReader
class_name SavedReplayReader

var replay: Replay = Replay.new()
## Why the game cannot play it now, as when its level has been deleted. That is no damage to the file.
var refusal: String = ""
var routes: Routes

func _init(routes: Routes) -> void:
	self.routes = routes

func newest_format() -> int:
	return Replay.FORMAT

func read_fields(json: JsonValue) -> void:
	var reader: ReplayReader = ReplayReader.new(json, routes)
	replay = reader.replay
	refusal = reader.problem if reader.is_unplayable else ""
	problem = "" if reader.is_unplayable else reader.problem
