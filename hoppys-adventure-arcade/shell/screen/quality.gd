# Generated from ts-src/shell/screen/quality.ts. Edit that file, not this one. [d7dbe27b]

## Low quality hides every canvas item whose Visibility Layer is 2, "High quality only": reflections, weather and
## full-screen effects. Nothing that a player needs to see may be on that layer.
extends RefCounted
class_name Quality

const LOW: int = 0
## High, until the device misses its frame rate.
const AUTO: int = 1
const HIGH: int = 2
## Counted from 0.
const LAYER: int = 1

static func is_high(viewport: Viewport) -> bool:
	return viewport.get_canvas_cull_mask_bit(Quality.LAYER)

static func set_high(viewport: Viewport, is_high: bool) -> void:
	viewport.set_canvas_cull_mask_bit(Quality.LAYER, is_high)
