# Generated from ts-src/core/saves/settings_reader.ts. Edit that file, not this one. [1452fc52]

## Reads `settings.json`. A setting that is left out keeps its default.
@tool
extends SaveReader
class_name SettingsReader

var settings: Settings = Settings.new()

func newest_format() -> int:
	return Settings.FORMAT

func read_fields(json: JsonValue) -> void:
	settings = Settings.new()
	var chosen: JsonValue = json.field("settings")
	if chosen.kind != "object":
		self.refuse("settings", "an object", chosen)
	for spec: Dictionary in Settings.SPECS:
		if chosen.field(spec.name).is_given():
			self.read_setting(spec, chosen.field(spec.name))
	self.read_bindings("keyboard", json.field("keyboard"), settings.keyboard)
	self.read_bindings("controller", json.field("controller"), settings.pad)
	self.read_menus(json.field("menus"))

func read_menus(menus: JsonValue) -> void:
	if menus.is_given() and menus.kind != "object":
		self.refuse("menus", "an object", menus)
	for row: String in menus.names():
		var choice: JsonValue = menus.field(row)
		if choice.kind == "text":
			settings.remember(row, Words.plain(choice.text))
		else:
			self.refuse("menus", "an object of texts", choice)

func read_setting(spec: Dictionary, value: JsonValue) -> void:
	var place: String = "settings." + str(spec.name)
	if not Settings.is_switch(spec):
		settings.change(spec.name, self.read_whole(place, value, spec.low, spec.high))
	elif value.kind == "boolean":
		settings.change(spec.name, Js.trunc(value.amount))
	else:
		self.refuse(place, "true or false", value)

func read_bindings(device: String, actions: JsonValue, bindings: Bindings) -> void:
	if not actions.is_given():
		return
	if actions.kind != "object":
		self.refuse(device, "an object", actions)
	for action: String in Buttons.NAMES:
		var place: String = device + "." + action
		var codes: JsonValue = actions.field(action)
		if codes.kind != "list" or codes.count != bindings.slots_per_action():
			self.refuse(place, "a list of " + str(bindings.slots_per_action()), codes)
			return
		for code: JsonValue in codes.items():
			self.read_code(place, code, bindings)
		if bindings.codes_of(action).is_empty():
			self.fail(place, "has nothing bound to it")

func read_code(place: String, value: JsonValue, bindings: Bindings) -> void:
	var code: int = Bindings.UNBOUND
	if value.is_given():
		code = self.read_whole(place, value, 0, Bindings.HIGHEST_CODE)
		if not bindings.allows(code):
			self.fail(place, str(code) + " cannot be bound")
		if bindings.codes.has(code):
			self.fail(place, str(code) + " is bound twice")
	bindings.codes.append(code)
