# Generated from ts-src/modes/beatem_up/view/things/threat_body.ts. Edit that file, not this one. [0bf0daad]

## The projectile of a threat that does not fly: a row of it across the road, or a heap of it on the spot.
extends Node2D
class_name BrawlThreatBody

## Where the pieces of a heap lie, as shares of the area's half width and half depth.
const HEAP: Array[Vector2] = [
	Vector2(-0.55, -0.1),
	Vector2(0.1, -0.55),
	Vector2(0.6, 0.1),
	Vector2(-0.05, 0.6),
]
const ROW_SIZE: float = 1.25
const HEAP_SIZE: float = 0.8
const FALL_TICKS: int = 16
const FALL_HEIGHT_PX: float = 380.0
## From a projectile's pivot down to its foot.
const FOOT_PX: float = 18.0

## Each child stands on the ground, so that it is sorted among the cast, and carries one sprite.
func show_body(warning: BrawlWarning, body: String, sheet: SpriteFrames) -> void:
	var is_row: bool = body == "row"
	var fall_start: int = warning.warn_ticks - BrawlThreatBody.FALL_TICKS
	visible = is_row or (body == "heap" and warning.clock >= fall_start)
	if not visible:
		return
	position = Vector2((warning.live_x() - warning.x) * BrawlLens.ZOOM, 0.0)
	var fallen: float = 1.0 if is_row else Easing.ramp(warning.clock, fall_start, BrawlThreatBody.FALL_TICKS)
	var size: float = BrawlThreatBody.ROW_SIZE if is_row else BrawlThreatBody.HEAP_SIZE
	var height_px: float = size * BrawlThreatBody.FOOT_PX + (1.0 - fallen * fallen) * BrawlThreatBody.FALL_HEIGHT_PX
	for index: int in range(self.get_child_count()):
		var piece: Node2D = self.get_child(index)
		var sprite: SheetSprite = piece.get_child(0)
		var place: Vector2 = self.place_in_row(warning, index) if is_row else self.place_in_heap(warning, index)
		piece.position = Vector2(place.x * BrawlLens.ZOOM, place.y * BrawlLens.DEPTH_ZOOM)
		sprite.use(sheet)
		sprite.position = Vector2(0.0, -height_px * BrawlLens.ZOOM)
		sprite.set_stretch((Vector2.ONE * size))
		sprite.show_after(warning.spec.projectile, warning.clock + 4 * index, warning.facing)

func place_in_row(warning: BrawlWarning, index: int) -> Vector2:
	var top: float = maxf(0.0, warning.y - warning.spec.half_depth_px)
	var bottom: float = minf(BeatemUpContentCatalog.DEPTH_PX, warning.y + warning.spec.half_depth_px)
	return Vector2(0.0, lerpf(top, bottom, float(index) / (self.get_child_count() - 1)) - warning.y)

func place_in_heap(warning: BrawlWarning, index: int) -> Vector2:
	var share: Vector2 = BrawlThreatBody.HEAP[index]
	return Vector2(share.x * warning.spec.half_width_px, share.y * warning.spec.half_depth_px)
