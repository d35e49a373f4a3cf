# Generated from ts-src/tests/support/pointer.ts. Edit that file, not this one. [d999380d]

## Turns the pointer's part of input frames into the mouse or touch events that a player would make.
@tool
extends RefCounted
class_name TestPointer

var is_finger: bool = false
var devices: TestDevices
var picture: Vector2
var is_down: bool = false
var point: Vector2 = Vector2.ZERO

func _init(devices: TestDevices, picture: Vector2) -> void:
	self.devices = devices
	self.picture = picture

func hold(frame: int) -> void:
	var is_down: bool = PointerFrames.is_down(frame)
	if is_down:
		point = self.on_screen(frame)
	if is_down != self.is_down:
		self.press(is_down)
	elif is_down and is_finger:
		devices.slide_finger(0, point)
	elif is_down:
		devices.move_mouse(point)
	self.is_down = is_down

func press(is_down: bool) -> void:
	if is_finger:
		devices.finger(0, point, is_down)
	else:
		devices.mouse_button(point, is_down)

## The middle of the frame's two pixels each way, so that rounding cannot move it into the next two.
func on_screen(frame: int) -> Vector2:
	var placement: Transform2D = ScreenMetrics.placement((Engine.get_main_loop() as SceneTree).root, picture)
	return (placement * Vector2(PointerFrames.x_of(frame) + 1, PointerFrames.y_of(frame) + 1))
