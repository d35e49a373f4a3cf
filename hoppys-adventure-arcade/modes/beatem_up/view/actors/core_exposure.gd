# Generated from ts-src/modes/beatem_up/view/actors/core_exposure.ts. Edit that file, not this one. [a2841ca8]

## The ring round a boss's open core. It shows the rules' own timer, so the time left is exact.
extends Node2D
class_name BrawlCoreExposure

const LAST_CHANCE_SHARE: float = 0.3

@onready
var cue: Label = self.get_node("%Cue")
@onready
var timer: TextureProgressBar = self.get_node("%Timer")
@onready
var ring: SheetSprite = self.get_node("%Ring")

## `share` is how much of the opening is left, from 1 down to 0.
func show_opening(share: float, ticks: int) -> void:
	visible = share > 0.0
	if not visible:
		return
	scale = (Vector2.ONE * lerpf(1.8, 1.0, Easing.ease_out(ticks, 0, 10)))
	cue.scale = (Vector2.ONE * (1.0 + 0.06 * Easing.wave(ticks, 20)))
	ring.show_after("core_ring", ticks)
	timer.value = share
	timer.tint_progress = BrawlPalette.PINK if share < BrawlCoreExposure.LAST_CHANCE_SHARE else BrawlPalette.GOLD
