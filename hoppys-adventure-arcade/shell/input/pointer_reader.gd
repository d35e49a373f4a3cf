# Generated from ts-src/shell/input/pointer_reader.ts. Edit that file, not this one. [05de3215]

## Follows the mouse's left button, or one finger, for a game that is played by pointing.
extends Node
class_name PointerReader

## In place of a finger's index.
const MOUSE: int = -1
const NOTHING: int = -2

var devices: InputDevices
## The size of the game's picture.
var picture: Vector2
var followed: int = PointerReader.NOTHING
## A finger arrives first as a mouse, which can close a menu, and then as a touch, which must not reach the game.
var is_finger_on_menu: bool = false

func _init(devices: InputDevices, picture: Vector2) -> void:
	self.devices = devices
	self.picture = picture

func _ready() -> void:
	# Releases must be heard during a pause too.
	process_mode = Node.PROCESS_MODE_ALWAYS
	devices.is_pointing = true

## A press counts only if no menu, `Control` or touch button has taken it.
func _unhandled_input(event: InputEvent) -> void:
	var source: int = PointerReader.source_of(event)
	if source == PointerReader.NOTHING or not event.is_pressed() or not devices.can_point():
		return
	var point: Vector2 = self.point_of(event)
	if is_finger_on_menu or not Rect2(Vector2.ZERO, picture).has_point(point):
		return
	if devices.pointer.is_held() and source != followed:
		return
	followed = source
	devices.pointer.press(floori(point.x), floori(point.y))

## The rest of a press counts wherever it goes.
func _input(event: InputEvent) -> void:
	if event is InputEventMouseButton:
		var is_finger: bool = (event as InputEventMouseButton).device == InputEvent.DEVICE_ID_EMULATION
		is_finger_on_menu = is_finger and (event as InputEventMouseButton).pressed and not devices.can_point()
	var pointer: PointerLatch = devices.pointer
	if not pointer.is_held() or event.is_pressed() or PointerReader.source_of(event) != followed:
		return
	var point: Vector2 = self.point_of(event).clamp(Vector2.ZERO, (picture - Vector2.ONE))
	pointer.move(floori(point.x), floori(point.y))
	if event.is_canceled():
		pointer.cancel()
	elif event is InputEventMouseButton or event is InputEventScreenTouch:
		pointer.release()

func point_of(event: InputEvent) -> Vector2:
	var placement: Transform2D = ScreenMetrics.placement(self.get_tree().root, picture)
	return (placement.affine_inverse() * event.get("position"))

## Godot also reports the first finger as a mouse, which is left out.
static func source_of(event: InputEvent) -> int:
	if event.device == InputEvent.DEVICE_ID_EMULATION:
		return PointerReader.NOTHING
	if event is InputEventScreenTouch:
		return (event as InputEventScreenTouch).index
	if event is InputEventScreenDrag:
		return (event as InputEventScreenDrag).index
	var is_left: bool = event is InputEventMouseButton and (event as InputEventMouseButton).button_index == MouseButton.MOUSE_BUTTON_LEFT
	return PointerReader.MOUSE if is_left or event is InputEventMouseMotion else PointerReader.NOTHING
