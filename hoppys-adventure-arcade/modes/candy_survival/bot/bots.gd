# Generated from ts-src/modes/candy_survival/bot/bots.ts. Edit that file, not this one. [e9c16023]

extends RefCounted
class_name CandyBots

## `name` is one of `Bot.NAMES`.
static func make(world: CandyWorld, name: String, seat: int, run_seed: int) -> Bot:
	var skill: Dictionary = CandySurvivalBotSkills.ALL[0]
	for row: Dictionary in CandySurvivalBotSkills.ALL:
		if row.name == name:
			skill = row
	return CandyBot.new(world, seat, skill, run_seed)

## One for each seat after the players'.
static func rivals(world: CandyWorld, setup: RunSetup) -> Array[Bot]:
	var bots: Array[Bot] = []
	for seat: int in range(setup.players, world.players.size()):
		bots.append(CandyBots.make(world, CandyBots.rival_for(setup.difficulty), seat, setup.run_seed))
	return bots

## The bot that fills an empty seat at a difficulty.
static func rival_for(difficulty: String) -> String:
	if difficulty == "easy":
		return "novice"
	return "expert" if difficulty == "hard" else "average"
