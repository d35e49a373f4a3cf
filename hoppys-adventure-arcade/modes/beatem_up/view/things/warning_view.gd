# Generated from ts-src/modes/beatem_up/view/things/warning_view.ts. Edit that file, not this one. [43188548]

## A threat: its mark on the ground, a badge over a marked spot, and whatever is seen flying toward it.
extends BrawlBodyView
class_name BrawlWarningView

const LOB_HEIGHT_PX: float = 150.0
const THROWING_HEIGHT_PX: float = 70.0
const DROP_HEIGHT_PX: float = 440.0
const IMPACT_HEIGHT_PX: float = 20.0

@onready
var mark: BrawlGroundMark = self.get_node("%Mark")
@onready
var badge: BrawlSheetSprite = self.get_node("%Badge")
@onready
var flight: Node2D = self.get_node("%Flight")
@onready
var missile: BrawlSheetSprite = self.get_node("%Missile")

func show_state(_world: BrawlWorld, _art: BrawlArt) -> void:
	var warning: BrawlWarning = self.body
	self.mark.show_warning(warning)
	self.badge.visible = not warning.is_live() and (BrawlWarning.is_round(warning.spec) or warning.spec.shape == "column")
	self.badge.stretch = BrawlEasing.evenly(BrawlEasing.pop(warning.clock, 0, 10))
	self.badge.show_after("alert", warning.clock)
	self.show_missile(warning)

## A threat with headings shoots its projectile when it fires. Any other is hit by it.
func show_missile(warning: BrawlWarning) -> void:
	var spec: Dictionary = warning.spec
	self.missile.visible = false
	if spec.flight_ticks == 0 or spec.projectile == "" or len(spec.headings) > 0:
		return
	var flight_tick: int = warning.clock - warning.release_tick()
	var to_go: float = 1.0 - BrawlEasing.ramp(flight_tick, 0, spec.flight_ticks)
	var is_lob: bool = warning.from_x != warning.x or warning.from_y != warning.y
	var arc_px: float = BrawlArc.height(flight_tick, spec.flight_ticks, BrawlWarningView.LOB_HEIGHT_PX)
	var height_px: float = arc_px + to_go * BrawlWarningView.THROWING_HEIGHT_PX if is_lob else to_go * (2.0 - to_go) * BrawlWarningView.DROP_HEIGHT_PX
	self.flight.position = Vector2(
		to_go * (warning.from_x - warning.x) * BrawlLens.ZOOM,
		to_go * (warning.from_y - warning.y) * BrawlLens.DEPTH_ZOOM - (height_px + BrawlWarningView.IMPACT_HEIGHT_PX) * BrawlLens.ZOOM
	)
	self.missile.visible = flight_tick >= 0 and not warning.is_live()
	self.missile.show_after(spec.projectile, warning.clock)
