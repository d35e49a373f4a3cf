# Generated from ts-src/modes/beatem_up/rules/traits/guard.ts. Edit that file, not this one. [ec3bb737]

## Armour that blocks every move until a throw, a thrown enemy or a blast breaks it.
@tool
extends BrawlArmor
class_name BrawlGuard

func deflects(world: BrawlWorld, enemy: BrawlEnemy, move: Dictionary, _way: int) -> bool:
	if not enemy.is_armored or move.breaks_guard:
		return false
	enemy.block(world, "guard")
	return true

func resists_launch(_enemy: BrawlEnemy) -> bool:
	return false

func needs_throw(enemy: BrawlEnemy) -> bool:
	return enemy.is_armored
