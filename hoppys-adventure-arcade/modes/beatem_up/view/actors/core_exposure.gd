# Generated from ts-src/modes/beatem_up/view/actors/core_exposure.ts. Edit that file, not this one. [aabf9dd3]

## The ring round a boss's open core. It drains with the rules' own timer, so it never promises time that is not there.
extends Node2D
class_name BrawlCoreExposure

const LAST_CHANCE_SHARE: float = 0.3

@onready
var cue: Label = self.get_node("%Cue")
@onready
var timer: TextureProgressBar = self.get_node("%Timer")
@onready
var ring: BrawlSheetSprite = self.get_node("%Ring")

## `share` is how much of the opening is left, from 1 down to 0.
func show_opening(share: float, ticks: int) -> void:
	visible = share > 0.0
	if not visible:
		return
	scale = BrawlEasing.evenly(lerpf(1.8, 1.0, BrawlEasing.glide(ticks, 0, 10)))
	cue.scale = BrawlEasing.evenly(1.0 + 0.06 * BrawlEasing.wave(ticks, 20))
	ring.show_after("core_ring", ticks)
	timer.value = share
	timer.tint_progress = BrawlPalette.PINK if share < BrawlCoreExposure.LAST_CHANCE_SHARE else BrawlPalette.GOLD
