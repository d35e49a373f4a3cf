# Generated from ts-src/modes/beatem_up/rules/foes/crowd_ai.ts. Edit that file, not this one. [c4ce7034]

## Keeps a crowd fair: enemies take turns to attack, spread to both sides of Hoppy, and do not overlap.
@tool
extends RefCounted
class_name BrawlCrowdAi

## Gives a turn to the enemy that has waited longest. A boss always uses one of the turns.
static func assign_turn(world: BrawlWorld) -> void:
	var free_turns: int = world.difficulty.attackers + world.players.size() - 1
	if world.crowd.boss != null:
		free_turns = maxi(1, free_turns - 1)
	for enemy: BrawlEnemy in world.crowd.enemies:
		if enemy.state != BrawlEnemy.State.WAITING and enemy.has_turn():
			free_turns -= 1
	if free_turns <= 0:
		return
	var next: BrawlEnemy = null
	for enemy: BrawlEnemy in world.crowd.enemies:
		if enemy.state != BrawlEnemy.State.WAITING or enemy.rest_ticks > 0 or not world.camera.shows(enemy.x, 0.0):
			continue
		if next == null or enemy.rest_ticks < next.rest_ticks:
			next = enemy
	if next == null:
		return
	next.side = world.nearest_player(next).side_of(next)
	next.enter(BrawlEnemy.State.CLOSING_IN)

## Sends one waiting enemy to Hoppy's other side when its own is crowded. A flanker goes sooner.
static func surround(world: BrawlWorld) -> void:
	var imbalance: int = 0
	for enemy: BrawlEnemy in world.crowd.enemies:
		if enemy.hp > 0:
			imbalance += enemy.side
	var excess: int = absi(imbalance) - BeatemUpContentFoes.SIDE_IMBALANCE
	if excess <= 0:
		return
	var crowded_side: int = -1 if imbalance < 0 else 1
	var far_edge_x: float = world.camera.edge(-crowded_side, 0.0)
	for enemy: BrawlEnemy in world.crowd.enemies:
		if enemy.side != crowded_side or enemy.state != BrawlEnemy.State.WAITING:
			continue
		if excess == 1 and not enemy.flanks():
			continue
		if absf(far_edge_x - world.nearest_player(enemy).x) < 2.0 * BeatemUpContentFoes.SIDE_SPACE_PX:
			continue
		enemy.side = -enemy.side
		return

static func keep_apart(world: BrawlWorld) -> void:
	var earlier: Array[BrawlEnemy] = []
	for first: BrawlEnemy in world.crowd.enemies:
		if first.state >= BrawlEnemy.State.GRABBED and first.state != BrawlEnemy.State.RISING:
			continue
		var first_x: float = first.x
		for second: BrawlEnemy in earlier:
			# Not `is_near`, which would cost a call for each pair.
			if absf(second.x - first_x) > BeatemUpContentFoes.SPACING_X_PX:
				continue
			if absf(second.y - first.y) >= BeatemUpContentFoes.SPACING_Y_PX:
				continue
			var is_first_below: bool = first.y < BeatemUpContentCatalog.DEPTH_PX * 0.5 if first.y == second.y else first.y > second.y
			BrawlCrowdAi.step_aside(world, first, second, 1 if is_first_below else -1)
			BrawlCrowdAi.step_aside(world, second, first, -1 if is_first_below else 1)
			first_x = first.x
		earlier.append(first)

## Enemies separate across the lanes, so that they can still pass each other. An attacker is not moved.
static func step_aside(world: BrawlWorld, enemy: BrawlEnemy, other: BrawlEnemy, way: int) -> void:
	var from_y: float = enemy.y
	var overlap_px: float = minf(BeatemUpContentFoes.SEPARATION_SPEED, BeatemUpContentFoes.SPACING_Y_PX - absf(from_y - other.y))
	if overlap_px <= 0.0 or enemy.is_attacking():
		return
	world.terrain.slide(enemy, 0.0, way * overlap_px)
	# An enemy that the kerb or a prop has stopped steps along the street instead.
	if enemy.y == from_y:
		world.terrain.slide_within(world, enemy, (way if enemy.x == other.x else other.side_of(enemy)) * overlap_px, 0.0)
