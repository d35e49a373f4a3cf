# Generated from ts-src/modes/beatem_up/view/effects/popups.ts. Edit that file, not this one. [7f7ea17c]

## Points and short words that pop up over the street. Its labels are used in turn.
extends Node2D
class_name BrawlPopups

const LIFE_TICKS: int = 50
const RISE: float = 1.0
## One that would cover another starts this much higher.
const LINE_HEIGHT: float = 32.0

var labels: Array[Label] = []
var ages: Array[int] = []
var next_index: int = 0

func _ready() -> void:
	for child: Node in self.get_children():
		labels.append(child)
		ages.append(0)
	self.clear()

func clear() -> void:
	for label: Label in labels:
		label.visible = false

func say(words: String, at: Vector2, colour: Color) -> void:
	var label: Label = labels[next_index]
	label.visible = false
	label.position = self.free_spot(Vector2(at.x - 0.5 * label.size.x, at.y - label.size.y))
	label.text = words
	label.self_modulate = colour
	label.visible = true
	ages[next_index] = 0
	next_index = (next_index + 1) % labels.size()

func advance() -> void:
	for index: int in range(labels.size()):
		var label: Label = labels[index]
		if not label.visible:
			continue
		ages[index] += 1
		var age: int = ages[index]
		label.position = Vector2(label.position.x, label.position.y - BrawlPopups.RISE)
		label.scale = BrawlEasing.evenly(BrawlEasing.pop(age, -2, 10))
		label.modulate = BrawlEasing.faded(BrawlEasing.ramp(BrawlPopups.LIFE_TICKS - age, 0, 10))
		label.visible = age < BrawlPopups.LIFE_TICKS

func free_spot(wanted: Vector2) -> Vector2:
	var top: float = wanted.y
	for other: Label in labels:
		var is_beside: bool = absf(other.position.x - wanted.x) < 3.0 * BrawlPopups.LINE_HEIGHT
		if not other.visible or not is_beside or absf(other.position.y - top) >= BrawlPopups.LINE_HEIGHT:
			continue
		top = other.position.y - BrawlPopups.LINE_HEIGHT
	return Vector2(wanted.x, top)
