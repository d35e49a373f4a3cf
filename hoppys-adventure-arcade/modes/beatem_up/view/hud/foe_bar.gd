# Generated from ts-src/modes/beatem_up/view/hud/foe_bar.ts. Edit that file, not this one. [211094b7]

## The name and health of a boss, or of the enemy that was hit last.
extends Control
class_name BrawlFoeBar

@onready
var title: Label = self.get_node("%Title")
@onready
var gauge: BrawlGauge = self.get_node("%Gauge")
var foe_id: int = 0

func clear() -> void:
	visible = false
	title.text = ""
	foe_id = 0

func show_foe(foe: BrawlFoe, title: String, full_hp: int, colour: Color) -> void:
	if foe.id != foe_id:
		foe_id = foe.id
		gauge.notches = full_hp
		gauge.lagging_share = minf(1.0, float(foe.hp + 1) / full_hp)
		gauge.queue_redraw()
	visible = true
	self.title.text = title
	gauge.show_share(float(foe.hp) / full_hp, colour)
