# Generated from ts-src/tests/support/devices.ts. Edit that file, not this one. [415fb146]

## A simulated keyboard, pads, mouse and touch screen. Their events go through `Input`, as a player's do.
@tool
extends RefCounted
class_name TestDevices

## The release event of each held control.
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
	self.deliver(self.motion_event(point))
	self.deliver(self.click_event(point, true))
	self.deliver(self.click_event(point, false))

## Presses or releases the left button. The point is in the pixels that scenes are laid out in.
func mouse_button(point: Vector2, is_down: bool) -> void:
	self.send(self.click_event(self.in_window(point), is_down), self.click_event(self.in_window(point), false))

func move_mouse(point: Vector2) -> void:
	self.deliver(self.motion_event(self.in_window(point)))

## Turns the mouse's wheel by one notch, over a point of the 1280x720 screen.
func wheel(point: Vector2, way: int) -> void:
	for is_down: bool in [true, false]:
		var event: InputEventMouseButton = self.click_event(point, is_down)
		event.button_index = way
		self.deliver(event)

## Puts a finger down, or lifts it. The point is in the pixels that scenes are laid out in.
func finger(index: int, point: Vector2, is_down: bool) -> void:
	self.send(self.finger_event(index, point, is_down), self.finger_event(index, point, false))

func slide_finger(index: int, point: Vector2, moved_by: Vector2 = Vector2.ZERO) -> void:
	var event: InputEventScreenDrag = InputEventScreenDrag.new()
	event.index = index
	event.position = self.in_window(point)
	event.relative = self.in_window(moved_by)
	self.deliver(event)

func release_all() -> void:
	for release: InputEvent in releases:
		self.deliver(release)
	releases.clear()

func send(event: InputEvent, release: InputEvent) -> void:
	releases.append(release)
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

func finger_event(index: int, point: Vector2, is_down: bool) -> InputEventScreenTouch:
	var event: InputEventScreenTouch = InputEventScreenTouch.new()
	event.index = index
	event.position = self.in_window(point)
	event.pressed = is_down
	return event

func in_window(point: Vector2) -> Vector2:
	var window: Window = (Engine.get_main_loop() as SceneTree).root
	return (point * window.get_final_transform().get_scale())

func motion_event(point: Vector2) -> InputEventMouseMotion:
	var event: InputEventMouseMotion = InputEventMouseMotion.new()
	event.position = point
	return event

func click_event(point: Vector2, is_down: bool) -> InputEventMouseButton:
	var event: InputEventMouseButton = InputEventMouseButton.new()
	event.position = point
	event.button_index = MouseButton.MOUSE_BUTTON_LEFT
	event.pressed = is_down
	return event
