# Generated from ts-src/tests/brawl_support/hands.ts. Edit that file, not this one. [1109b3ab]

## Turns input frames into the key and pad events that a player would make.
@tool
extends RefCounted
class_name BrawlTestHands

## One for each of `Buttons.NAMES`.
const KEYS: Array[int] = [
	Key.KEY_A,
	Key.KEY_D,
	Key.KEY_W,
	Key.KEY_S,
	Key.KEY_SPACE,
	Key.KEY_J,
	Key.KEY_E,
	Key.KEY_SHIFT,
	Key.KEY_L,
]
const PAD_BUTTONS: Array[int] = [
	JoyButton.JOY_BUTTON_DPAD_LEFT,
	JoyButton.JOY_BUTTON_DPAD_RIGHT,
	JoyButton.JOY_BUTTON_DPAD_UP,
	JoyButton.JOY_BUTTON_DPAD_DOWN,
	JoyButton.JOY_BUTTON_A,
	JoyButton.JOY_BUTTON_X,
	JoyButton.JOY_BUTTON_Y,
	JoyButton.JOY_BUTTON_RIGHT_SHOULDER,
	JoyButton.JOY_BUTTON_B,
]

## The id of the pad that it holds.
var pad: int = 0
var devices: TestDevices
var device: String = "keyboard"
var held: int = 0

func _init(devices: TestDevices) -> void:
	self.devices = devices

## Lets go of the old device first.
func take_up(device: String) -> void:
	self.hold(0)
	self.device = device

## Releases come first, as they do when a stick swings over.
func hold(frame: int) -> void:
	if frame == held:
		return
	self.send(held & ~frame, false)
	self.send(frame & ~held, true)
	held = frame

## Down and up again with no tick between.
func flick(code: int) -> void:
	devices.key(code, true)
	devices.key(code, false)

func flick_pad(button: int) -> void:
	devices.pad_button(button, true, pad)
	devices.pad_button(button, false, pad)

func click(control: Control) -> void:
	devices.click(control.get_global_rect().get_center())

func touch(control: Control) -> void:
	for is_down: bool in [true, false]:
		var event: InputEventScreenTouch = InputEventScreenTouch.new()
		event.position = control.get_global_rect().get_center()
		event.pressed = is_down
		Input.parse_input_event(event)
		Input.flush_buffered_events()

func send(buttons: int, is_down: bool) -> void:
	var button: int = 1
	for index: int in range(Buttons.NAMES.size()):
		if Buttons.holds(buttons, button):
			self.send_one(index, button, is_down)
		button *= 2

func send_one(index: int, button: int, is_down: bool) -> void:
	if device == "keyboard":
		devices.key(BrawlTestHands.KEYS[index], is_down)
	elif device == "stick" and button <= Buttons.DOWN:
		self.tilt(button, is_down)
	else:
		devices.pad_button(BrawlTestHands.PAD_BUTTONS[index], is_down, pad)

func tilt(direction: int, is_tilted: bool) -> void:
	var axis: int = JoyAxis.JOY_AXIS_LEFT_X if direction <= Buttons.RIGHT else JoyAxis.JOY_AXIS_LEFT_Y
	var way: float = -1.0 if direction == Buttons.LEFT or direction == Buttons.UP else 1.0
	devices.pad_axis(axis, way if is_tilted else 0.0, pad)
