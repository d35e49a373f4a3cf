# Generated from ts-src/modes/beatem_up/rules/traits/dodge.ts. Edit that file, not this one. [fd55fb40]

## Sometimes hops out of the lane of a combo step.
@tool
extends BrawlTrait
class_name BrawlDodge

func deflects(world: BrawlWorld, enemy: BrawlEnemy, move: Dictionary, _way: int) -> bool:
	if move.step == 0 or not enemy.is_on_the_move() or enemy.trait_rest_ticks > 0:
		return false
	if not world.dice.chance(BeatemUpContentFoes.DODGE_ODDS):
		return false
	enemy.enter(BrawlEnemy.State.DODGING)
	enemy.trait_rest_ticks = BeatemUpContentFoes.DODGE_REST_TICKS
	enemy.tumble.speed_y = BeatemUpContentFoes.DODGE_SPEED if enemy.y < BeatemUpContentCatalog.DEPTH_PX * 0.5 else -BeatemUpContentFoes.DODGE_SPEED
	world.events.cue("evade", enemy)
	return true
