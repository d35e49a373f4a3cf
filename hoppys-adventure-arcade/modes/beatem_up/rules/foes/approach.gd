# Generated from ts-src/modes/beatem_up/rules/foes/approach.ts. Edit that file, not this one. [771396b7]

## Where an enemy walks: to a waiting place around Hoppy or, when it has a turn, to where it can strike. This is the
## rules' busiest code, so it makes few calls, and reads the street's limits once. Each tick makes a new one.
@tool
extends RefCounted
class_name BrawlApproach

## The limits of `BrawlEncounter.within`.
var left_wall_x: float
var right_wall_x: float
var left_edge_x: float
var right_edge_x: float
## Null in co-op, where each enemy goes for the nearest player.
var only_player: BrawlPlayer

## No enemy's step moves the walls or the camera.
func _init(world: BrawlWorld) -> void:
	left_wall_x = world.encounter.within(-INF)
	right_wall_x = world.encounter.within(INF)
	left_edge_x = world.camera.x
	right_edge_x = world.camera.right()
	only_player = world.players[0] if world.players.size() == 1 else null

func step(world: BrawlWorld, enemy: BrawlEnemy) -> void:
	var target: BrawlPlayer = only_player if only_player != null else world.nearest_player(enemy)
	var target_x: float = target.x
	var ahead_px: float = target_x - enemy.x
	if ahead_px != 0.0:
		enemy.facing = 1 if ahead_px > 0.0 else -1
	var edge_x: float = left_edge_x if enemy.side < 0 else right_edge_x
	if absf(edge_x - target_x) < BeatemUpContentFoes.SIDE_SPACE_PX:
		enemy.side = -enemy.side
	if enemy.state == BrawlEnemy.State.CLOSING_IN:
		self.close_in(world, enemy, target)
		return
	for behaviour: BrawlTrait in enemy.traits:
		if behaviour.on_wait(world, enemy):
			return

	# Those who wait on one side stand in the order of their arrival.
	var side: int = enemy.side
	var place: int = 0
	for other: BrawlEnemy in world.crowd.enemies:
		if other == enemy:
			break
		if other.side == side and other.hp > 0:
			place += 1
	var goal_x: float = target_x + side * (enemy.spec.standoff_px + place * BeatemUpContentFoes.WAITING_ROW_PX)
	var lane: int = place % BeatemUpContentFoes.WAITING_LANES_PX.size()
	var lane_px: float = BeatemUpContentFoes.WAITING_LANES_PX[lane] * side
	var goal_y: float = target.y + lane_px
	# A lane beyond the kerb is mirrored, so that those who wait do not pile up along it.
	if goal_y < 0.0 or goal_y > BeatemUpContentCatalog.DEPTH_PX:
		goal_y = target.y - 1.5 * lane_px
	var is_backing_off: bool = (goal_x - enemy.x) * enemy.facing < 0.0
	self.walk(world, enemy, goal_x, goal_y, BeatemUpContentFoes.WAITING_PACE if is_backing_off else 1.0)

## One step toward a goal, round any prop. `pace` multiplies the row's speed.
func walk(world: BrawlWorld, enemy: BrawlEnemy, goal_x: float, goal_y: float, pace: float) -> void:
	var speed: float = enemy.spec.speed * pace
	var from_x: float = enemy.x
	var from_y: float = enemy.y
	var margin_px: float = BeatemUpContentCatalog.WALL_MARGIN_PX
	var off_x: float = clampf(goal_x, left_edge_x + margin_px, right_edge_x - margin_px) - from_x
	var off_y: float = clampf(goal_y, 0.0, BeatemUpContentCatalog.DEPTH_PX) - from_y
	# A waiting enemy lets Hoppy drift a little before it follows, or it would shuffle at his every step.
	var is_resting: bool = not enemy.is_walking and enemy.state == BrawlEnemy.State.WAITING
	var slack_px: float = BeatemUpContentFoes.SPACING_Y_PX if is_resting else speed
	var is_walking: bool = absf(off_x) > slack_px or absf(off_y) > slack_px
	var is_open: bool = world.terrain.is_open_around(from_x, from_y, speed)
	enemy.is_walking = is_walking
	if not is_walking:
		if not is_open:
			world.terrain.slide(enemy, 0.0, 0.0)
		return
	if not is_open:
		var detour: Dictionary = world.terrain.detour(enemy, off_x, off_y)
		off_x = detour.x
		off_y = detour.y
	var step_x: float = clampf(off_x, -speed, speed)
	var step_y: float = clampf(off_y, -speed, speed) * BeatemUpContentFoes.LANE_PACE
	if is_open and from_x + step_x >= left_wall_x and from_x + step_x <= right_wall_x:
		enemy.x = from_x + step_x
		enemy.y = clampf(from_y + step_y, 0.0, BeatemUpContentCatalog.DEPTH_PX)
	else:
		world.terrain.slide_within(world, enemy, step_x, step_y)

func close_in(world: BrawlWorld, enemy: BrawlEnemy, target: BrawlPlayer) -> void:
	if self.can_strike(world, enemy, target):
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
		self.walk(world, enemy, target.x if is_taken else goal_x, target.y, 1.0)

func can_strike(world: BrawlWorld, enemy: BrawlEnemy, target: BrawlPlayer) -> bool:
	var lane_px: float = BeatemUpContentCatalog.DEPTH_PX if enemy.spec.aim == "lob" else BeatemUpContentFoes.AIM_SLACK_PX
	if not enemy.is_near(target, enemy.spec.strike_px, lane_px):
		return false
	return world.camera.shows(enemy.x, BeatemUpContentFoes.IN_VIEW_PX) and enemy.x >= left_wall_x and enemy.x <= right_wall_x
