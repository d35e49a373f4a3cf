# Generated from ts-src/modes/beatem_up/content/statuses.ts. Edit that file, not this one. [de8b81c8]

@tool
extends RefCounted
class_name BeatemUpContentStatuses

# The temporary effects that an item or a threat can give Hoppy.

## A row of `STATUSES`.
enum Status {
	SHIELD,
	SPEED,
	CONFUSED,
	SLOW,
	STRENGTH_DOWN,
}

# interface StatusSpec {
#   name: string;
#   title: string;
#   ticks: int;
#   is_harmful: boolean;
#   speed_share: float;
# }

static var STATUSES: Array[Dictionary] = [
	{"name": "approval_shield", "title": "Approval Shield", "ticks": 1800, "is_harmful": false, "speed_share": 1.0},
	{"name": "speed", "title": "Speed Boost", "ticks": 720, "is_harmful": false, "speed_share": 1.35},
	{"name": "confused", "title": "Confused", "ticks": 210, "is_harmful": true, "speed_share": 1.0},
	{"name": "slow", "title": "Slow", "ticks": 240, "is_harmful": true, "speed_share": 0.6},
	{"name": "strength_down", "title": "Strength Down", "ticks": 360, "is_harmful": true, "speed_share": 1.0},
]
