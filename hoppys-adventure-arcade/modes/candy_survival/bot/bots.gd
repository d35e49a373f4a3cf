# Generated from ts-src/modes/candy_survival/bot/bots.ts. Edit that file, not this one. [27460ded]

@tool
extends RefCounted
class_name CandyBots

## `name` is one of `Bot.NAMES`.
static func make(world: CandyWorld, name: String, seat: int, run_seed: int) -> Bot:
	var found: Variant = null
	for row: Dictionary in CandySurvivalBotSkills.ALL:
		if row.name == name:
			found = row
			break
	var skill: Dictionary = found
	return CandyBot.new(world, seat, skill, run_seed)

## One for each seat after the players'.
static func rivals(world: CandyWorld, setup: RunSetup) -> Array[Bot]:
	var name: String = CandyBots.rival_for(setup.difficulty)
	return Array(range(setup.players, world.players.size()).map(func(seat: int) -> Bot: return CandyBots.make(world, name, seat, setup.run_seed)), TYPE_OBJECT, &"RefCounted", Bot)

## The bot that fills an empty seat at a difficulty.
static func rival_for(difficulty: String) -> String:
	if difficulty == "easy":
		return "novice"
	return "expert" if difficulty == "hard" else "average"
