# Generated from ts-src/modes/beatem_up/bot/bots.ts. Edit that file, not this one. [4d02bf78]

@tool
extends RefCounted
class_name BrawlBots

## `name` is one of `Bot.NAMES`.
static func make(world: BrawlWorld, name: String, seat: int, run_seed: int) -> Bot:
	if name == "masher":
		return BrawlMasher.new(world, seat)
	return BrawlBot.new(world, seat, BrawlCampaign.named(BeatemUpBotSkills.ALL, name), run_seed)
