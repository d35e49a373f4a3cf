# Generated from ts-src/modes/beatem_up/rules/traits/healing.ts. Edit that file, not this one. [f11d3bec]

## The `heal` trait: a cast that any blow stops, and that otherwise undoes every wound in the room.
extends RefCounted
class_name BrawlHealing

## True when it has begun a cast.
static func begin(world: BrawlWorld, healer: BrawlEnemy) -> bool:
	if healer.trait_rest_ticks > 0 or not world.camera.shows(healer.x, BeatemUpContentFoes.IN_VIEW_PX):
		return false
	if BrawlHealing.patients(world).is_empty():
		return false
	healer.enter(BrawlEnemy.State.HEALING)
	world.events.cue("heal_cast", healer, healer.spec.name, BeatemUpContentFoes.HEAL_TICKS)
	return true

static func step(world: BrawlWorld, healer: BrawlEnemy) -> void:
	if healer.state_ticks < BeatemUpContentFoes.HEAL_TICKS:
		return
	for patient: BrawlEnemy in BrawlHealing.patients(world):
		world.events.cue("heal", patient, patient.spec.name, patient.spec.hp - patient.hp)
		patient.hp = patient.spec.hp
	healer.trait_rest_ticks = BeatemUpContentFoes.HEAL_REST_TICKS
	healer.enter(BrawlEnemy.State.WAITING)

## Healers are left out, or two would keep each other up for ever.
static func patients(world: BrawlWorld) -> Array[BrawlEnemy]:
	var hurt: Array[BrawlEnemy] = []
	for enemy: BrawlEnemy in world.crowd.enemies:
		if enemy.hp > 0 and enemy.hp < enemy.spec.hp and not enemy.has_trait("heal"):
			hurt.append(enemy)
	return hurt
