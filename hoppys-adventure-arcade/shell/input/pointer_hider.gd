# Generated from ts-src/shell/input/pointer_hider.ts. Edit that file, not this one. [cfb0aaa7]

## Hides the mouse pointer when another device is used, or when it rests over a game that does not use it.
extends Node
class_name PointerHider

const REST_SECONDS: float = 3.0

var is_hidden: bool = false
var rested_seconds: float = 0.0

func _exit_tree() -> void:
	self.set_hidden(false)

func _process(delta: float) -> void:
	var devices: RunInput = RunInput.current
	var is_unwanted: bool = devices != null and devices.is_live() and not devices.is_pointing
	rested_seconds = rested_seconds + delta if is_unwanted else 0.0
	if rested_seconds >= PointerHider.REST_SECONDS:
		self.set_hidden(true)

func _input(event: InputEvent) -> void:
	if PointerHider.is_mouse_use(event):
		rested_seconds = 0.0
		self.set_hidden(false)
	elif event.is_pressed():
		self.set_hidden(true)

## A window that changes size reports a motion of no length.
static func is_mouse_use(event: InputEvent) -> bool:
	if event.device == InputEvent.DEVICE_ID_EMULATION:
		return false
	return not (event as InputEventMouseMotion).relative.is_zero_approx() if event is InputEventMouseMotion else event is InputEventMouse

func set_hidden(is_hidden: bool) -> void:
	if is_hidden == self.is_hidden:
		return
	self.is_hidden = is_hidden
	Input.mouse_mode = Input.MOUSE_MODE_HIDDEN if is_hidden else Input.MOUSE_MODE_VISIBLE
