# Generated from ts-src/core/saves/progress_writer.ts. Edit that file, not this one. [65e3d78b]

## Writes progress as JSON.
@tool
extends RefCounted
class_name ProgressWriter

static func progress_text(progress: Progress) -> String:
	var records: Array[String] = []
	for record: GameRecord in progress.records:
		if not record.is_blank():
			records.append(ProgressWriter.record_text(record))
	return SaveWriter.file_text(["\"format\": " + str(Progress.FORMAT), "\"records\": [" + SaveWriter.block(records) + "]"])

static func record_text(record: GameRecord) -> String:
	var cleared: Array[String] = []
	for stage: String in record.cleared:
		cleared.append(Words.json(stage) + ": \"" + record.rank_in(stage) + "\"")
	var fields: Array[String] = [
		"\"mode\": " + Words.json(record.mode),
		"\"variant\": " + Words.json(record.variant),
		"\"difficulty\": " + Words.json(record.difficulty),
		"\"players\": " + str(record.kind.players),
		"\"extra_hearts\": " + str(record.kind.extra_hearts),
		"\"game_speed\": " + str(record.kind.game_speed),
		"\"best_score\": " + str(record.best_score),
		"\"cleared\": {" + ", ".join(cleared) + "}",
	]
	if record.replay_score > 0:
		fields.append("\"replay_score\": " + str(record.replay_score))
	if not record.figures.is_empty():
		fields.append("\"figures\": " + record.figures.to_text())
	return "{\n      " + ",\n      ".join(fields) + "\n    }"
