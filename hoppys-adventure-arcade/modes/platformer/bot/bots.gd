# Generated from ts-src/modes/platformer/bot/bots.ts. Edit that file, not this one. [a3703ff4]

@tool
extends RefCounted
class_name PlatformerBots

static func make(world: PlatformerWorld, bot_name: String, _seat: int, run_seed: int) -> Bot:
	return PlatformerBot.new(world, bot_name, run_seed)
