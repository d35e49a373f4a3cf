# Generated from ts-src/modes/beatem_up/bot/bots.ts. Edit that file, not this one. [ab5278f6]

extends RefCounted
class_name BrawlBots

## `name` is one of `Bot.NAMES`.
static func make(world: BrawlWorld, name: String, seat: int, run_seed: int) -> Bot:
	if name == "masher":
		return BrawlMasher.new(world, seat)
	return BrawlBot.new(world, seat, BrawlCampaign.named(BeatemUpBotSkills.ALL, name), run_seed)
