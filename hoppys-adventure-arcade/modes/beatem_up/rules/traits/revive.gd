# Generated from ts-src/modes/beatem_up/rules/traits/revive.ts. Edit that file, not this one. [2ee1c2bb]

## The first time that it loses its last HP, lies `DORMANT` and then rises with full HP.
@tool
extends BrawlTrait
class_name BrawlRevive

func on_spawn(enemy: BrawlEnemy) -> void:
	enemy.can_revive = true

func postpones_defeat(enemy: BrawlEnemy) -> bool:
	return enemy.can_revive

func holds_wave(enemy: BrawlEnemy) -> bool:
	return enemy.can_revive

func on_fall(_world: BrawlWorld, enemy: BrawlEnemy) -> bool:
	if enemy.can_revive:
		enemy.enter(BrawlEnemy.State.DORMANT)
	return enemy.can_revive

func on_tick(world: BrawlWorld, enemy: BrawlEnemy) -> bool:
	if enemy.state != BrawlEnemy.State.DORMANT or enemy.state_ticks < BeatemUpContentFoes.DORMANT_TICKS:
		return false
	enemy.can_revive = false
	enemy.hp = enemy.spec.hp
	enemy.enter(BrawlEnemy.State.RISING)
	world.events.cue("revive", enemy, enemy.spec.name, enemy.hp)
	return true
