# Generated from ts-src/shell/saves/input_bindings.ts. Edit that file, not this one. [45947b9b]

## Converts between the player's bindings and the engine's input map. The defaults are the actions in `project.godot`.
@tool
extends RefCounted
class_name InputBindings

const ANY_DEVICE: int = -1

## A copy of the player's bindings for a device, or of the project's where there are none.
static func in_force(settings: Settings, is_pad: bool) -> Bindings:
	var bindings: Bindings = Bindings.new(is_pad)
	bindings.codes.append_array(settings.bindings(is_pad).codes)
	if not bindings.codes.is_empty():
		return bindings
	for action: String in Buttons.NAMES:
		var codes: Array[int] = []
		for event: InputEvent in InputBindings.project_events(action):
			var code: int = InputBindings.code_of(event, is_pad)
			if code != Bindings.UNBOUND:
				codes.append(code)
		for slot: int in range(bindings.slots_per_action()):
			bindings.codes.append(codes[slot] if slot < codes.size() else Bindings.UNBOUND)
	return bindings

static func apply(settings: Settings) -> void:
	for action: String in Buttons.NAMES:
		InputMap.action_erase_events(action)
		for event: InputEvent in InputBindings.project_events(action):
			var is_replaced: bool = InputBindings.replaces(settings.keyboard, event) or InputBindings.replaces(settings.pad, event)
			if not is_replaced:
				InputMap.action_add_event(action, event)
		for is_pad: bool in [false, true]:
			for code: int in settings.bindings(is_pad).codes_of(action):
				InputMap.action_add_event(action, InputBindings.event_for(code, is_pad))

## `UNBOUND` for another device's event, and for a stick, which always moves.
static func code_of(event: InputEvent, is_pad: bool) -> int:
	if not is_pad and event is InputEventKey:
		return (event as InputEventKey).physical_keycode
	if is_pad and event is InputEventJoypadButton:
		return (event as InputEventJoypadButton).button_index
	if is_pad and event is InputEventJoypadMotion and (event as InputEventJoypadMotion).axis >= JoyAxis.JOY_AXIS_TRIGGER_LEFT:
		return Bindings.TRIGGER_BASE + (event as InputEventJoypadMotion).axis
	return Bindings.UNBOUND

static func event_for(code: int, is_pad: bool) -> InputEvent:
	var event: InputEvent = InputBindings.pad_event(code) if is_pad else InputBindings.key_event(code)
	event.device = InputBindings.ANY_DEVICE
	return event

static func key_event(code: int) -> InputEvent:
	var key: InputEventKey = InputEventKey.new()
	key.physical_keycode = code
	return key

static func pad_event(code: int) -> InputEvent:
	if code < Bindings.TRIGGER_BASE:
		var button: InputEventJoypadButton = InputEventJoypadButton.new()
		button.button_index = code
		return button
	var trigger: InputEventJoypadMotion = InputEventJoypadMotion.new()
	trigger.axis = code - Bindings.TRIGGER_BASE
	trigger.axis_value = 1.0
	return trigger

static func replaces(bindings: Bindings, event: InputEvent) -> bool:
	return not bindings.codes.is_empty() and InputBindings.code_of(event, bindings.is_pad) != Bindings.UNBOUND

static func project_events(action: String) -> Array[InputEvent]:
	var entry: Dictionary = ProjectSettings.get_setting("input/" + action)
	var events: Array[InputEvent] = []
	events.assign(Array(entry.get("events"), TYPE_OBJECT, &"InputEvent", null))
	return events
