# Generated from ts-src/core/saves/save_writer.ts. Edit that file, not this one. [fd6ec7e6]

## Writes settings and progress as JSON.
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
	var choices: Array[String] = []
	for row: String in settings.menu_rows:
		choices.append(Words.json(row) + ": " + Words.json(settings.recall(row, "")))
	if not choices.is_empty():
		fields.append("\"menus\": {" + SaveWriter.block(choices) + "}")
	return SaveWriter.file_text(fields)

static func progress_text(progress: Progress) -> String:
	var records: Array[String] = []
	for record: GameRecord in progress.records:
		if not record.is_blank():
			records.append(SaveWriter.record_text(record))
	return SaveWriter.file_text(["\"format\": " + str(Progress.FORMAT), "\"records\": [" + SaveWriter.block(records) + "]"])

static func bindings_text(bindings: Bindings) -> String:
	var actions: Array[String] = []
	for action: String in Buttons.NAMES:
		var codes: Array[String] = []
		for offset: int in range(bindings.slots_per_action()):
			var code: Variant = Js.item(bindings.codes, bindings.first_slot_of(action) + offset)
			codes.append("null" if code == Bindings.UNBOUND else JsText.from(code, "undefined"))
		actions.append("\"" + action + "\": [" + ", ".join(codes) + "]")
	return "{" + SaveWriter.block(actions) + "}"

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

static func block(lines: Array[String]) -> String:
	return "" if lines.is_empty() else "\n    " + ",\n    ".join(lines) + "\n  "

static func file_text(fields: Array[String]) -> String:
	return "{\n  " + ",\n  ".join(fields) + "\n}\n"
