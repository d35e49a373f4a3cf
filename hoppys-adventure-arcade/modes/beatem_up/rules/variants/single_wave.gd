# Generated from ts-src/modes/beatem_up/rules/variants/single_wave.ts. Edit that file, not this one. [ac53fcbc]

## One wave in an empty room. Survival's check plays this.
@tool
extends BrawlVariant
class_name BrawlSingleWave

var is_beaten: bool = false
var wave: Dictionary

func _init(wave: Dictionary) -> void:
	self.wave = wave

func open(world: BrawlWorld, _start: String) -> void:
	world.flow.open(world, "1-1")
	world.terrain.clear()
	world.loot.pickups.clear()

func step_room(world: BrawlWorld) -> void:
	if not is_beaten:
		is_beaten = world.encounter.run_wave(world, wave, 1)
