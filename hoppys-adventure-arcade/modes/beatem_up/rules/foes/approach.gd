# Generated from ts-src/modes/beatem_up/rules/foes/approach.ts. Edit that file, not this one. [85170e73]

## Where an enemy walks: to a waiting place around Hoppy or, when it has a turn, to where it can strike.
extends RefCounted
class_name BrawlApproach

static func step(world: BrawlWorld, enemy: BrawlEnemy) -> void:
	var target: BrawlPlayer = world.nearest_player(enemy)
	enemy.facing = enemy.side_of(target)
	if absf(world.camera.edge(enemy.side, 0.0) - target.x) < BeatemUpContentFoes.ELBOW_ROOM_PX:
		enemy.side = -enemy.side
	if enemy.state == BrawlEnemy.State.CLOSING_IN:
		BrawlApproach.close_in(world, enemy, target)
	elif not BrawlApproach.run_errand(world, enemy):
		BrawlApproach.wait(world, enemy, target)

## True when a trait gives it something better to do than wait.
static func run_errand(world: BrawlWorld, enemy: BrawlEnemy) -> bool:
	if enemy.has_trait("heal"):
		return BrawlHealing.begin(world, enemy)
	var prize: BrawlPickup = BrawlThieving.prize(world, enemy) if enemy.has_trait("steal") else null
	if prize == null:
		return false
	enemy.facing = enemy.side_of(prize)
	BrawlApproach.walk(world, enemy, prize.x, prize.y, 1.0)
	BrawlThieving.snatch(world, enemy, prize)
	return true

static func wait(world: BrawlWorld, enemy: BrawlEnemy, target: BrawlPlayer) -> void:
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
		if world.crowd.quiet_ticks == 0:
			BrawlEnemyAttack.wind_up(world, enemy, target)
	elif enemy.state_ticks >= BeatemUpContentFoes.TURN_TICKS:
		enemy.rest_ticks = 0
		enemy.enter(BrawlEnemy.State.WAITING)
	else:
		# It aims a little inside its range, so that Hoppy's small steps do not undo the approach.
		var goal_x: float = target.x + enemy.side * (enemy.spec.strike_px - BeatemUpContentFoes.AIM_SLACK_PX)
		# Where a prop stands on that spot, it comes right up to him: he is always somewhere that can be reached.
		var is_taken: bool = world.terrain.prop_at(world.camera.within(goal_x, BeatemUpContentCatalog.WALL_MARGIN_PX), target.y) != null
		BrawlApproach.walk(world, enemy, target.x if is_taken else goal_x, target.y, 1.0)

static func can_strike(world: BrawlWorld, enemy: BrawlEnemy, target: BrawlPlayer) -> bool:
	if not world.camera.shows(enemy.x, BeatemUpContentFoes.IN_VIEW_PX) or world.encounter.within(enemy.x) != enemy.x:
		return false
	var lane_px: float = BeatemUpContentCatalog.DEPTH_PX if enemy.spec.aim == "lob" else BeatemUpContentFoes.AIM_SLACK_PX
	return enemy.is_near(target, enemy.spec.strike_px, lane_px)

static func walk(world: BrawlWorld, enemy: BrawlEnemy, goal_x: float, goal_y: float, pace: float) -> void:
	var speed: float = enemy.spec.speed * pace
	var off_x: float = world.camera.within(goal_x, BeatemUpContentCatalog.WALL_MARGIN_PX) - enemy.x
	var off_y: float = clampf(goal_y, 0.0, BeatemUpContentCatalog.DEPTH_PX) - enemy.y
	# A waiting enemy lets Hoppy drift a little before it follows, or it would shuffle at his every step.
	var is_settled: bool = not enemy.is_walking and enemy.state == BrawlEnemy.State.WAITING
	var slack_px: float = BeatemUpContentFoes.SPACING_Y_PX if is_settled else speed
	enemy.is_walking = absf(off_x) > slack_px or absf(off_y) > slack_px
	var step_x: float = 0.0
	var step_y: float = 0.0
	if enemy.is_walking:
		var detour: Dictionary = world.terrain.detour(enemy, off_x, off_y)
		step_x = clampf(detour.x, -speed, speed)
		step_y = clampf(detour.y, -speed, speed) * BeatemUpContentFoes.LANE_PACE
	world.terrain.slide_within(world, enemy, step_x, step_y)
