# Generated from ts-src/core/replay/replay_writer.ts. Edit that file, not this one. [ae97df31]

## Writes a replay as JSON with one stretch on each line, so that a person can cut it down to a bug report.
@tool
extends RefCounted
class_name ReplayWriter

## Beyond this many, stretches are written without whitespace, to keep the file under the size limit.
const MAX_SPACED_STRETCHES: int = 100000

static func to_text(replay: Replay) -> String:
	var fields: Array[String] = ReplayWriter.setup_fields(replay)
	if replay.result != "":
		fields.append("\"result\": \"" + replay.result + "\"")
	if replay.has_score():
		fields.append_array(["\"ticks\": " + str(replay.ticks), "\"score\": " + str(replay.score)])
	var stretches: int = 0
	for track: InputTrack in replay.tracks:
		stretches += track.frames.size()
	var is_spaced: bool = stretches <= ReplayWriter.MAX_SPACED_STRETCHES
	var tracks: Array[String] = []
	for track: InputTrack in replay.tracks:
		tracks.append(ReplayWriter.track_text(track, is_spaced))
	fields.append("\"inputs\": [" + ", ".join(tracks) + "]")
	var checkpoints: Array[String] = []
	for checkpoint: Checkpoint in replay.checkpoints:
		checkpoints.append(ReplayWriter.checkpoint_text(checkpoint))
	if not checkpoints.is_empty():
		fields.append("\"checkpoints\": " + ReplayWriter.list_text(checkpoints))
	return "{\n  " + ",\n  ".join(fields) + "\n}\n"

static func setup_fields(replay: Replay) -> Array[String]:
	var setup: RunSetup = replay.setup
	var fields: Array[String] = [
		"\"format\": " + str(Replay.FORMAT),
		"\"mode\": " + Words.json(setup.mode),
		"\"variant\": " + Words.json(setup.variant),
		"\"seed\": " + str(setup.run_seed),
		"\"difficulty\": \"" + setup.difficulty + "\"",
	]
	if setup.players != replay.tracks.size():
		fields.append("\"players\": " + str(setup.players))
	if setup.start != "":
		fields.append("\"start\": " + Words.json(setup.start))
	var levels: Array[String] = Array(setup.levels.map(func(level: String) -> String: return Words.json(level)), TYPE_STRING, &"", null)
	if not levels.is_empty():
		fields.append("\"levels\": [" + ", ".join(levels) + "]")
	var assists: Array[String] = []
	if setup.extra_hearts > 0:
		assists.append("\"extra_hearts\": " + str(setup.extra_hearts))
	if setup.game_speed < RunSetup.FULL_SPEED:
		assists.append("\"game_speed\": " + str(setup.game_speed))
	fields.append("\"assists\": {}" if assists.is_empty() else "\"assists\": { " + ", ".join(assists) + " }")
	if setup.rules_version != RunSetup.NEWEST_RULES:
		fields.append("\"rules_version\": " + str(setup.rules_version))
	return fields

static func track_text(track: InputTrack, is_spaced: bool) -> String:
	var endings: Dictionary = {}
	var pairs: Array[String] = []
	for index: int in range(track.frames.size()):
		var frame: int = track.frames[index]
		if not (frame in endings):
			endings[frame] = "," + (" " if is_spaced else "") + "\"" + ReplayWriter.frame_text(frame) + "\"]"
		pairs.append("[" + JsText.from(Js.item(track.lengths, index), "undefined") + JsText.from(endings.get(frame), "undefined"))
	return ReplayWriter.list_text(pairs) if is_spaced else "[" + ",".join(pairs) + "]"

static func frame_text(frame: int) -> String:
	var words: Array[String] = ButtonNames.of_frame(frame)
	if PointerFrames.is_down(frame):
		words.append("at " + str(PointerFrames.x_of(frame)) + "," + str(PointerFrames.y_of(frame)))
	if PointerFrames.is_cancel(frame):
		words.append("cancel")
	return " ".join(words)

static func checkpoint_text(checkpoint: Checkpoint) -> String:
	var points: Array[String] = []
	for index: int in range(1, checkpoint.positions.size(), 2):
		points.append("[" + JsText.from(Js.item(checkpoint.positions, index - 1), "undefined") + ", " + JsText.from(Js.item(checkpoint.positions, index), "undefined") + "]")
	return "{\"tick\": " + str(checkpoint.tick) + ", \"score\": " + str(checkpoint.score) + ", \"positions\": [" + ", ".join(points) + "]}"

static func list_text(lines: Array[String]) -> String:
	return "[]" if lines.is_empty() else "[\n    " + ",\n    ".join(lines) + "\n  ]"
