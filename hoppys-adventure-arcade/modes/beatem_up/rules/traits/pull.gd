# Generated from ts-src/modes/beatem_up/rules/traits/pull.ts. Edit that file, not this one. [0fe80cb4]

## While it winds up, drags the players in its lane toward its warning, more slowly than they walk.
@tool
extends BrawlTrait
class_name BrawlPull

func on_wind_up(world: BrawlWorld, enemy: BrawlEnemy, warning: BrawlWarning) -> void:
	for player: BrawlPlayer in world.players:
		if player.hp <= 0 or (player.x - warning.x) * enemy.facing <= 0.0:
			continue
		if not player.is_near(enemy, BeatemUpContentFoes.PULL_REACH_PX, warning.spec.half_depth_px):
			continue
		world.terrain.slide(player, -enemy.facing * BeatemUpContentFoes.PULL_SPEED, 0.0)
		player.x = BrawlTeam.tethered(world, player, player.x)
