# Generated from ts-src/modes/runner/bot/bots.ts. Edit that file, not this one. [b0173e62]

extends RefCounted
class_name RunnerBots

const SKILLS: Dictionary = {
	"expert": {"reflex": Reflexes.EXPERT, "slip_ticks": 2.0},
	"average": {"reflex": Reflexes.AVERAGE, "slip_ticks": 5.0},
	"novice": {"reflex": Reflexes.NOVICE, "slip_ticks": 8.0},
}

## `name` is one of `Bot.NAMES`.
static func make(world: RunnerWorld, name: String, _seat: int, run_seed: int) -> Bot:
	if name == "masher":
		return RunnerMasher.new(world)
	return RunnerBot.new(world, RunnerBots.SKILLS[name], run_seed)
