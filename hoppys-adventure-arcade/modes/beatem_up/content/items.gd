# Generated from ts-src/modes/beatem_up/content/items.ts. Edit that file, not this one. [3edbe53d]

@tool
extends RefCounted
class_name BeatemUpContentItems

# What Hoppy collects on contact. Every campaign has these.

## A harmful item that is dropped disappears after this long.
const HARMFUL_LIFE_TICKS: int = 420
const TOSS_SPEED: float = 2.2
const TOSS_LIFT_SPEED: float = 7.0

static var COFFEE: Dictionary = {"name": "coffee", "heals": 1, "sounds": {"collect": "coffee"}}
static var TOKEN: Dictionary = {"name": "token", "points": 100, "sounds": {"collect": "token"}}
static var APPROVAL_SHIELD: Dictionary = {"name": "approval_shield", "status": BeatemUpContentStatuses.Status.SHIELD}
static var SPEED: Dictionary = {"name": "speed", "status": BeatemUpContentStatuses.Status.SPEED}
static var CONFUSED: Dictionary = {"name": "confused", "status": BeatemUpContentStatuses.Status.CONFUSED}
static var SLOW: Dictionary = {"name": "slow", "status": BeatemUpContentStatuses.Status.SLOW}
static var STRENGTH_DOWN: Dictionary = {"name": "strength_down", "status": BeatemUpContentStatuses.Status.STRENGTH_DOWN}

static var CONSUMABLES: Array[Dictionary] = [COFFEE, TOKEN, APPROVAL_SHIELD, SPEED, CONFUSED, SLOW, STRENGTH_DOWN]
