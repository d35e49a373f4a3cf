# Generated from ts-src/modes/beatem_up/view/results/medal.ts. Edit that file, not this one. [9f52e407]

## A district's rank on a rosette.
extends Control
class_name BrawlMedal

const POP_TICKS: int = 14

@onready
var letter: Label = self.get_node("%Letter")
@onready
var caption: Label = self.get_node("%Caption")
@onready
var rosette: Control = self.get_node("%Rosette")

func award(rank: String, caption: String) -> void:
	letter.text = rank
	self.caption.text = caption

func pop_in(ticks: int) -> void:
	rosette.visible = ticks > 0
	if ticks > 0:
		rosette.scale = (Vector2.ONE * Easing.overshoot(ticks, 0, BrawlMedal.POP_TICKS))
