# Generated from ts-src/modes/beatem_up/rules/variants/survival.ts. Edit that file, not this one. [78f2ec1d]

## Endless waves, with an upgrade after each.
extends BrawlArenaVariant
class_name BrawlSurvival

var source: BrawlWaveSource
var upgrades: BrawlUpgrades = BrawlUpgrades.new()
## The wave being fought or, during a breather, the one to come.
var wave_number: int = 1
var breather_ticks: int = BrawlSurvivalRules.BREATHER_TICKS
var is_beaten: bool = false

func _init(source: BrawlWaveSource) -> void:
	self.source = source

func title() -> String:
	return "SURVIVAL"

func wave_reached() -> int:
	return self.wave_number

func step(_world: BrawlWorld) -> void:
	if self.breather_ticks > 0:
		self.source.prepare(self.wave_number, self.breather_ticks)
	else:
		self.source.prepare(self.wave_number + 1, BrawlChoice.LOCKED_TICKS + BrawlSurvivalRules.BREATHER_TICKS)

func step_room(world: BrawlWorld) -> void:
	if self.breather_ticks > 0:
		self.breather_ticks -= 1
	elif not self.is_beaten:
		self.is_beaten = world.encounter.run_wave(world, self.source.wave(self.wave_number), self.wave_number)
	elif world.crowd.enemies.is_empty():
		world.flow.offer_choice(world)
		world.choice.cursor = 0
		self.upgrades.deal(world)

func options(_world: BrawlWorld) -> Array[Dictionary]:
	var cards: Array[Dictionary] = []
	for row: int in self.upgrades.offered:
		var upgrade: Dictionary = BrawlSurvivalRules.UPGRADES[row]
		cards.append({"title": upgrade.title, "text": upgrade.text, "picture": upgrade.picture})
	return cards

func choose(world: BrawlWorld, option: int) -> void:
	self.upgrades.take(world, option)
	self.await_wave(self.wave_number + 1)

func retry(world: BrawlWorld) -> void:
	self.upgrades = BrawlUpgrades.new()
	self.await_wave(1)
	world.start_over()
	world.flow.enter_district(world, world.encounter.district_index)

func sync(tape: Tape) -> void:
	self.upgrades.sync(tape)
	self.wave_number = tape.whole(self.wave_number)
	self.breather_ticks = tape.whole(self.breather_ticks)
	self.is_beaten = tape.flag(self.is_beaten)

func await_wave(wave_number: int) -> void:
	self.wave_number = wave_number
	self.breather_ticks = BrawlSurvivalRules.BREATHER_TICKS
	self.is_beaten = false
