# Generated from ts-src/modes/candy_survival/view/stage/popups.ts. Edit that file, not this one. [91bedfc5]

## Points and short words that rise over the arena. Its labels are used in turn.
extends Node2D
class_name CandyPopups

const LIFE_TICKS: int = 54
const FADE_TICKS: float = 10.0
const RISE: float = 0.7

var labels: Array[Label] = []
var ticks_left: Array[int] = []
var next_index: int = 0

func _ready() -> void:
	for child: Node in self.get_children():
		self.labels.append(child)
		self.ticks_left.append(0)

func clear() -> void:
	self.ticks_left.fill(0)

func say(words: String, at: Vector2, hue: Color, size: float = 1.0) -> void:
	var label: Label = self.labels[self.next_index]
	label.text = words
	label.position = Vector2(at.x - 0.5 * label.size.x, at.y - label.size.y)
	label.scale = Vector2(size, size)
	label.self_modulate = hue
	self.ticks_left[self.next_index] = CandyPopups.LIFE_TICKS
	self.next_index = (self.next_index + 1) % self.labels.size()

func advance() -> void:
	for index: int in range(self.labels.size()):
		var label: Label = self.labels[index]
		label.visible = self.ticks_left[index] > 0
		if not label.visible:
			continue
		self.ticks_left[index] -= 1
		label.position = Vector2(label.position.x, label.position.y - CandyPopups.RISE)
		label.modulate = Color(Color.WHITE, minf(self.ticks_left[index] / CandyPopups.FADE_TICKS, 1.0))
