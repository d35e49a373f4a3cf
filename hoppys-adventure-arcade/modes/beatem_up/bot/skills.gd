# Generated from ts-src/modes/beatem_up/bot/skills.ts. Edit that file, not this one. [40b8b0f5]

# interface Skill {
#   name: string;
#   /** Each reaction takes this long, give or take `REACTION_SPREAD`. */
#   reaction_ticks: int;
#   overlook_odds: float;
#   /** How often it reconsiders an escape. */
#   replan_ticks: int;
#   /** The time between its presses of attack. */
#   press_ticks: int;
#   /** The odds that it takes a chance to use a trick. */
#   trick_odds: float;
#   can_roll: boolean;
# }

## The bots that look at the screen. They are the yardstick for balance, so the game is tuned and they are not.
extends RefCounted
class_name BrawlSkills

const REACTION_SPREAD: float = 0.3

const ALL: Array[Dictionary] = [
	{
		"name": "expert",
		"reaction_ticks": 11,
		"overlook_odds": 0.03,
		"replan_ticks": 2,
		"press_ticks": 7,
		"trick_odds": 0.4,
		"can_roll": true,
	},
	{
		"name": "average",
		"reaction_ticks": 17,
		"overlook_odds": 0.1,
		"replan_ticks": 4,
		"press_ticks": 14,
		"trick_odds": 0.12,
		"can_roll": true,
	},
	{
		"name": "novice",
		"reaction_ticks": 24,
		"overlook_odds": 0.25,
		"replan_ticks": 7,
		"press_ticks": 24,
		"trick_odds": 0.0,
		"can_roll": false,
	},
]
