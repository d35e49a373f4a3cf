# Generated from ts-src/modes/beatem_up/rules/traits/defence.ts. Edit that file, not this one. [0a601527]

## The traits that turn a blow aside: `guard`, `parry` and `dodge`.
extends RefCounted
class_name BrawlDefence

static func turns_aside(world: BrawlWorld, enemy: BrawlEnemy, move: Dictionary, way: int) -> bool:
	if BrawlDefence.is_guarding(enemy):
		if BrawlMoves.BREAKS_GUARD.has(move.name):
			return false
		enemy.block(world, "guard")
		return true
	if move.step == 0:
		return false
	if not BrawlDefence.is_parrying(enemy, way):
		return BrawlDefence.dodge(world, enemy)
	# It answers at once, and is open from then until it has recovered.
	enemy.rest_ticks = mini(enemy.rest_ticks, 0)
	enemy.block(world, "parry")
	return true

static func is_guarding(enemy: BrawlEnemy) -> bool:
	return enemy.is_armored and enemy.has_trait("guard")

## `way` is the way that the blow would push it.
static func is_parrying(enemy: BrawlEnemy, way: int) -> bool:
	return enemy.is_on_the_move() and enemy.facing != way and enemy.has_trait("parry")

static func dodge(world: BrawlWorld, enemy: BrawlEnemy) -> bool:
	if not enemy.is_on_the_move() or enemy.trait_rest_ticks > 0 or not enemy.has_trait("dodge"):
		return false
	if not world.dice.chance(BeatemUpContentFoes.DODGE_ODDS):
		return false
	enemy.enter(BrawlEnemy.State.DODGING)
	enemy.trait_rest_ticks = BeatemUpContentFoes.DODGE_REST_TICKS
	enemy.tumble.speed_y = BeatemUpContentFoes.DODGE_SPEED if enemy.y < BeatemUpContentCatalog.DEPTH_PX * 0.5 else -BeatemUpContentFoes.DODGE_SPEED
	world.events.cue("evade", enemy)
	return true
