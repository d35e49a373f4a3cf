# Generated from ts-src/modes/beatem_up/rules/bosses/boss_moves.ts. Edit that file, not this one. [e1f3edb0]

## The steps that a boss's routine is made of. Each is called once a tick, and returns true when it is over.
@tool
extends RefCounted
class_name BrawlBossMoves

static func play(world: BrawlWorld, boss: BrawlBossBase, step: Dictionary) -> bool:
	match step.move:
		"pursue":
			return BrawlBossMoves.pursue(world, boss, step)
		"hover":
			return BrawlBossMoves.hover(world, boss, step)
		"bombard":
			return BrawlBossAttacks.bombard(world, boss, step)
		"line_up":
			return BrawlBossMoves.line_up(world, boss, step)
		"flank":
			return BrawlBossMoves.flank(world, boss, step)
		"summon":
			return BrawlBossMoves.summon(world, boss, step)
		"expose":
			return BrawlBossMoves.expose(world, boss, step)
		"rest":
			boss.set_pose(BrawlBossBase.Pose.IDLE)
			return boss.clock >= step.ticks
		_:
			return BrawlBossAttacks.play(world, boss, step)

## Summons only the adds that are missing, so their number is bounded.
static func call_adds(world: BrawlWorld, boss: BrawlBossBase) -> void:
	for index: int in range(world.crowd.living_count(), (boss.spec.adds as Array).size()):
		world.crowd.call_in(world, boss.spec.adds[index if index >= 0 else Js.index(index)], 1 if index % 2 == 0 else -1)
	boss.summons += 1
	world.events.cue("summon", boss, boss.spec.name)

static func walk(world: BrawlWorld, boss: BrawlBossBase, goal_x: float, goal_y: float, speed: float) -> void:
	var next_x: float = move_toward(boss.x, world.encounter.within(goal_x), speed)
	var next_y: float = move_toward(boss.y, goal_y, speed * BeatemUpContentFoes.LANE_PACE)
	boss.set_pose(BrawlBossBase.Pose.IDLE if next_x == boss.x and next_y == boss.y else BrawlBossBase.Pose.MOVE)
	boss.place(next_x, next_y)
	boss.facing = boss.side_of(world.nearest_player(boss))

static func pursue(world: BrawlWorld, boss: BrawlBossBase, step: Dictionary) -> bool:
	var target: BrawlPlayer = world.nearest_player(boss)
	var gap_px: float = minf(BeatemUpContentFoes.BOSS_PURSUIT_GAP_PX, absf(boss.x - target.x))
	BrawlBossMoves.walk(world, boss, target.x + target.side_of(boss) * gap_px, target.y, boss.phase().speed)
	return boss.clock >= step.ticks

static func hover(world: BrawlWorld, boss: BrawlBossBase, step: Dictionary) -> bool:
	var pose_ticks: int = boss.pose_ticks if boss.pose == BrawlBossBase.Pose.HOVER else 0
	var is_over: bool = BrawlBossMoves.pursue(world, boss, step)
	boss.pose = BrawlBossBase.Pose.HOVER
	boss.pose_ticks = pose_ticks
	boss.z = move_toward(boss.z, BeatemUpContentFoes.HOVER_PX, BeatemUpContentFoes.SINK_SPEED)
	return is_over

## Backs away in Hoppy's lane, to make room for a dash.
static func line_up(world: BrawlWorld, boss: BrawlBossBase, step: Dictionary) -> bool:
	var target: BrawlPlayer = world.nearest_player(boss)
	if boss.clock == 1:
		boss.goal_x = BrawlBossMoves.far_side(world, target.x, target.side_of(boss))
	BrawlBossMoves.walk(world, boss, boss.goal_x, target.y, BeatemUpContentFoes.BOSS_LINE_UP_SPEED)
	return boss.clock >= step.ticks or (boss.x == boss.goal_x and boss.y == target.y)

## Jumps over Hoppy without hurting him.
static func flank(world: BrawlWorld, boss: BrawlBossBase, step: Dictionary) -> bool:
	var target: BrawlPlayer = world.nearest_player(boss)
	if boss.clock == 1:
		boss.goal_x = BrawlBossMoves.far_side(world, target.x, boss.side_of(target))
		boss.goal_y = BeatemUpContentCatalog.DEPTH_PX * 0.5
	BrawlBossMoves.fly(boss, boss.clock, step.ticks, BeatemUpContentFoes.BOSS_FLANK_HEIGHT_PX)
	boss.facing = boss.side_of(target)
	if boss.clock < step.ticks:
		return false
	world.events.cue("boss_land", boss, boss.spec.name)
	return true

## One tick of a leap to the boss's goal.
static func fly(boss: BrawlBossBase, tick: int, ticks: int, peak_px: float) -> void:
	boss.set_pose(BrawlBossBase.Pose.LEAP)
	boss.x = BrawlArc.arrive(boss.x, boss.goal_x, ticks - tick + 1)
	boss.y = BrawlArc.arrive(boss.y, boss.goal_y, ticks - tick + 1)
	boss.z = BrawlArc.height(tick, ticks, peak_px)

static func summon(world: BrawlWorld, boss: BrawlBossBase, step: Dictionary) -> bool:
	boss.set_pose(BrawlBossBase.Pose.CAST)
	if boss.clock < step.ticks:
		return false
	BrawlBossMoves.call_adds(world, boss)
	return true

## Hoppy acts before the boss does, so the pose is dropped one tick late to give him all of the opening.
static func expose(world: BrawlWorld, boss: BrawlBossBase, step: Dictionary) -> bool:
	if boss.clock == 1:
		world.events.cue("expose", boss, boss.spec.name, step.ticks)
	var is_over: bool = boss.clock > step.ticks
	boss.set_pose(BrawlBossBase.Pose.IDLE if is_over else BrawlBossBase.Pose.EXPOSED)
	return is_over

## A spot far from Hoppy on the wanted side or, when he is near that wall, on the other.
static func far_side(world: BrawlWorld, hero_x: float, wanted: int) -> float:
	var inset_px: float = BeatemUpContentFoes.BOSS_INSET_PX
	var wanted_x: float = clampf(
		hero_x + wanted * BeatemUpContentFoes.BOSS_STANDOFF_PX,
		world.encounter.left() + inset_px,
		world.encounter.right() - inset_px,
	)
	if (wanted_x - hero_x) * wanted >= BeatemUpContentFoes.BOSS_PURSUIT_GAP_PX:
		return wanted_x
	return hero_x - wanted * BeatemUpContentFoes.BOSS_STANDOFF_PX
