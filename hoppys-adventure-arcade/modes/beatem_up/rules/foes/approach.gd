# Generated from ts-src/modes/beatem_up/rules/foes/approach.ts. Edit that file, not this one. [c6c2950b]

## Where an enemy walks: to a waiting place around Hoppy or, when it has a turn, to where it can strike.
extends RefCounted
class_name BrawlApproach

static func step(world: BrawlWorld, enemy: BrawlEnemy) -> void:
	var target: BrawlPlayer = world.nearest_player(enemy)
	enemy.facing = enemy.side_of(target)
	if absf(world.camera.edge(enemy.side, 0.0) - target.x) < BeatemUpContentFoes.SIDE_SPACE_PX:
		enemy.side = -enemy.side
	if enemy.state == BrawlEnemy.State.CLOSING_IN:
		BrawlApproach.close_in(world, enemy, target)
	else:
		BrawlApproach.wait(world, enemy, target)

static func wait(world: BrawlWorld, enemy: BrawlEnemy, target: BrawlPlayer) -> void:
	for behaviour: BrawlTrait in enemy.traits:
		if behaviour.on_wait(world, enemy):
			return
	var place: int = world.crowd.place_in_line(enemy)
	var goal_x: float = target.x + enemy.side * (enemy.spec.standoff_px + place * BeatemUpContentFoes.WAITING_ROW_PX)
	var lane_px: float = BeatemUpContentFoes.WAITING_LANES_PX[Js.index(place % BeatemUpContentFoes.WAITING_LANES_PX.size())] * enemy.side
	# A lane beyond the kerb is mirrored, so that those who wait do not pile up along it.
	var is_on_street: bool = target.y + lane_px >= 0.0 and target.y + lane_px <= BeatemUpContentCatalog.DEPTH_PX
	var goal_y: float = target.y + (lane_px if is_on_street else -1.5 * lane_px)
	var is_backing_off: bool = (goal_x - enemy.x) * enemy.facing < 0.0
	BrawlApproach.walk(world, enemy, goal_x, goal_y, BeatemUpContentFoes.WAITING_PACE if is_backing_off else 1.0)

static func close_in(world: BrawlWorld, enemy: BrawlEnemy, target: BrawlPlayer) -> void:
	if BrawlApproach.can_strike(world, enemy, target):
		enemy.is_walking = false
		if world.crowd.wind_up_delay_ticks == 0:
			BrawlEnemyAttack.wind_up(world, enemy, target)
	elif enemy.state_ticks >= BeatemUpContentFoes.TURN_TICKS:
		enemy.rest_ticks = 0
		enemy.enter(BrawlEnemy.State.WAITING)
	else:
		# The goal is a little inside the enemy's range, so that Hoppy's small steps do not undo the approach.
		var goal_x: float = target.x + enemy.side * (enemy.spec.strike_px - BeatemUpContentFoes.AIM_SLACK_PX)
		# If a prop stands on the goal, the enemy walks to Hoppy himself, whose spot can always be reached.
		var is_taken: bool = world.terrain.prop_at(world.camera.within(goal_x, BeatemUpContentCatalog.WALL_MARGIN_PX), target.y) != null
		BrawlApproach.walk(world, enemy, target.x if is_taken else goal_x, target.y, 1.0)

static func can_strike(world: BrawlWorld, enemy: BrawlEnemy, target: BrawlPlayer) -> bool:
	if not world.camera.shows(enemy.x, BeatemUpContentFoes.IN_VIEW_PX) or world.encounter.within(enemy.x) != enemy.x:
		return false
	var lane_px: float = BeatemUpContentCatalog.DEPTH_PX if enemy.spec.aim == "lob" else BeatemUpContentFoes.AIM_SLACK_PX
	return enemy.is_near(target, enemy.spec.strike_px, lane_px)

## One step toward a goal, round any prop. `pace` multiplies the row's speed.
static func walk(world: BrawlWorld, enemy: BrawlEnemy, goal_x: float, goal_y: float, pace: float) -> void:
	var speed: float = enemy.spec.speed * pace
	var off_x: float = world.camera.within(goal_x, BeatemUpContentCatalog.WALL_MARGIN_PX) - enemy.x
	var off_y: float = clampf(goal_y, 0.0, BeatemUpContentCatalog.DEPTH_PX) - enemy.y
	# A waiting enemy lets Hoppy drift a little before it follows, or it would shuffle at his every step.
	var is_resting: bool = not enemy.is_walking and enemy.state == BrawlEnemy.State.WAITING
	var slack_px: float = BeatemUpContentFoes.SPACING_Y_PX if is_resting else speed
	enemy.is_walking = absf(off_x) > slack_px or absf(off_y) > slack_px
	var terrain: BrawlTerrain = world.terrain
	if not enemy.is_walking:
		terrain.slide(enemy, 0.0, 0.0)
		return
	if not terrain.is_open_around(enemy):
		var detour: Dictionary = terrain.detour(enemy, off_x, off_y)
		off_x = detour.x
		off_y = detour.y
	terrain.slide_within(
		world,
		enemy,
		clampf(off_x, -speed, speed),
		clampf(off_y, -speed, speed) * BeatemUpContentFoes.LANE_PACE,
	)
