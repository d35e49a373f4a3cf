# Generated from ts-src/modes/beatem_up/bot/match.ts. Edit that file, not this one. [45c11c9c]

## The run that a set-up asks for, in its variant. It stands among the bots because Survival needs one.
extends BrawlWorld
class_name BrawlMatch

func _init(setup: RunSetup) -> void:
	super(setup, BrawlMatch.variant_for(setup))

static func variant_for(setup: RunSetup) -> BrawlVariant:
	match setup.variant:
		"survival":
			return BrawlSurvival.new(
				BrawlWaveDealer.new(BrawlCampaigns.for_route(setup.mode), setup.run_seed, setup.rules_version),
			)
		"boss_rush":
			return BrawlBossRush.new()
		"training":
			return BrawlTraining.new()
		_:
			return BrawlVariant.new()
