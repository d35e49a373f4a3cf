# Generated from ts-src/modes/beatem_up/rules/traits/volatile.ts. Edit that file, not this one. [cdff83b6]

## Where it lands defeated, lies `PRIMED` while its attack goes off once more. That blast hurts other enemies too.
@tool
extends BrawlTrait
class_name BrawlVolatile

func on_spawn(enemy: BrawlEnemy) -> void:
	enemy.is_volatile = true

func holds_wave(enemy: BrawlEnemy) -> bool:
	return enemy.is_volatile

func on_fall(world: BrawlWorld, enemy: BrawlEnemy) -> bool:
	var warning: BrawlWarning = world.threats.warn(world, enemy.spec.attack, enemy.x, enemy.y, enemy.facing)
	if warning != null:
		warning.owner_id = enemy.id
	enemy.enter(BrawlEnemy.State.PRIMED)
	return true

func on_tick(world: BrawlWorld, enemy: BrawlEnemy) -> bool:
	if enemy.state != BrawlEnemy.State.PRIMED:
		return false
	var warning: BrawlWarning = world.threats.owned_by(enemy.id)
	if warning != null and not warning.is_live():
		return true
	enemy.is_volatile = false
	enemy.enter(BrawlEnemy.State.DEFEATED)
	var blast: Dictionary = BrawlMoves.SHARED[BrawlMoves.BLAST]
	if warning != null:
		BrawlStrike.sweep(world, world.seats[enemy.attacker_seat if enemy.attacker_seat >= 0 else Js.index(enemy.attacker_seat)], enemy, blast, [])
	return true
