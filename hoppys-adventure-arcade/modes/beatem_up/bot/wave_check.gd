# Generated from ts-src/modes/beatem_up/bot/wave_check.ts. Edit that file, not this one. [974caa6f]

## The expert bot's one try at a wave: alone, on Normal, in a fresh world, from full health and with no upgrades.
@tool
extends RefCounted
class_name BrawlWaveCheck

## A wave that takes longer than two minutes fails.
const LONGEST_TICKS: int = 7200

var wave: Dictionary
var variant: BrawlSingleWave
var world: BrawlWorld
var bot: Bot

func _init(campaign: BrawlCampaign, wave: Dictionary, check_seed: int, rules_version: int = RunSetup.NEWEST_RULES) -> void:
	var setup: RunSetup = RunSetup.new()
	setup.mode = campaign.route
	setup.run_seed = check_seed
	setup.rules_version = rules_version
	self.wave = wave
	variant = BrawlSingleWave.new(wave)
	world = BrawlWorld.new(setup, campaign, variant)
	bot = BrawlBots.make(world, "expert", 0, check_seed)

func has_passed() -> bool:
	return variant.is_beaten

func ticks_left() -> int:
	return 0 if self.has_passed() or not world.flow.is_fighting() else BrawlWaveCheck.LONGEST_TICKS - world.tick

## Plays until the check has passed or failed, or for this many ticks.
func play(ticks: int) -> void:
	for _tick: int in range(ticks):
		if self.ticks_left() == 0:
			break
		world.step([bot.next_frame()])
	world.take_events()
