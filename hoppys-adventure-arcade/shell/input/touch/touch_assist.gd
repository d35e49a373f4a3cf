# Generated from ts-src/shell/input/touch/touch_assist.ts. Edit that file, not this one. [87818857]

## Menus are drawn for a monitor. This gives each of their buttons a thumb-sized reach, by moving a tap that just missed.
extends Node
class_name TouchAssist

## How far inside the button a moved tap lands, so that a thumb may roll a little before it lifts.
const INSET: float = 14.0
## The mouse that Godot moves with the first finger, in place of a finger's index.
const EMULATED_MOUSE: int = -1
const NO_POINTER: int = -2

## Each finger's offset to its snapped position, kept until its next tap.
var shifts: Dictionary = {}
var is_forwarding: bool = false

func _ready() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS

## Buttons answer the emulated mouse in some Godot versions, and the touch itself in others, so both are moved.
func _input(event: InputEvent) -> void:
	var pointer: int = TouchAssist.pointer_of(event)
	if is_forwarding or pointer == TouchAssist.NO_POINTER:
		return
	if event.is_pressed():
		shifts.set(pointer, self.shift_for(event.get("position")))
	var shift: Vector2 = shifts.get(pointer, Vector2.ZERO)
	if shift.is_zero_approx():
		return
	is_forwarding = true
	self.get_viewport().push_input(event.xformed_by(Transform2D(0.0, shift)), true)
	is_forwarding = false
	self.get_viewport().set_input_as_handled()

static func pointer_of(event: InputEvent) -> int:
	if event is InputEventScreenTouch:
		return (event as InputEventScreenTouch).index
	if event is InputEventScreenDrag:
		return (event as InputEventScreenDrag).index
	var is_emulated: bool = event is InputEventMouse and (event as InputEventMouse).device == InputEvent.DEVICE_ID_EMULATION
	return TouchAssist.EMULATED_MOUSE if is_emulated else TouchAssist.NO_POINTER

func shift_for(point: Vector2) -> Vector2:
	var least_side: float = ScreenMetrics.thumb_width(self.get_tree().root)
	var shift: Vector2 = Vector2.ZERO
	for target: Control in self.targets():
		var area: Rect2 = target.get_global_rect()
		if area.has_point(point):
			return Vector2.ZERO
		var spare_x: float = maxf(0.0, 0.5 * (least_side - area.size.x))
		var spare_y: float = maxf(0.0, 0.5 * (least_side - area.size.y))
		if not area.grow_individual(spare_x, spare_y, spare_x, spare_y).has_point(point):
			continue
		var inside: Rect2 = area.grow(-TouchAssist.INSET)
		var way_in: Vector2 = (point.clamp(inside.position, inside.end) - point)
		if shift.is_zero_approx() or way_in.length() < shift.length():
			shift = way_in
	return shift

## The menu on top is the one with the focus.
func targets() -> Array[Control]:
	var targets: Array[Control] = []
	var focus: Control = self.get_viewport().gui_get_focus_owner()
	if focus == null:
		return targets
	for node: Node in self.get_tree().root.find_children("*", "Control", true, false):
		var control: Control = node
		if not (node is BaseButton or node is TabBar) or not control.is_visible_in_tree():
			continue
		if control.get_canvas_layer_node() == focus.get_canvas_layer_node():
			targets.append(control)
	return targets
