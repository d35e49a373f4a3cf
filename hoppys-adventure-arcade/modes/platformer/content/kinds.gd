# Generated from ts-src/modes/platformer/content/kinds.ts. Edit that file, not this one. [f29fda97]

## What a node in a group can be. The first kind of a group is what a node with no `kind` becomes.
@tool
extends RefCounted
class_name PlatformerKinds

# type PlatformerTrait = 'stands' | 'walks' | 'spiked' | 'crumbles' | 'springs';

# One kind of thing in a level. Its node marks the bottom centre of its box, or a platform's or pit's top centre.
# interface PlatformerKind {
#   name: string;
#   group: string;
#   width: int;
#   height: int;
#   /** `still`; `pace`, at a constant speed; `glide`, with a pause at each end; or `leap`, once in each period. */
#   motion: string;
#   travel_x: int;
#   travel_y: int;
#   /** The time to travel there and back. A walker's period is worked out from its `speed` and its floor. */
#   period_ticks: int;
#   /** A walker's speed or a spring's launch speed, in pixels a tick. */
#   speed: float;
#   points: int;
#   traits: PlatformerTrait[];
#   /** How long a removed thing takes to return; 0 is never. Anything needed to finish a level must return. */
#   respawn_ticks: int;
# }

## A row says only what differs from this.
static var DEFAULTS: Dictionary = {
	"name": "",
	"group": "",
	"width": 0,
	"height": 0,
	"motion": "still",
	"travel_x": 0,
	"travel_y": 0,
	"period_ticks": 1,
	"speed": 0.0,
	"points": 0,
	"traits": [] as Array[String],
	"respawn_ticks": 0,
}
## From the first footstep on a crumbling stone to its fall.
const CRUMBLE_TICKS: int = 32

# prettier-ignore
static var ALL: Array[Dictionary] = [
	JsRecord.merged([DEFAULTS, {"name": "start", "group": "start", "traits": ["stands"] as Array[String]}]),
	JsRecord.merged([DEFAULTS, {"name": "checkpoint", "group": "checkpoint", "width": 48, "height": 420, "traits": ["stands"] as Array[String]}]),
	JsRecord.merged([DEFAULTS, {"name": "goal", "group": "goal", "width": 32, "height": 420, "traits": ["stands"] as Array[String]}]),

	JsRecord.merged([DEFAULTS, {"name": "coin", "group": "coin", "width": 44, "height": 52, "points": 10}]),
	JsRecord.merged([DEFAULTS, {"name": "carrot", "group": "carrot", "width": 48, "height": 56}]),
	JsRecord.merged([DEFAULTS, {"name": "gem", "group": "gem", "width": 56, "height": 60, "points": 50}]),

	JsRecord.merged([DEFAULTS, {
		"name": "goblin", "group": "enemy", "width": 44, "height": 58, "points": 20,
		"motion": "pace", "travel_x": 160, "speed": 1.5, "traits": ["stands", "walks"] as Array[String],
	}]),
	JsRecord.merged([DEFAULTS, {
		"name": "guard", "group": "enemy", "width": 44, "height": 72,
		"motion": "pace", "travel_x": 160, "speed": 1.125, "traits": ["stands", "walks", "spiked"] as Array[String],
	}]),
	JsRecord.merged([DEFAULTS, {
		"name": "toad", "group": "enemy", "width": 52, "height": 44, "points": 20,
		"motion": "leap", "travel_y": -190, "period_ticks": 120, "traits": ["stands"] as Array[String],
	}]),
	JsRecord.merged([DEFAULTS, {
		"name": "bat", "group": "enemy", "width": 60, "height": 40, "points": 20,
		"motion": "glide", "travel_y": -48, "period_ticks": 180, "respawn_ticks": 150,
	}]),

	JsRecord.merged([DEFAULTS, {"name": "spikes", "group": "hazard", "width": 64, "height": 26}]),
	JsRecord.merged([DEFAULTS, {
		"name": "mace", "group": "hazard", "width": 56, "height": 52,
		"motion": "glide", "travel_y": -192, "period_ticks": 180,
	}]),
	JsRecord.merged([DEFAULTS, {
		"name": "ember", "group": "hazard", "width": 40, "height": 40,
		"motion": "leap", "travel_y": -384, "period_ticks": 180,
	}]),

	JsRecord.merged([DEFAULTS, {"name": "water", "group": "pit", "width": 64, "height": 64}]),
	JsRecord.merged([DEFAULTS, {"name": "lava", "group": "pit", "width": 64, "height": 64}]),

	JsRecord.merged([DEFAULTS, {
		"name": "ferry", "group": "platform", "width": 192, "height": 24,
		"motion": "glide", "travel_x": 384, "period_ticks": 360,
	}]),
	JsRecord.merged([DEFAULTS, {
		"name": "lift", "group": "platform", "width": 128, "height": 24,
		"motion": "glide", "travel_y": -320, "period_ticks": 300,
	}]),
	JsRecord.merged([DEFAULTS, {"name": "crumble", "group": "platform", "width": 128, "height": 40, "traits": ["crumbles"] as Array[String], "respawn_ticks": 130}]),
	JsRecord.merged([DEFAULTS, {
		"name": "spring", "group": "platform", "width": 96, "height": 64,
		"motion": "glide", "period_ticks": 240, "speed": 25.0, "traits": ["springs"] as Array[String],
	}]),
]

static func in_group(group: String) -> Array[Dictionary]:
	return PlatformerKinds.ALL.filter(func(kind: Dictionary) -> bool: return kind.group == group)
