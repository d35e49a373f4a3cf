# Generated from ts-src/modes/candy_survival/bot/skills.ts. Edit that file, not this one. [b46f2289]

extends RefCounted
class_name CandySurvivalBotSkills

# interface CandySkill {
#   name: string;
#   /** It reacts to a chance to knock, and to a need to turn ghost. */
#   reflex: Reflex;
#   /** The odds, at each cell, that it stops to think for one reaction. */
#   pause_odds: float;
#   /** From 0, for a bot that takes any tile, to 1, for one that sticks to the colours that it needs. */
#   discipline: float;
#   /** Whether it sets off for Mekton before his face turns. */
#   plans_ahead: boolean;
#   delivers: boolean;
#   /** The lowest stack that is worth the walk to Mekton, until the last call. */
#   deliver_stack: int;
#   /** The lowest stack that it knocks for. */
#   knock_stack: int;
#   /** How far it goes after such a stack. */
#   hunt_steps: int;
# }

static var ALL: Array[Dictionary] = [
	{
		"name": "expert",
		"reflex": Reflexes.EXPERT,
		"pause_odds": 0.04,
		"discipline": 1.0,
		"plans_ahead": true,
		"delivers": true,
		"deliver_stack": 5,
		"knock_stack": 4,
		"hunt_steps": 5,
	},
	{
		"name": "average",
		"reflex": Reflexes.AVERAGE,
		"pause_odds": 0.18,
		"discipline": 0.7,
		"plans_ahead": true,
		"delivers": true,
		"deliver_stack": 4,
		"knock_stack": 3,
		"hunt_steps": 3,
	},
	{
		"name": "novice",
		"reflex": Reflexes.NOVICE,
		"pause_odds": 0.3,
		"discipline": 0.3,
		"plans_ahead": false,
		"delivers": true,
		"deliver_stack": 3,
		"knock_stack": 2,
		"hunt_steps": 2,
	},
	{
		"name": "masher",
		"reflex": {"reaction_ticks": 11, "overlook_odds": 0.0},
		"pause_odds": 0.0,
		"discipline": 0.0,
		"plans_ahead": false,
		"delivers": false,
		"deliver_stack": 0,
		"knock_stack": 0,
		"hunt_steps": 0,
	},
]
