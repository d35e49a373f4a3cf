# Generated from ts-src/shell/input/pad_filter.ts. Edit that file, not this one. [d9b82dfe]

## Stops pad events that are not meant for the game: all while it has no focus, and the second report of one press.
extends Node
class_name PadFilter

## Systems send a pad's events to every program, whichever is in front.
var has_focus: bool = true

func _enter_tree() -> void:
	Input.joy_connection_changed.connect(on_pad_connection)

func _exit_tree() -> void:
	Input.joy_connection_changed.disconnect(on_pad_connection)
	Device.twins = PadTwins.new()

func _notification(what: int) -> void:
	if what == Node.NOTIFICATION_APPLICATION_FOCUS_IN:
		has_focus = true
	if what == Node.NOTIFICATION_APPLICATION_FOCUS_OUT:
		has_focus = false

func _process(_delta: float) -> void:
	Device.twins.close_old_presses()

func _input(event: InputEvent) -> void:
	if not InputGlyphs.is_from_pad(event):
		return
	if not has_focus or PadFilter.is_echo(event):
		self.get_viewport().set_input_as_handled()

## Two players who press one button together make two moves in a fight, but one step in a menu.
static func is_echo(event: InputEvent) -> bool:
	if not event is InputEventJoypadButton or not (event as InputEventJoypadButton).pressed:
		return false
	var earlier: int = Device.twins.note_press((event as InputEventJoypadButton).device, (event as InputEventJoypadButton).button_index)
	if earlier == PadTwins.NO_PAD:
		return false
	var devices: RunInput = RunInput.current
	var is_own_move: bool = devices != null and devices.is_shared_play() and not (event as InputEventJoypadButton).is_action("pause")
	return not is_own_move or Device.pad(earlier) == Device.pad((event as InputEventJoypadButton).device)

func on_pad_connection(id: int, _is_plugged: bool) -> void:
	Device.twins.forget(id)
