# Generated from ts-src/modes/beatem_up/view/hud/foe_bar.ts. Edit that file, not this one. [b7676ff2]

## The name and health of a boss, or of the enemy that was hit last.
extends Control
class_name BrawlFoeBar

@onready
var title: Label = self.get_node("%Title")
@onready
var gauge: BrawlGauge = self.get_node("%Gauge")
var foe_id: int = 0

func clear() -> void:
	self.visible = false
	self.title.text = ""
	self.foe_id = 0

func show_foe(foe: BrawlFoe, title: String, full_hp: int, colour: Color) -> void:
	if foe.id != self.foe_id:
		self.foe_id = foe.id
		self.gauge.notches = full_hp
		self.gauge.lagging_share = minf(1.0, float(foe.hp + 1) / full_hp)
		self.gauge.queue_redraw()
	self.visible = true
	self.title.text = title
	self.gauge.show_share(float(foe.hp) / full_hp, colour)
