# Generated from ts-src/modes/beatem_up/view/lens.ts. Edit that file, not this one. [43b0a5f8]

## Turns places on the rules' street into points on the screen.
@tool
extends RefCounted
class_name BrawlLens

const ZOOM: float = BeatemUpContentDistrictsFormat.ZOOM
const DEPTH_ZOOM: float = BeatemUpContentDistrictsFormat.DEPTH_ZOOM
const BAND_TOP: float = BeatemUpContentDistrictsFormat.BAND_TOP

static func point(x: float, y: float, z: float = 0.0) -> Vector2:
	return Vector2(x * BrawlLens.ZOOM, BrawlLens.BAND_TOP + y * BrawlLens.DEPTH_ZOOM - z * BrawlLens.ZOOM)

static func over(body: BrawlBody, height_px: float) -> Vector2:
	return BrawlLens.point(body.x, body.y, body.z + height_px)

static func raised(point: Vector2, height_px: float) -> Vector2:
	return Vector2(point.x, point.y - height_px * BrawlLens.ZOOM)
