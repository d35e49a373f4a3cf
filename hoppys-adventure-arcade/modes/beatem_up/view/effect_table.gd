# Generated from ts-src/modes/beatem_up/view/effect_table.ts. Edit that file, not this one. [95801109]

@tool
extends RefCounted
class_name BeatemUpViewEffectTable

# What the stage shows for one event. Every part is optional.
# interface Effect {
#   /** A clip that plays once over everyone, `height_px` above the body's feet. */
#   clip?: string;
#   scale?: float;
#   height_px?: float;
#   /** For a hero, the clip plays at the tip of the fist or weapon instead. */
#   is_at_tip?: boolean;
#   /** A clip that plays once on the road, under everyone. */
#   ground_clip?: string;
#   ground_scale?: float;
#   /** Whether the clips face the way that the hero does. */
#   has_facing?: boolean;
#   /** How many pieces fly, and from what height. The default is the clip's. */
#   debris?: int;
#   debris_height_px?: float;
#   /** From 0 to 1. */
#   shake?: float;
#   /** Above 0 the body is flattened, and below 0 stretched. */
#   squash?: float;
#   /** A pop-up. `BrawlFeedback.words_for` writes those that depend on the event. */
#   words?: string;
#   colour?: Color;
#   /** A colour that covers the screen and fades. */
#   flash?: Color;
# }

## Where most blows land, and where pop-ups appear, above a body's feet.
const CHEST_PX: float = 46.0
const OVERHEAD_PX: float = 112.0

static var DUST: Dictionary = {"ground_clip": "dust", "ground_scale": 1.3, "has_facing": true}
static var LANDING: Dictionary = {"ground_clip": "landing", "ground_scale": 0.85, "squash": 0.16}
static var POOF: Dictionary = {"clip": "poof", "scale": 1.2, "height_px": CHEST_PX}
static var SPARKLE: Dictionary = {"clip": "sparkle", "scale": 1.3, "height_px": CHEST_PX}
static var ERUPTION: Dictionary = {
	"clip": "spark_big",
	"scale": 2.2,
	"height_px": OVERHEAD_PX,
	"ground_clip": "landing",
	"ground_scale": 3.5,
	"debris": 12,
	"debris_height_px": CHEST_PX,
	"shake": 1.0,
}

## By the type of event. An event with no row shows nothing.
static var EVENTS: Dictionary = {
	"swing": {"squash": 0.06},
	"miss": {"clip": "swish", "is_at_tip": true, "has_facing": true, "colour": BrawlPalette.CYAN},
	"hit": {"clip": "spark", "scale": 0.8, "debris": 1, "shake": 0.16, "squash": -0.08},
	"hurt": {"clip": "spark_big", "scale": 0.8, "height_px": CHEST_PX, "shake": 0.75, "flash": Color(BrawlPalette.DANGER, 0.22)},
	"jump": {"ground_clip": "landing", "ground_scale": 0.6, "squash": -0.14},
	"land": LANDING,
	"bounce": JsRecord.merged([LANDING, {"shake": 0.2}]),
	"wall_bounce": {"clip": "spark", "scale": 1.2, "height_px": 0.5 * CHEST_PX, "shake": 0.4, "squash": -0.25},
	"boss_land": {"ground_clip": "landing", "ground_scale": 2.4, "debris": 6, "shake": 0.8, "squash": 0.18},
	"dash": DUST,
	"dodge": DUST,
	"evade": JsRecord.merged([DUST, {"words": "Dodged", "colour": BrawlPalette.CYAN}]),
	"grab": {"squash": -0.15},
	"block": {"clip": "block", "scale": 0.8, "height_px": CHEST_PX, "shake": 0.2, "words": "Blocked", "colour": BrawlPalette.CYAN},
	"deflect": {"clip": "block", "scale": 1.3, "height_px": CHEST_PX, "shake": 0.2, "colour": BrawlPalette.CYAN},
	"armor_break": {"clip": "armor_break", "height_px": CHEST_PX},
	"weapon_break": {"clip": "armor_break", "height_px": CHEST_PX, "is_at_tip": true},
	"prop_hit": {"clip": "spark", "height_px": CHEST_PX, "debris": 2, "shake": 0.14},
	"prop_break": JsRecord.merged([POOF, {"scale": 1.3, "debris": 8, "shake": 0.35}]),
	"split": POOF,
	"appear": POOF,
	"vanish": POOF,
	"revive": POOF,
	"join": POOF,
	"leave": POOF,
	"enrage": ERUPTION,
	"boss_phase": JsRecord.merged([ERUPTION, {"flash": Color(Color.WHITE, 0.4)}]),
	"merge": JsRecord.merged([ERUPTION, {"flash": Color(Color.WHITE, 0.85)}]),
	"rank": {"flash": Color(Color.WHITE, 0.4)},
	"points": {"colour": Color.WHITE},
	"status": {"colour": BrawlPalette.MINT},
	"collect": JsRecord.merged([SPARKLE, {"colour": BrawlPalette.MINT}]),
	"equip": SPARKLE,
	"gift": SPARKLE,
	"rise": SPARKLE,
	"meter_full": JsRecord.merged([SPARKLE, {"words": "Special ready", "colour": BrawlPalette.GOLD}]),
	"heal_cast": {"words": "Healing!", "colour": BrawlPalette.LIME},
	"heal": JsRecord.merged([SPARKLE, {"colour": BrawlPalette.LIME}]),
	"steal": {"words": "Stolen!", "colour": BrawlPalette.PINK},
}

## In place of `hit`, for a blow that launches or defeats.
static var HEAVY_HIT: Dictionary = {"clip": "spark_big", "scale": 0.6, "debris": 3, "shake": 0.42, "squash": -0.12}

## For a `fire` event, by the threat's shape or `body`.
static var BLAST: Dictionary = {"clip": "explosion", "height_px": 23.0, "shake": 0.4}
static var SLAM: Dictionary = {"ground_clip": "landing", "ground_scale": 1.4, "shake": 0.3}
static var TRAP: Dictionary = {"clip": "trap_snap"}
static var BOLT: Dictionary = {"clip": "spark_big", "scale": 0.6}
static var THUNDER: Dictionary = {"shake": 0.5}

## Repeated for as long as a state lasts.
static var STRIDE: Dictionary = {"ground_clip": "dust", "ground_scale": 0.8}
static var SPIN: Dictionary = {"ground_clip": "landing", "ground_scale": 2.6}
static var CHARGE: Dictionary = {"ground_clip": "dust", "ground_scale": 1.2}
static var BODY_GONE: Dictionary = {"clip": "poof", "height_px": 20.0}
static var BOSS_BLAST: Dictionary = {"clip": "explosion", "scale": 0.8, "debris": 3, "shake": 0.45}
static var SPLASH: Dictionary = {"clip": "splash", "scale": 0.55}
