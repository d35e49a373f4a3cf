# Generated from ts-src/modes/beatem_up/view/actors/core_exposure.ts. Edit that file, not this one. [2166581d]

## The ring round a boss's open core. It drains with the rules' own timer, so it never promises time that is not there.
extends Node2D
class_name BrawlCoreExposure

const RADIUS: float = 66.0
const WIDTH: float = 8.0
const SEGMENTS: int = 48
const LAST_CHANCE_SHARE: float = 0.3

## How much of the opening is left, from 1 down to 0.
var share: float = 0.0
@onready
var cue: Label = self.get_node("%Cue")
@onready
var ring: BrawlSheetSprite = self.get_node("%Ring")

func _draw() -> void:
	var is_closing: bool = self.share < BrawlCoreExposure.LAST_CHANCE_SHARE
	self.draw_sweep(1.0, BrawlPalette.INK, BrawlCoreExposure.WIDTH + 6.0)
	self.draw_sweep(self.share, BrawlPalette.PINK if is_closing else BrawlPalette.GOLD, BrawlCoreExposure.WIDTH)

func show_opening(share: float, ticks: int) -> void:
	self.share = share
	self.visible = share > 0.0
	if not self.visible:
		return
	self.scale = BrawlEasing.evenly(lerpf(1.8, 1.0, BrawlEasing.glide(ticks, 0, 10)))
	self.cue.scale = BrawlEasing.evenly(1.0 + 0.06 * BrawlEasing.wave(ticks, 20))
	self.ring.show_after("core_ring", ticks)
	self.queue_redraw()

func draw_sweep(share: float, colour: Color, width: float) -> void:
	var top: float = -0.5 * PI
	var radius: float = BrawlCoreExposure.RADIUS
	self.draw_arc(Vector2.ZERO, radius, top, top + TAU * share, BrawlCoreExposure.SEGMENTS, colour, width, true)
