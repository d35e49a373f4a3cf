# Generated from ts-src/modes/beatem_up/rules/traits/fly.ts. Edit that file, not this one. [048a98c3]

## Hovers where only a jump kick or a thrown weapon reaches. A hit brings it down, and it climbs back slowly.
@tool
extends BrawlTrait
class_name BrawlFly

func on_spawn(enemy: BrawlEnemy) -> void:
	enemy.z = BeatemUpContentFoes.HOVER_PX

func on_tick(_world: BrawlWorld, enemy: BrawlEnemy) -> bool:
	var is_dazed: bool = enemy.state == BrawlEnemy.State.STAGGERED or enemy.state == BrawlEnemy.State.STUNNED
	if is_dazed:
		enemy.z = move_toward(enemy.z, 0.0, BeatemUpContentFoes.SINK_SPEED)
	elif enemy.is_standing():
		enemy.z = move_toward(enemy.z, BeatemUpContentFoes.HOVER_PX, BeatemUpContentFoes.CLIMB_SPEED)
	return false
