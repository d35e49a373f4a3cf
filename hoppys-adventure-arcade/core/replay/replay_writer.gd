# Generated from ts-src/core/replay/replay_writer.ts. Edit that file, not this one. [69a6f042]

## Writes a replay as JSON with one stretch on each line, so that a person can cut it down to a bug report.
extends RefCounted
class_name ReplayWriter

## No text needs escaping: each is a name that `Routes` or `Buttons` knows.
static func to_text(replay: Replay) -> String:
	var setup: RunSetup = replay.setup
	var fields: Array[String] = [
		"\"format\": " + str(Replay.FORMAT),
		"\"mode\": \"" + setup.mode + "\"",
		"\"variant\": \"" + setup.variant + "\"",
		"\"seed\": " + str(setup.run_seed),
		"\"difficulty\": \"" + setup.difficulty + "\"",
	]
	if setup.players != replay.tracks.size():
		fields.append("\"players\": " + str(setup.players))
	if setup.start != "":
		fields.append("\"start\": \"" + setup.start + "\"")
	fields.append("\"assists\": { \"extra_hearts\": " + str(setup.extra_hearts) + " }" if setup.extra_hearts > 0 else "\"assists\": {}")
	if replay.rules_version != Replay.UNKNOWN_RULES:
		fields.append("\"rules_version\": " + str(replay.rules_version))
	if replay.result != "":
		fields.append("\"result\": \"" + replay.result + "\"")
	var tracks: Array[String] = []
	for track: InputTrack in replay.tracks:
		tracks.append(ReplayWriter.track_text(track))
	fields.append("\"inputs\": [" + Words.joined(tracks, ", ") + "]")
	var body: String = Words.joined(fields, ",\n  ")
	return "{\n  " + body + "\n}\n"

static func track_text(track: InputTrack) -> String:
	var pairs: Array[String] = []
	for index: int in range(track.frames.size()):
		var held: String = Words.joined(ButtonNames.of_frame(track.frames[index]), " ")
		pairs.append("[" + str(track.lengths[index]) + ", \"" + held + "\"]")
	return "[]" if pairs.is_empty() else "[\n    " + Words.joined(pairs, ",\n    ") + "\n  ]"
