# Generated from ts-src/modes/beatem_up/rules/traits/heal.ts. Edit that file, not this one. [70b61cb9]

## Casts a spell that restores the HP of every other enemy. Any hit interrupts the cast.
@tool
extends BrawlTrait
class_name BrawlHeal

## Healers are never healed, or two would keep each other alive for ever.
static func can_be_healed(enemy: BrawlEnemy) -> bool:
	if enemy.hp <= 0 or enemy.hp >= enemy.spec.hp:
		return false
	for behaviour: BrawlTrait in enemy.traits:
		if not (not behaviour is BrawlHeal):
			return false
	return true

static func has_patient(world: BrawlWorld) -> bool:
	for enemy: BrawlEnemy in world.crowd.enemies:
		if BrawlHeal.can_be_healed(enemy):
			return true
	return false

func on_wait(world: BrawlWorld, healer: BrawlEnemy) -> bool:
	if healer.trait_rest_ticks > 0 or not world.camera.shows(healer.x, BeatemUpContentFoes.IN_VIEW_PX):
		return false
	if not BrawlHeal.has_patient(world):
		return false
	healer.enter(BrawlEnemy.State.HEALING)
	world.events.cue("heal_cast", healer, healer.spec.name, BeatemUpContentFoes.HEAL_TICKS)
	return true

func on_tick(world: BrawlWorld, healer: BrawlEnemy) -> bool:
	if healer.state != BrawlEnemy.State.HEALING:
		return false
	if healer.state_ticks < BeatemUpContentFoes.HEAL_TICKS:
		return true
	for enemy: BrawlEnemy in world.crowd.enemies:
		if not BrawlHeal.can_be_healed(enemy):
			continue
		world.events.cue("heal", enemy, enemy.spec.name, enemy.spec.hp - enemy.hp)
		enemy.hp = enemy.spec.hp
	healer.trait_rest_ticks = BeatemUpContentFoes.HEAL_REST_TICKS
	healer.enter(BrawlEnemy.State.WAITING)
	return true

func bot_bias_px(_enemy: BrawlEnemy, _way: int) -> float:
	return BeatemUpContentFoes.HEAL_BOT_BIAS_PX
