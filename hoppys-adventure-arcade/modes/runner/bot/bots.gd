# Generated from ts-src/modes/runner/bot/bots.ts. Edit that file, not this one. [db0a7e7c]

@tool
extends RefCounted
class_name RunnerBots

const SKILLS: Dictionary = {
	"expert": {"reflex": Reflexes.EXPERT, "error_ticks": 2.0},
	"average": {"reflex": Reflexes.AVERAGE, "error_ticks": 5.0},
	"novice": {"reflex": Reflexes.NOVICE, "error_ticks": 8.0},
}

## `name` is one of `Bot.NAMES`.
static func make(world: RunnerWorld, name: String, _seat: int, run_seed: int) -> Bot:
	if name == "masher":
		return RunnerMasher.new(world)
	return RunnerBot.new(world, RunnerBots.SKILLS[name], run_seed)
