# Generated from ts-src/shell/hub/aisle.ts. Edit that file, not this one. [8d96de1e]

## The hub's row of cabinets. When there are more than fit, it glides after the focus and shows which way the rest are.
extends ScrollContainer
class_name Aisle

## The hall's mascot covers this much of each end of the row.
const END_PX: float = 190.0
const GLIDE_PX_PER_SECOND: float = 1800.0

@export
var row: Control = null
@export
var earlier_button: Button = null
@export
var later_button: Button = null
## The cabinet that had the focus last.
var chosen: Control = null

func _ready() -> void:
	earlier_button.pressed.connect(func() -> void: self.choose_past_end(-1))
	later_button.pressed.connect(func() -> void: self.choose_past_end(1))

func _process(delta: float) -> void:
	var is_first_look: bool = chosen == null
	var focus: Control = self.get_viewport().gui_get_focus_owner()
	if focus != null and focus.get_parent() == row:
		chosen = focus
	if chosen == null:
		return
	var glide: float = INF if is_first_look else Aisle.GLIDE_PX_PER_SECOND * delta
	scroll_horizontal += roundi(clampf(self.overhang(chosen), -glide, glide))
	earlier_button.visible = self.overhang(row.get_child(0)) < -1.0
	later_button.visible = self.overhang(row.get_child(-1)) > 1.0

## How far a cabinet is past the left end, below 0, or past the right end.
func overhang(cabinet: Control) -> float:
	var left: float = row.position.x + cabinet.position.x - scroll_horizontal
	return minf(0.0, left - Aisle.END_PX) + maxf(0.0, left + cabinet.size.x - size.x + Aisle.END_PX)

func choose_past_end(way: int) -> void:
	var cabinets: Array[Node] = row.get_children()
	if way < 0:
		cabinets.reverse()
	for node: Node in cabinets:
		var cabinet: Control = node
		if way * self.overhang(cabinet) <= 1.0:
			continue
		cabinet.grab_focus()
		return
