# Generated from ts-src/core/saves/save_writer.ts. Edit that file, not this one. [01476144]

## Writes settings and progress as JSON. No text needs escaping: the readers let only plain names in.
extends RefCounted
class_name SaveWriter

static func settings_text(settings: Settings) -> String:
	var chosen: Array[String] = []
	for spec: Dictionary in Settings.SPECS:
		var value: String = str(settings.is_on(spec.name)) if Settings.is_switch(spec) else str(settings.value(spec.name))
		chosen.append("\"" + str(spec.name) + "\": " + value)
	var fields: Array[String] = ["\"format\": " + str(Settings.FORMAT), "\"settings\": {" + SaveWriter.block(chosen) + "}"]
	if not settings.keyboard.codes.is_empty():
		fields.append("\"keyboard\": " + SaveWriter.bindings_text(settings.keyboard))
	if not settings.pad.codes.is_empty():
		fields.append("\"controller\": " + SaveWriter.bindings_text(settings.pad))
	return SaveWriter.file_text(fields)

static func progress_text(progress: Progress) -> String:
	var records: Array[String] = []
	for record: GameRecord in progress.records:
		records.append(SaveWriter.record_text(record))
	return SaveWriter.file_text(["\"format\": " + str(Progress.FORMAT), "\"records\": [" + SaveWriter.block(records) + "]"])

static func bindings_text(bindings: Bindings) -> String:
	var actions: Array[String] = []
	for action: String in Buttons.NAMES:
		var codes: Array[String] = []
		for offset: int in range(bindings.slots_per_action()):
			var code: int = bindings.codes[bindings.first_slot_of(action) + offset]
			codes.append("null" if code == Bindings.UNBOUND else str(code))
		actions.append("\"" + action + "\": [" + Words.joined(codes, ", ") + "]")
	return "{" + SaveWriter.block(actions) + "}"

static func record_text(record: GameRecord) -> String:
	var ranks: Array[String] = []
	for rank: String in record.ranks:
		ranks.append("\"" + rank + "\"")
	var fields: Array[String] = [
		"\"mode\": \"" + record.mode + "\"",
		"\"variant\": \"" + record.variant + "\"",
		"\"difficulty\": \"" + record.difficulty + "\"",
		"\"cleared\": " + str(record.cleared),
		"\"best_score\": " + str(record.best_score),
		"\"replay_score\": " + str(record.replay_score),
		"\"ranks\": [" + Words.joined(ranks, ", ") + "]",
	]
	if not record.figures.is_empty():
		fields.append("\"figures\": " + record.figures.to_text())
	return "{\n      " + Words.joined(fields, ",\n      ") + "\n    }"

static func block(lines: Array[String]) -> String:
	return "" if lines.is_empty() else "\n    " + Words.joined(lines, ",\n    ") + "\n  "

static func file_text(fields: Array[String]) -> String:
	return "{\n  " + Words.joined(fields, ",\n  ") + "\n}\n"
