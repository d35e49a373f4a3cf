# Generated from ts-src/tests/shell/support/thumbs.ts. Edit that file, not this one. [9620642b]

## Turns input frames into touches: finger 0 works the stick, and each button has a finger of its own.
@tool
extends RefCounted
class_name TestThumbs

const STICK_SPOT: Vector2 = Vector2(330.0, 520.0)
const TILT: float = 45.0

var devices: TestDevices
var controls: TouchControls
var held: int = 0

func _init(devices: TestDevices, controls: TouchControls) -> void:
	self.devices = devices
	self.controls = controls

func plant() -> void:
	devices.finger(0, TestThumbs.STICK_SPOT, true)

## Moves the stick's thumb to this far from where it was planted.
func lean(across: float, down: float = 0.0) -> void:
	devices.slide_finger(0, (TestThumbs.STICK_SPOT + Vector2(across, down)))

func press(action: String, is_down: bool) -> void:
	var finger: int = Buttons.NAMES.size() - Buttons.NAMES.find(action)
	devices.finger(finger, controls.button_for(action).global_position, is_down)

func tap(action: String) -> void:
	self.press(action, true)
	self.press(action, false)

func hold(frame: int) -> void:
	if frame == held:
		return
	self.lean(
		TestThumbs.TILT * Buttons.axis(frame, Buttons.LEFT, Buttons.RIGHT),
		TestThumbs.TILT * Buttons.axis(frame, Buttons.UP, Buttons.DOWN),
	)
	for action: String in ButtonNames.of_frame(frame ^ held):
		var button: int = ButtonNames.to_frame([action])
		if button > Buttons.DOWN:
			self.press(action, Buttons.holds(frame, button))
	held = frame
