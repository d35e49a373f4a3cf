# Generated from ts-src/core/saves/saved_replay_reader.ts. Edit that file, not this one. [432b99a8]

## Reads the replay of a last or best run, which is an ordinary replay file.
extends SaveReader
class_name SavedReplayReader

var replay: Replay = Replay.new()
var routes: Routes

func _init(routes: Routes) -> void:
	self.routes = routes

func newest_format() -> int:
	return Replay.FORMAT

func read_fields(json: JsonValue) -> void:
	var reader: ReplayReader = ReplayReader.new(json, routes)
	replay = reader.replay
	problem = reader.problem
