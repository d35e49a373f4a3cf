# Generated from ts-src/modes/beatem_up/content/moves.ts. Edit that file, not this one. [b0143f5e]

## Hoppy's attacks. A weapon's three steps are derived from the unarmed ones.
extends RefCounted
class_name BrawlMoves

const CONTACT_SHARE: float = 0.44
const COMBO_STEPS: int = 3
## A blow still lands on someone standing this far behind Hoppy's centre.
const BACK_REACH_PX: float = 18.0
const HEIGHT_REACH_PX: float = 95.0

# Rows of SHARED, after the three combo steps.
const JUMP_KICK: int = 3
const DASH_ATTACK: int = 4
const SPECIAL: int = 5
const THROW: int = 6
const WEAPON_THROW: int = 7
## A thrown enemy, to whatever it meets.
const COLLISION: int = 8
## A volatile enemy's last blast, to its friends.
const BLAST: int = 9
const BREAKS_GUARD: Array[String] = ["throw", "collision", "blast"]

const SHARED: Array[Dictionary] = [
	{
		"name": "jab",
		"step": 1,
		"weapon": -1,
		"ticks": 16,
		"active_ticks": 1,
		"damage": 1,
		"reach_px": 92.0,
		"lane_px": 46.0,
		"aim": "ahead",
		"reaction": "stagger",
		"push_speed": 1.0,
		"lift_speed": 0.0,
		"hit_stop_ticks": 4,
	},
	{
		"name": "swing",
		"step": 2,
		"weapon": -1,
		"ticks": 18,
		"active_ticks": 1,
		"damage": 1,
		"reach_px": 100.0,
		"lane_px": 46.0,
		"aim": "ahead",
		"reaction": "stun",
		"push_speed": 1.4,
		"lift_speed": 0.0,
		"hit_stop_ticks": 4,
	},
	{
		"name": "spin_kick",
		"step": 3,
		"weapon": -1,
		"ticks": 25,
		"active_ticks": 1,
		"damage": 2,
		"reach_px": 110.0,
		"lane_px": 46.0,
		"aim": "ahead",
		"reaction": "launch",
		"push_speed": 5.0,
		"lift_speed": 7.0,
		"hit_stop_ticks": 7,
	},
	{
		"name": "jump_kick",
		"step": 0,
		"weapon": -1,
		"ticks": 9,
		"active_ticks": 40,
		"damage": 1,
		"reach_px": 84.0,
		"lane_px": 46.0,
		"aim": "ahead",
		"reaction": "stun",
		"push_speed": 4.0,
		"lift_speed": 0.0,
		"hit_stop_ticks": 5,
	},
	{
		"name": "dash_attack",
		"step": 0,
		"weapon": -1,
		"ticks": 26,
		"active_ticks": 5,
		"damage": 2,
		"reach_px": 88.0,
		"lane_px": 46.0,
		"aim": "ahead",
		"reaction": "launch",
		"push_speed": 1.4,
		"lift_speed": 10.0,
		"hit_stop_ticks": 6,
	},
	{
		"name": "special",
		"step": 0,
		"weapon": -1,
		"ticks": 36,
		"active_ticks": 12,
		"damage": 3,
		"reach_px": 160.0,
		"lane_px": 90.0,
		"aim": "all_round",
		"reaction": "launch",
		"push_speed": 6.5,
		"lift_speed": 9.0,
		"hit_stop_ticks": 9,
	},
	{
		"name": "throw",
		"step": 0,
		"weapon": -1,
		"ticks": 22,
		"active_ticks": 1,
		"damage": 2,
		"reach_px": 0.0,
		"lane_px": 0.0,
		"aim": "single",
		"reaction": "launch",
		"push_speed": 10.0,
		"lift_speed": 6.5,
		"hit_stop_ticks": 3,
	},
	{
		"name": "weapon_throw",
		"step": 0,
		"weapon": -1,
		"ticks": 18,
		"active_ticks": 1,
		"damage": 2,
		"reach_px": 36.0,
		"lane_px": 40.0,
		"aim": "single",
		"reaction": "launch",
		"push_speed": 4.0,
		"lift_speed": 6.0,
		"hit_stop_ticks": 5,
	},
	{
		"name": "collision",
		"step": 0,
		"weapon": -1,
		"ticks": 1,
		"active_ticks": 1,
		"damage": 2,
		"reach_px": 46.0,
		"lane_px": 44.0,
		"aim": "ahead",
		"reaction": "launch",
		"push_speed": 4.5,
		"lift_speed": 7.0,
		"hit_stop_ticks": 4,
	},
	{
		"name": "blast",
		"step": 0,
		"weapon": -1,
		"ticks": 1,
		"active_ticks": 1,
		"damage": 3,
		"reach_px": 110.0,
		"lane_px": 60.0,
		"aim": "all_round",
		"reaction": "launch",
		"push_speed": 5.0,
		"lift_speed": 8.0,
		"hit_stop_ticks": 4,
	},
]

static func contact_tick(move: Dictionary) -> int:
	return roundi(move.ticks * BrawlMoves.CONTACT_SHARE)

static func with_weapon(unarmed: Dictionary, weapon: Dictionary, row: int) -> Dictionary:
	var is_finisher: bool = unarmed.step == BrawlMoves.COMBO_STEPS
	var is_heavy: bool = weapon.knockback_speed > 0
	var finisher: Dictionary = BrawlMoves.SHARED[BrawlMoves.COMBO_STEPS - 1]
	var feel: Dictionary = finisher if is_heavy else unarmed
	return {
		"name": weapon.name,
		"step": unarmed.step,
		"weapon": row,
		"ticks": unarmed.ticks + weapon.extra_ticks,
		"active_ticks": 1,
		"damage": weapon.finisher_damage if is_finisher else weapon.damage,
		"reach_px": weapon.reach_px,
		"lane_px": weapon.lane_px,
		"aim": weapon.aim,
		"reaction": feel.reaction,
		"push_speed": weapon.knockback_speed if is_heavy else unarmed.push_speed,
		"lift_speed": feel.lift_speed,
		"hit_stop_ticks": feel.hit_stop_ticks,
	}
