# Generated from ts-src/modes/beatem_up/bot/wave_dealer.ts. Edit that file, not this one. [24819e73]

## Gives Survival the first proposed wave that the expert bot beats, so a change to that bot changes Survival replays.
@tool
extends BrawlWaveSource
class_name BrawlWaveDealer

const TRIES: int = 3
## How many ticks of checking are done in each tick of a fight, and in each tick of the break before the wave.
const SLICE_TICKS: int = 4
const IDLE_SLICE_TICKS: int = 12
## When a wave is due within this many ticks, each tick does an even share of the most work that could be left.
const HURRY_TICKS: int = 30
const SEED_STRIDE: int = 104729

## How many of the latest wave's proposals have failed. At `TRIES`, the fallback wave is used.
var failures: int = 0
var campaign: BrawlCampaign
var run_seed: int = 0
## The check uses the run's rules version, because under other rules the bot would beat other waves.
var rules_version: int
var dice: Dice
var checked_number: int = 0
var check: BrawlWaveCheck = null
## The waves chosen so far, from wave 1.
var dealt: Array[Dictionary] = []

func _init(campaign: BrawlCampaign, run_seed: int, rules_version: int = RunSetup.NEWEST_RULES) -> void:
	self.campaign = campaign
	self.run_seed = run_seed
	self.rules_version = rules_version
	dice = Dice.new(run_seed)

func prepare(wave_number: int, ticks_left: int) -> void:
	if dealt.size() >= wave_number:
		return
	var check: BrawlWaveCheck = self.current_check()
	var most_ticks: int = check.ticks_left() + Js.product(BrawlWaveDealer.TRIES - 1 - failures, BrawlWaveCheck.LONGEST_TICKS)
	if ticks_left > BeatemUpContentSurvival.BREATHER_TICKS:
		self.advance(check, BrawlWaveDealer.SLICE_TICKS)
	elif ticks_left > BrawlWaveDealer.HURRY_TICKS:
		self.advance(check, BrawlWaveDealer.IDLE_SLICE_TICKS)
	else:
		self.advance(check, Js.ceil(float(most_ticks) / Js.divisor(ticks_left)))

func wave(wave_number: int) -> Dictionary:
	while dealt.size() < wave_number:
		self.advance(self.current_check(), BrawlWaveCheck.LONGEST_TICKS)
	return dealt[Js.index(wave_number - 1)]

func propose(wave_number: int, dice: Dice) -> Dictionary:
	return BrawlWaveMaker.propose(campaign, wave_number, dice)

func current_check() -> BrawlWaveCheck:
	if self.check != null:
		return self.check
	if checked_number == dealt.size():
		checked_number += 1
		failures = 0
		dice = Dice.new(run_seed + Js.product(checked_number, BrawlWaveDealer.SEED_STRIDE))
	var wave: Dictionary = self.propose(checked_number, dice)
	var check_seed: int = dice.roll(1, BrawlWaveDealer.SEED_STRIDE)
	var check: BrawlWaveCheck = BrawlWaveCheck.new(campaign, wave, check_seed, rules_version)
	self.check = check
	return check

func advance(check: BrawlWaveCheck, ticks: int) -> void:
	check.play(ticks)
	if check.ticks_left() > 0:
		return
	self.check = null
	if check.has_passed():
		dealt.append(check.wave)
		return
	failures += 1
	if failures >= BrawlWaveDealer.TRIES:
		dealt.append(BrawlWaveMaker.fallback(campaign))
