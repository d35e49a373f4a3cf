# Generated from ts-src/modes/candy_survival/view/stage/popups.ts. Edit that file, not this one. [6c9417b0]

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
		labels.append(child)
		ticks_left.append(0)

func clear() -> void:
	ticks_left.fill(0)

func say(words: String, at: Vector2, hue: Color, size: float = 1.0) -> void:
	var label: Label = labels[next_index]
	label.text = words
	label.position = Vector2(at.x - 0.5 * label.size.x, at.y - label.size.y)
	label.scale = Vector2(size, size)
	label.self_modulate = hue
	ticks_left[next_index] = CandyPopups.LIFE_TICKS
	next_index = (next_index + 1) % labels.size()

func advance() -> void:
	for index: int in range(labels.size()):
		var label: Label = labels[index]
		label.visible = ticks_left[index] > 0
		if not label.visible:
			continue
		ticks_left[index] -= 1
		label.position = Vector2(label.position.x, label.position.y - CandyPopups.RISE)
		label.modulate = Color(Color.WHITE, minf(ticks_left[index] / CandyPopups.FADE_TICKS, 1.0))
