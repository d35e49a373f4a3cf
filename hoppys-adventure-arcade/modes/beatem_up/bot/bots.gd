# Generated from ts-src/modes/beatem_up/bot/bots.ts. Edit that file, not this one. [829a6e51]

extends RefCounted
class_name BrawlBots

## `name` is one of `Bot.NAMES`.
static func make(world: BrawlWorld, name: String, seat: int, run_seed: int) -> Bot:
	if name == "masher":
		return BrawlMasher.new(world, seat)
	return BrawlBot.new(world, seat, BrawlSkills.ALL[Js.index(BrawlCampaign.row_of(BrawlSkills.ALL, name))], run_seed)
