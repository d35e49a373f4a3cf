# Generated from ts-src/modes/beatem_up/rules/foes/enemy_fall.ts. Edit that file, not this one. [6fa3b274]

## An enemy that is off its feet: airborne, lying, rising or defeated. It cannot be hit from landing until it has risen.
@tool
extends RefCounted
class_name BrawlEnemyFall

static func step(world: BrawlWorld, enemy: BrawlEnemy) -> void:
	match enemy.state:
		BrawlEnemy.State.AIRBORNE:
			if enemy.tumble.fly(world, enemy):
				BrawlEnemyFall.land(world, enemy)
			return
		BrawlEnemy.State.DOWNED:
			if enemy.state_ticks >= BeatemUpContentFoes.DOWNED_TICKS:
				enemy.enter(BrawlEnemy.State.RISING)
			return
		BrawlEnemy.State.RISING:
			world.terrain.slide(enemy, 0.0, 0.0)
			if enemy.state_ticks >= BeatemUpContentFoes.RISING_TICKS:
				enemy.enter(BrawlEnemy.State.WAITING)
			return

static func is_gone(enemy: BrawlEnemy) -> bool:
	return enemy.state == BrawlEnemy.State.DEFEATED and enemy.state_ticks >= BeatemUpContentFoes.DEFEATED_TICKS

static func defeat(world: BrawlWorld, enemy: BrawlEnemy, player: BrawlPlayer) -> void:
	if enemy.traits.any(func(behaviour: BrawlTrait) -> bool: return behaviour.postpones_defeat(enemy)):
		return
	world.events.cue("defeat", enemy, enemy.spec.name)
	if world.crowd.gives_points(enemy):
		player.score.award(world, enemy, Js.product(enemy.spec.points, player.score.multiplier()))
	if not (enemy.spec.splits_into as Array).is_empty():
		BrawlEnemyFall.split(world, enemy)
	elif player.hp < world.difficulty.hearts and world.dice.chance(world.difficulty.coffee_odds):
		world.loot.toss(world, BeatemUpContentItems.COFFEE, enemy, enemy.facing)

static func land(world: BrawlWorld, enemy: BrawlEnemy) -> void:
	enemy.tumble.stop()
	if enemy.hp > 0:
		enemy.enter(BrawlEnemy.State.DOWNED)
	elif not JsArray.some(enemy.traits, func(behaviour: BrawlTrait) -> bool: return behaviour.on_fall(world, enemy)):
		enemy.enter(BrawlEnemy.State.DEFEATED)
	world.events.cue("land", enemy, enemy.spec.name)

## The copies start by rising, in lanes of their own, so that the same swing does not hit them too.
static func split(world: BrawlWorld, enemy: BrawlEnemy) -> void:
	world.events.cue("split", enemy, enemy.spec.name)
	var offset_px: float = BeatemUpContentFoes.SPLIT_OFFSET_PX
	var lane_y: float = clampf(enemy.y, offset_px, BeatemUpContentCatalog.DEPTH_PX - offset_px) - offset_px
	for spec: Dictionary in enemy.spec.splits_into:
		var copy: BrawlEnemy = world.crowd.spawn(
			world,
			spec,
			world.encounter.within(enemy.x),
			minf(BeatemUpContentCatalog.DEPTH_PX, lane_y),
		)
		if copy != null:
			copy.enter(BrawlEnemy.State.RISING)
		lane_y += 2.0 * offset_px
