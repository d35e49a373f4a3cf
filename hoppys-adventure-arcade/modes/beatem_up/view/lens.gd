# Generated from ts-src/modes/beatem_up/view/lens.ts. Edit that file, not this one. [ca94220b]

## Where the rules' street lies on the screen: length and height are magnified, and depth is foreshortened.
@tool
extends RefCounted
class_name BrawlLens

const ZOOM: float = 1.6
const DEPTH_ZOOM: float = 0.875
const BAND_TOP: float = 490.0

static func point(x: float, y: float, z: float = 0.0) -> Vector2:
	return Vector2(x * BrawlLens.ZOOM, BrawlLens.BAND_TOP + y * BrawlLens.DEPTH_ZOOM - z * BrawlLens.ZOOM)

static func over(body: BrawlBody, height_px: float) -> Vector2:
	return BrawlLens.point(body.x, body.y, body.z + height_px)

static func raised(point: Vector2, height_px: float) -> Vector2:
	return Vector2(point.x, point.y - height_px * BrawlLens.ZOOM)
