# Generated from ts-src/modes/beatem_up/bot/skills.ts. Edit that file, not this one. [cf23ab8d]

@tool
extends RefCounted
class_name BeatemUpBotSkills

# interface Skill {
#   name: string;
#   reflex: Reflex;
#   /** How often the bot plans its escape again. */
#   replan_ticks: int;
#   /** The least time between two presses. */
#   press_ticks: int;
#   /** The odds that the bot uses a move outside the combo when it could. */
#   move_odds: float;
#   can_roll: boolean;
# }

## Every bot but the masher. Balance is measured with these, so tune the content and never them.
static var ALL: Array[Dictionary] = [
	{"name": "expert", "reflex": Reflexes.EXPERT, "replan_ticks": 2, "press_ticks": 7, "move_odds": 0.4, "can_roll": true},
	{"name": "average", "reflex": Reflexes.AVERAGE, "replan_ticks": 4, "press_ticks": 14, "move_odds": 0.12, "can_roll": true},
	{"name": "novice", "reflex": Reflexes.NOVICE, "replan_ticks": 7, "press_ticks": 24, "move_odds": 0.0, "can_roll": false},
]
