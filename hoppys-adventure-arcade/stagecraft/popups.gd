# Generated from ts-src/stagecraft/popups.ts. Edit that file, not this one. [82477d16]

## Points and short words that rise and fade. The node's one child is a `Label`, which is copied for each pop-up.
extends Node2D
class_name Popups

const FADE_TICKS: int = 10
const GROW_TICKS: int = 10
## Pop-ups this many line heights apart, from side to side, do not cover each other.
const CLEAR_LINES: float = 3.0

## Beyond this many, the oldest pop-up is reused.
@export
var capacity: int = 8
@export
var life_ticks: int = 50
## In pixels a tick, and how much of that speed is lost on each tick.
@export
var rise_speed: float = 1.0
@export
var slowing: float = 0.0
## Whether a pop-up grows to its size, with an overshoot.
@export
var grows_in: bool = false
## A pop-up that would cover another starts this much higher. With 0 they may overlap.
@export
var line_height: float = 0.0

var labels: Array[Label] = []
var ages: Array[int] = []
var sizes: Array[Vector2] = []
var next_index: int = 0
## Until the newest pop-up has gone.
var ticks_left: int = 0

func _ready() -> void:
	while self.get_child_count() < capacity:
		self.add_child((self.get_child(0) as Label).duplicate())
	for child: Node in self.get_children():
		labels.append(child)
	ages.resize(labels.size())
	sizes.resize(labels.size())
	self.clear()

func clear() -> void:
	for label: Label in labels:
		label.visible = false

## `at` is the middle of the label's bottom edge.
func say(words: String, at: Vector2, colour: Color, size: float = 1.0) -> void:
	var label: Label = labels[next_index]
	label.visible = false
	label.position = self.free_spot(Vector2(at.x - 0.5 * label.size.x, at.y - label.size.y))
	label.scale = Vector2(size, size)
	label.text = words
	label.self_modulate = colour
	label.visible = true
	label.reset_physics_interpolation()
	ticks_left = life_ticks
	ages[next_index] = 0
	sizes[next_index] = label.scale
	next_index = (next_index + 1) % labels.size()

## Call it once a tick.
func advance() -> void:
	if ticks_left == 0:
		return
	ticks_left -= 1
	for index: int in range(labels.size()):
		var label: Label = labels[index]
		if not label.visible:
			continue
		ages[index] += 1
		var age: int = ages[index]
		label.position = Vector2(label.position.x, label.position.y - rise_speed + slowing * age)
		if grows_in:
			label.scale = (sizes[index] * Easing.overshoot(age, -2, Popups.GROW_TICKS))
		label.modulate = Color(Color.WHITE, Easing.ramp(life_ticks - age, 0, Popups.FADE_TICKS))
		label.visible = age < life_ticks

func free_spot(wanted: Vector2) -> Vector2:
	var top: float = wanted.y
	for other: Label in labels:
		var is_beside: bool = absf(other.position.x - wanted.x) < Popups.CLEAR_LINES * line_height
		if not other.visible or not is_beside or absf(other.position.y - top) >= line_height:
			continue
		top = other.position.y - line_height
	return Vector2(wanted.x, top)
