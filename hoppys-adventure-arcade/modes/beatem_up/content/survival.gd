# Generated from ts-src/modes/beatem_up/content/survival.ts. Edit that file, not this one. [d79736bb]

@tool
extends RefCounted
class_name BeatemUpContentSurvival

# Survival's ramp and its upgrades. A wave has a budget of points, and each enemy costs its `points`.

# interface UpgradeSpec {
#   title: string;
#   text: string;
#   /** The item whose picture its card shows. */
#   picture: string;
#   /** How often it can be taken; 0 for no limit. */
#   limit: int;
#   hearts: int;
#   heals: int;
#   pace: float;
#   meter_per_hit: int;
#   finisher_damage: int;
#   /** Whether it gives each player a random weapon. */
#   gives_weapon: boolean;
#   status?: Status;
# }

## Waves after this one are no harder.
const HARDEST_WAVE: int = 20
const BASE_POINTS: int = 240
const POINTS_PER_WAVE: int = 80
const FIRST_KINDS: int = 2
const WAVES_PER_NEW_KIND: int = 2
const FIRST_AT_ONCE: int = 2
const WAVES_PER_EXTRA_AT_ONCE: int = 5
## From taking an upgrade to the next wave.
const BREATHER_TICKS: int = 90
const OFFERS: int = 3

static func upgrade(row: Dictionary) -> Dictionary:
	return JsRecord.merged([{"limit": 0, "hearts": 0, "heals": 0, "pace": 0.0, "meter_per_hit": 0, "finisher_damage": 0, "gives_weapon": false}, row])

static var UPGRADES: Array[Dictionary] = [
	upgrade({"title": "Second Wind", "text": "Refill every heart.", "picture": "coffee", "heals": 99}),
	upgrade({"title": "Big Heart", "text": "One more heart, for good.", "picture": "coffee", "limit": 3, "hearts": 1, "heals": 1}),
	upgrade({"title": "Quick Feet", "text": "Move 8% faster, for good.", "picture": "speed", "limit": 3, "pace": 0.08}),
	upgrade({
		"title": "Hot Temper",
		"text": "Fill the special meter faster.",
		"picture": "token",
		"limit": 3,
		"meter_per_hit": 2,
	}),
	upgrade({
		"title": "Heavy Foot",
		"text": "Your finisher does one more damage.",
		"picture": "token",
		"limit": 2,
		"finisher_damage": 1,
	}),
	upgrade({"title": "Care Package", "text": "Start the next wave with a weapon.", "picture": "weapon", "gives_weapon": true}),
	upgrade({"title": "Safety Net", "text": "Shrug off the next hit.", "picture": "approval_shield", "status": BeatemUpContentStatuses.Status.SHIELD}),
]
