# Generated from ts-src/modes/runner/bot/bots.ts. Edit that file, not this one. [b4e57654]

extends RefCounted
class_name RunnerBots

const REFLEXES: Array[Dictionary] = [
	{"name": "expert", "reaction_ticks": 11, "overlook_odds": 0.03, "slip_ticks": 2.0},
	{"name": "average", "reaction_ticks": 17, "overlook_odds": 0.1, "slip_ticks": 5.0},
	{"name": "novice", "reaction_ticks": 24, "overlook_odds": 0.25, "slip_ticks": 8.0},
]

## `name` is one of `Bot.NAMES`.
static func make(world: RunnerWorld, name: String, _seat: int, run_seed: int) -> Bot:
	if name == "masher":
		return RunnerMasher.new(world)
	return RunnerBot.new(world, RunnerBots.REFLEXES.filter(func(row: Dictionary) -> bool: return row.name == name)[0], run_seed)
