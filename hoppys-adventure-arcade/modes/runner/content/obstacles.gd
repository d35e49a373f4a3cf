# Generated from ts-src/modes/runner/content/obstacles.ts. Edit that file, not this one. [25f71346]

@tool
extends RefCounted
class_name RunnerObstacles

# interface Obstacle {
#   /** A hazard's or ledge's picture is `BIOME_NAME` in the pieces sheet. */
#   name: string;
#   role: 'hazard' | 'pit' | 'ledge';
#   /** The move that the track leaves room for. */
#   cleared_by: 'jump' | 'slide';
#   /** The hitbox's width. A pit's width is `jump_fraction` of a full jump's length instead. */
#   width_px: float;
#   jump_fraction: float;
#   bottom_px: float;
#   top_px: float;
#   /** How fast the obstacle moves toward Hoppy, as a fraction of his speed. */
#   drift: float;
# }

## A row says only what differs from this.
static var DEFAULTS: Dictionary = {
	"name": "",
	"role": "hazard",
	"cleared_by": "jump",
	"width_px": 0.0,
	"jump_fraction": 0.0,
	"bottom_px": 0.0,
	"top_px": 0.0,
	"drift": 0.0,
}
static var ALL: Array[Dictionary] = [
	JsRecord.merged([DEFAULTS, {"name": "low", "width_px": 56.0, "top_px": 54.0}]),
	JsRecord.merged([DEFAULTS, {"name": "tall", "width_px": 44.0, "top_px": 112.0}]),
	JsRecord.merged([DEFAULTS, {"name": "wide", "width_px": 150.0, "top_px": 44.0}]),
	JsRecord.merged([DEFAULTS, {"name": "roller", "width_px": 56.0, "top_px": 62.0, "drift": 0.3}]),
	JsRecord.merged([DEFAULTS, {"name": "beam", "cleared_by": "slide", "width_px": 110.0, "bottom_px": 84.0, "top_px": 900.0}]),
	JsRecord.merged([DEFAULTS, {"name": "flier", "cleared_by": "slide", "width_px": 64.0, "bottom_px": 84.0, "top_px": 132.0, "drift": 0.25}]),
	JsRecord.merged([DEFAULTS, {"name": "gap", "role": "pit", "jump_fraction": 0.5}]),
	JsRecord.merged([DEFAULTS, {"name": "gorge", "role": "pit", "jump_fraction": 0.72}]),
	# A pit that is wider than a jump gets ledges over it.
	JsRecord.merged([DEFAULTS, {"name": "chasm", "role": "pit", "jump_fraction": 1.7}]),
	JsRecord.merged([DEFAULTS, {"name": "ledge", "role": "ledge", "width_px": 160.0, "top_px": 90.0}]),
]

## -1 for an unknown name.
static func index_of(obstacle: String) -> int:
	var items: Array[Dictionary] = RunnerObstacles.ALL
	for index: int in range(items.size()):
		var spec: Dictionary = items[index]
		if spec.name == obstacle:
			return index
	return -1
