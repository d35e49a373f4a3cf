# Generated from ts-src/modes/beatem_up/rules/traits/last_blast.ts. Edit that file, not this one. [cfe32f05]

## The `volatile` trait: where it lands beaten, its attack goes off once more, and hurts its friends too.
extends RefCounted
class_name BrawlLastBlast

static func prime(world: BrawlWorld, enemy: BrawlEnemy) -> void:
	var warning: BrawlWarning = world.threats.warn(world, enemy.spec.threat, enemy.x, enemy.y, enemy.facing)
	if warning != null:
		warning.owner_id = enemy.id
	enemy.enter(BrawlEnemy.State.PRIMED)

static func step(world: BrawlWorld, enemy: BrawlEnemy) -> void:
	var warning: BrawlWarning = world.threats.owned_by(enemy.id)
	if warning != null and not warning.is_live():
		return
	enemy.is_volatile = false
	enemy.enter(BrawlEnemy.State.DEFEATED)
	if warning == null:
		return
	var met_ids: Array[int] = []
	BrawlStrike.sweep(world, world.seats[enemy.rival_seat if enemy.rival_seat >= 0 else Js.index(enemy.rival_seat)], enemy, BrawlMoves.SHARED[BrawlMoves.BLAST], met_ids)
