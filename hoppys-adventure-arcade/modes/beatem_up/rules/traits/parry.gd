# Generated from ts-src/modes/beatem_up/rules/traits/parry.ts. Edit that file, not this one. [10879f66]

## Blocks a combo step from the front, unless it is attacking or recovering, and then attacks as soon as it can.
@tool
extends BrawlTrait
class_name BrawlParry

static func is_ready(enemy: BrawlEnemy, way: int) -> bool:
	return enemy.is_on_the_move() and enemy.facing != way

func deflects(world: BrawlWorld, enemy: BrawlEnemy, move: Dictionary, way: int) -> bool:
	if move.step == 0 or not BrawlParry.is_ready(enemy, way):
		return false
	enemy.rest_ticks = mini(enemy.rest_ticks, 0)
	enemy.block(world, "parry")
	return true

func bot_bias_px(enemy: BrawlEnemy, way: int) -> float:
	return BeatemUpContentFoes.PARRY_BOT_BIAS_PX if BrawlParry.is_ready(enemy, way) else 0.0
