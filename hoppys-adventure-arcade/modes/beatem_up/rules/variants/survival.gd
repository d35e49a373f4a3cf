# Generated from ts-src/modes/beatem_up/rules/variants/survival.ts. Edit that file, not this one. [15eecb7c]

## Endless waves, with an upgrade after each.
@tool
extends BrawlArenaVariant
class_name BrawlSurvival

var source: BrawlWaveSource
var upgrades: BrawlUpgrades = BrawlUpgrades.new()
## The wave being fought or, during a breather, the one to come.
var wave_number: int = 1
var breather_ticks: int = BeatemUpContentSurvival.BREATHER_TICKS
var is_beaten: bool = false

func _init(source: BrawlWaveSource) -> void:
	self.source = source

func title() -> String:
	return "SURVIVAL"

func wave_reached() -> int:
	return wave_number

func step(_world: BrawlWorld) -> void:
	if breather_ticks > 0:
		source.prepare(wave_number, breather_ticks)
	else:
		source.prepare(wave_number + 1, BrawlChoice.LOCKED_TICKS + BeatemUpContentSurvival.BREATHER_TICKS)

func step_room(world: BrawlWorld) -> void:
	if breather_ticks > 0:
		breather_ticks -= 1
	elif not is_beaten:
		var value: BrawlEncounter = world.encounter
		is_beaten = value.run_wave(world, source.wave(wave_number), wave_number)
	elif world.crowd.enemies.is_empty():
		world.flow.offer_choice(world)
		world.choice.cursor = 0
		upgrades.deal(world)

func options(_world: BrawlWorld) -> Array[Dictionary]:
	var cards: Array[Dictionary] = []
	for row: int in upgrades.offered:
		var upgrade: Dictionary = BeatemUpContentSurvival.UPGRADES[row if row >= 0 else Js.index(row)]
		cards.append({"title": upgrade.title, "text": upgrade.text, "picture": upgrade.picture})
	return cards

func choose(world: BrawlWorld, option: int) -> void:
	upgrades.take(world, option)
	self.await_wave(wave_number + 1)

func starts_over() -> bool:
	return true

func retry(world: BrawlWorld) -> void:
	upgrades = BrawlUpgrades.new()
	self.await_wave(1)
	world.start_over()
	world.flow.enter_district(world, world.encounter.district_index)

func sync(tape: Tape) -> void:
	upgrades.sync(tape)
	wave_number = tape.whole(wave_number)
	breather_ticks = tape.whole(breather_ticks)
	is_beaten = tape.flag(is_beaten)

func await_wave(wave_number: int) -> void:
	self.wave_number = wave_number
	breather_ticks = BeatemUpContentSurvival.BREATHER_TICKS
	is_beaten = false
