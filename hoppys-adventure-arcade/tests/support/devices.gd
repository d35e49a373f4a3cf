# Generated from ts-src/tests/support/devices.ts. Edit that file, not this one. [831dfda0]

## A keyboard, pads and a mouse. Their events take the same way through the engine as a player's.
extends RefCounted
class_name TestDevices

## For each control that is held, the event that lets it go.
var releases: Array[InputEvent] = []

## The key is a position on a US keyboard.
func key(code: int, is_down: bool) -> void:
	self.send(self.key_event(code, is_down), self.key_event(code, false))

func pad_button(button: int, is_down: bool, device: int = 0) -> void:
	self.send(self.button_event(button, is_down, device), self.button_event(button, false, device))

func pad_axis(axis: int, tilt: float, device: int = 0) -> void:
	self.send(self.axis_event(axis, tilt, device), self.axis_event(axis, 0.0, device))

## Moves the pointer to a point of the 1280x720 screen, and clicks there.
func click(point: Vector2) -> void:
	var motion: InputEventMouseMotion = InputEventMouseMotion.new()
	motion.position = point
	self.deliver(motion)
	self.deliver(self.click_event(point, true))
	self.deliver(self.click_event(point, false))

func release_all() -> void:
	for release: InputEvent in self.releases:
		self.deliver(release)
	self.releases.clear()

func send(event: InputEvent, release: InputEvent) -> void:
	self.releases.append(release)
	self.deliver(event)

func deliver(event: InputEvent) -> void:
	Input.parse_input_event(event)
	Input.flush_buffered_events()

func key_event(code: int, is_down: bool) -> InputEventKey:
	var event: InputEventKey = InputEventKey.new()
	event.keycode = code
	event.physical_keycode = code
	event.pressed = is_down
	return event

func button_event(button: int, is_down: bool, device: int) -> InputEventJoypadButton:
	var event: InputEventJoypadButton = InputEventJoypadButton.new()
	event.device = device
	event.button_index = button
	event.pressed = is_down
	return event

func axis_event(axis: int, tilt: float, device: int) -> InputEventJoypadMotion:
	var event: InputEventJoypadMotion = InputEventJoypadMotion.new()
	event.device = device
	event.axis = axis
	event.axis_value = tilt
	return event

func click_event(point: Vector2, is_down: bool) -> InputEventMouseButton:
	var event: InputEventMouseButton = InputEventMouseButton.new()
	event.position = point
	event.button_index = MouseButton.MOUSE_BUTTON_LEFT
	event.pressed = is_down
	return event
