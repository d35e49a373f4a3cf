# Generated from ts-src/modes/candy_survival/bot/skills.ts. Edit that file, not this one. [151d46b7]

@tool
extends RefCounted
class_name CandySurvivalBotSkills

# interface CandySkill {
#   name: string;
#   /** Delays the bot's presses of Knock and Ghost. */
#   reflex: Reflex;
#   /** The chance, at each cell, that the bot stops for one reaction time. */
#   pause_odds: float;
#   /** From 0, for a bot that takes any tile, to 1, for one that sticks to the colours that it needs. */
#   selectivity: float;
#   /** Whether the bot starts toward Mekton before his face changes. */
#   plans_ahead: boolean;
#   delivers: boolean;
#   /** The lowest stack that the bot delivers. In Mekton's last cycle of colours, any stack will do. */
#   deliver_stack: int;
#   /** The lowest stack that the bot tries to steal. */
#   knock_stack: int;
#   /** How far the bot chases such a stack. */
#   hunt_steps: int;
# }

static var ALL: Array[Dictionary] = [
	{
		"name": "expert",
		"reflex": Reflexes.EXPERT,
		"pause_odds": 0.04,
		"selectivity": 1.0,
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
		"selectivity": 0.7,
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
		"selectivity": 0.3,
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
		"selectivity": 0.0,
		"plans_ahead": false,
		"delivers": false,
		"deliver_stack": 0,
		"knock_stack": 0,
		"hunt_steps": 0,
	},
]
