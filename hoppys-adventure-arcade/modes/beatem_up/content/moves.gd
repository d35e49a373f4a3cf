# Generated from ts-src/modes/beatem_up/content/moves.ts. Edit that file, not this one. [60652abd]

## Hoppy's attacks. A weapon's three steps are derived from the unarmed ones.
@tool
extends RefCounted
class_name BrawlMoves

static func attack(row: Dictionary) -> Dictionary:
	return JsRecord.merged([{
		"step": 0,
		"weapon": -1,
		"active_ticks": 1,
		"reach_px": 0.0,
		"lane_px": 46.0,
		"aim": "ahead",
		"reaction": "launch",
		"lift_speed": 0.0,
		"hit_stop_ticks": 4,
		"breaks_guard": false,
	}, row])

## The share of a move's ticks that pass before it can connect.
const CONTACT_SHARE: float = 0.44
const COMBO_STEPS: int = 3
## A move still hits a foe who stands this far behind Hoppy's centre.
const BACK_REACH_PX: float = 18.0
const HEIGHT_REACH_PX: float = 95.0

# Rows of SHARED, after the three combo steps.
const JUMP_KICK: int = 3
const DASH_ATTACK: int = 4
const SPECIAL: int = 5
const THROW: int = 6
const WEAPON_THROW: int = 7
## What a thrown enemy does to whatever it hits.
const COLLISION: int = 8
## What a volatile enemy's explosion does to other enemies.
const BLAST: int = 9

static var SHARED: Array[Dictionary] = [
	attack({"name": "jab", "step": 1, "ticks": 16, "damage": 1, "reach_px": 92.0, "reaction": "stagger", "push_speed": 1.0}),
	attack({"name": "swing", "step": 2, "ticks": 18, "damage": 1, "reach_px": 100.0, "reaction": "stun", "push_speed": 1.4}),
	attack({
		"name": "spin_kick",
		"step": 3,
		"ticks": 25,
		"damage": 2,
		"reach_px": 110.0,
		"push_speed": 5.0,
		"lift_speed": 7.0,
		"hit_stop_ticks": 7,
	}),
	attack({
		"name": "jump_kick",
		"ticks": 9,
		"active_ticks": 40,
		"damage": 1,
		"reach_px": 84.0,
		"reaction": "stun",
		"push_speed": 4.0,
		"hit_stop_ticks": 5,
	}),
	attack({
		"name": "dash_attack",
		"ticks": 26,
		"active_ticks": 5,
		"damage": 2,
		"reach_px": 88.0,
		"push_speed": 1.4,
		"lift_speed": 10.0,
		"hit_stop_ticks": 6,
	}),
	attack({
		"name": "special",
		"ticks": 36,
		"active_ticks": 12,
		"damage": 3,
		"reach_px": 160.0,
		"lane_px": 90.0,
		"aim": "all_round",
		"push_speed": 6.5,
		"lift_speed": 9.0,
		"hit_stop_ticks": 9,
	}),
	attack({
		"name": "throw",
		"ticks": 22,
		"damage": 2,
		"lane_px": 0.0,
		"aim": "single",
		"push_speed": 10.0,
		"lift_speed": 6.5,
		"hit_stop_ticks": 3,
		"breaks_guard": true,
	}),
	attack({
		"name": "weapon_throw",
		"ticks": 18,
		"damage": 2,
		"reach_px": 36.0,
		"lane_px": 40.0,
		"aim": "single",
		"push_speed": 4.0,
		"lift_speed": 6.0,
		"hit_stop_ticks": 5,
	}),
	attack({
		"name": "collision",
		"ticks": 1,
		"damage": 2,
		"reach_px": 46.0,
		"lane_px": 44.0,
		"push_speed": 4.5,
		"lift_speed": 7.0,
		"breaks_guard": true,
	}),
	attack({
		"name": "blast",
		"ticks": 1,
		"damage": 3,
		"reach_px": 110.0,
		"lane_px": 60.0,
		"aim": "all_round",
		"push_speed": 5.0,
		"lift_speed": 8.0,
		"breaks_guard": true,
	}),
]

static func contact_tick(move: Dictionary) -> int:
	return roundi(move.ticks * BrawlMoves.CONTACT_SHARE)

## The three combo steps with `weapon`, which is at `row` of the campaign's weapons.
static func combo_with(weapon: Dictionary, row: int) -> Array[Dictionary]:
	var finisher: Variant = Js.item(BrawlMoves.SHARED, BrawlMoves.COMBO_STEPS - 1)
	var is_heavy: bool = weapon.knockback_speed > 0
	return Array(BrawlMoves.SHARED.slice(0, BrawlMoves.COMBO_STEPS).map(func(unarmed: Dictionary) -> Dictionary: return JsRecord.merged([(finisher if is_heavy else unarmed), {
		"name": weapon.name,
		"step": unarmed.step,
		"weapon": row,
		"ticks": unarmed.ticks + weapon.extra_ticks,
		"damage": weapon.finisher_damage if is_same(unarmed, finisher) else weapon.damage,
		"reach_px": weapon.reach_px,
		"lane_px": weapon.lane_px,
		"aim": weapon.aim,
		"push_speed": weapon.knockback_speed if is_heavy else unarmed.push_speed,
	}])), TYPE_DICTIONARY, &"", null)
