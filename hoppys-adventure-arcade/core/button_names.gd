# Generated from ts-src/core/button_names.ts. Edit that file, not this one. [5b0fe9d6]

## Converts between input frames and the names of their buttons.
@tool
extends RefCounted
class_name ButtonNames

## Lowest bit first.
static func all() -> Array[String]:
	var names: Array[String] = Buttons.NAMES.duplicate()
	names.append_array(Buttons.SESSION_NAMES)
	return names

static func to_frame(names: Array[String]) -> int:
	var frame: int = 0
	var button: int = 1
	for button_name: String in ButtonNames.all():
		if names.has(button_name):
			frame = Js.sum(frame, button)
		button = Js.product(button, 2)
	return frame

static func of_frame(frame: int) -> Array[String]:
	var names: Array[String] = []
	var button: int = 1
	for button_name: String in ButtonNames.all():
		if Buttons.holds(frame, button):
			names.append(button_name)
		button = Js.product(button, 2)
	return names
