# Generated from ts-src/modes/beatem_up/simulation.ts. Edit that file, not this one. [f3b2cac7]

## The brawler's `Simulation`: the world with the set-up's variant. It joins rules and bots, since a bot checks Survival's waves.
@tool
extends BrawlWorld
class_name BrawlMatch

func _init(setup: RunSetup, campaign: BrawlCampaign) -> void:
	super(setup, campaign, BrawlMatch.variant_for(setup, campaign))

static func variant_for(setup: RunSetup, campaign: BrawlCampaign) -> BrawlVariant:
	match setup.variant:
		"survival":
			return BrawlSurvival.new(BrawlWaveDealer.new(campaign, setup.run_seed, setup.rules_version))
		"boss_rush":
			return BrawlBossRush.new()
		"training":
			return BrawlTraining.new()
		_:
			return BrawlVariant.new()
