# Generated from ts-src/core/reflexes.ts. Edit that file, not this one. [3229314d]

# interface Reflex {
#   /** From seeing a threat to reacting, give or take 30%. */
#   reaction_ticks: int;
#   /** The chance that the bot never notices a threat. */
#   overlook_odds: float;
# }

## Each bot's reaction time and chance of error, which are the same in every game.
@tool
extends RefCounted
class_name Reflexes

const EXPERT: Dictionary = {"reaction_ticks": 11, "overlook_odds": 0.03}
const AVERAGE: Dictionary = {"reaction_ticks": 17, "overlook_odds": 0.1}
const NOVICE: Dictionary = {"reaction_ticks": 24, "overlook_odds": 0.25}

## The ticks that one reaction takes.
static func roll_delay(reflex: Dictionary, dice: Dice) -> int:
	return roundi(reflex.reaction_ticks * dice.between(0.7, 1.3))
