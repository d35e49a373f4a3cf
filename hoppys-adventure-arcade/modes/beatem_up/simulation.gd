# Generated from ts-src/modes/beatem_up/simulation.ts. Edit that file, not this one. [2bb51326]

## The brawler's `Simulation`: the world with the set-up's variant. It joins rules and bots, since a bot checks Survival's waves.
@tool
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
