# Generated from ts-src/modes/beatem_up/bot/wave_check.ts. Edit that file, not this one. [b2ddac6a]

## The expert bot's one try at a wave: alone, on Normal, in a fresh world, from full health and with no upgrades.
extends RefCounted
class_name BrawlWaveCheck

## A wave that takes longer than two minutes fails.
const LONGEST_TICKS: int = 7200

var wave: Dictionary
var variant: BrawlSingleWave
var world: BrawlWorld
var bot: Bot

func _init(route: String, wave: Dictionary, check_seed: int) -> void:
	var setup: RunSetup = RunSetup.new()
	setup.mode = route
	setup.run_seed = check_seed
	self.wave = wave
	self.variant = BrawlSingleWave.new(wave)
	self.world = BrawlWorld.new(setup, self.variant)
	self.bot = BrawlBots.make(self.world, "expert", 0, check_seed)

func has_passed() -> bool:
	return self.variant.is_beaten

func ticks_left() -> int:
	return 0 if self.has_passed() or not self.world.flow.is_fighting() else BrawlWaveCheck.LONGEST_TICKS - self.world.tick

## Plays on until the verdict, or for this many ticks.
func play(ticks: int) -> void:
	for _tick: int in range(ticks):
		if self.ticks_left() == 0:
			break
		self.world.step([self.bot.next_frame()])
	self.world.take_events()
