# Generated from ts-src/core/saves/save_writer.ts. Edit that file, not this one. [accc00e6]

## Writes settings as JSON, in the layout that `ProgressWriter` shares.
@tool
extends RefCounted
class_name SaveWriter

static func settings_text(settings: Settings) -> String:
	var chosen: Array[String] = []
	for spec: Dictionary in Settings.SPECS:
		var switched: String = "true" if settings.is_on(spec.name) else "false"
		var value: String = switched if Settings.is_switch(spec) else str(settings.value(spec.name))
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

static func bindings_text(bindings: Bindings) -> String:
	var actions: Array[String] = []
	for action: String in Buttons.NAMES:
		var codes: Array[String] = []
		for offset: int in range(bindings.slots_per_action()):
			codes.append(SaveWriter.code_text(bindings.codes[Js.index(bindings.first_slot_of(action) + offset)]))
		actions.append("\"" + action + "\": [" + ", ".join(codes) + "]")
	return "{" + SaveWriter.block(actions) + "}"

static func code_text(code: int) -> String:
	return "null" if code == Bindings.UNBOUND else str(code)

static func block(lines: Array[String]) -> String:
	return "" if lines.is_empty() else "\n    " + ",\n    ".join(lines) + "\n  "

static func file_text(fields: Array[String]) -> String:
	return "{\n  " + ",\n  ".join(fields) + "\n}\n"
