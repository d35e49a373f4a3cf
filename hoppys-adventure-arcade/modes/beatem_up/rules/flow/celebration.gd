# Generated from ts-src/modes/beatem_up/rules/flow/celebration.ts. Edit that file, not this one. [55e5987d]

## The automatic Force Merge on the final boss, and the cheer that follows it.
@tool
extends RefCounted
class_name BrawlCelebration

static func force_merge(world: BrawlWorld, clock: int) -> void:
	var boss: BrawlBossBase = world.crowd.boss
	if boss == null:
		return
	world.crowd.step_idle_boss()
	for player: BrawlPlayer in world.players:
		BrawlCelebration.leap_at(world, player, boss, clock)
	if clock != BeatemUpContentCatalog.FORCE_MERGE_IMPACT_TICK:
		return
	boss.set_pose(BrawlBossBase.Pose.RESOLVED)
	world.events.cue("merge", boss)
	world.seats[boss.attacker_seat if boss.attacker_seat >= 0 else Js.index(boss.attacker_seat)].score.award(world, boss, boss.spec.bonus)

static func cheer(world: BrawlWorld) -> void:
	world.crowd.step_idle_boss()
	for player: BrawlPlayer in world.players:
		player.hold(BrawlPlayer.State.CHEER)
		player.z = move_toward(player.z, 0.0, BeatemUpContentFoes.SINK_SPEED)

static func leap_at(world: BrawlWorld, player: BrawlPlayer, boss: BrawlBossBase, clock: int) -> void:
	player.hold(BrawlPlayer.State.FORCE_MERGE)
	if clock <= BeatemUpContentCatalog.FORCE_MERGE_LEAP_TICK:
		var side: int = player.side_of(boss)
		var has_room: bool = world.camera.shows(boss.x - side * BeatemUpContentCatalog.FORCE_MERGE_GAP_PX, BeatemUpContentCatalog.WALL_MARGIN_PX)
		player.facing = side if has_room else -side
		player.z = BrawlArc.arrive(player.z, 0.0, BeatemUpContentCatalog.FORCE_MERGE_LEAP_TICK - clock + 1)
		return
	var to_impact: int = BeatemUpContentCatalog.FORCE_MERGE_IMPACT_TICK - clock + 1
	if to_impact <= 0:
		return
	# A partner lands a step further out and nearer, so that neither hides the other.
	var step_px: float = player.seat * BeatemUpContentFoes.SPACING_X_PX
	var goal_x: float = boss.x - player.facing * (BeatemUpContentCatalog.FORCE_MERGE_GAP_PX + step_px)
	player.x = BrawlArc.arrive(player.x, goal_x, to_impact)
	player.y = BrawlArc.arrive(player.y, minf(BeatemUpContentCatalog.DEPTH_PX, boss.y + 1.0 + step_px), to_impact)
	if clock > BeatemUpContentCatalog.FORCE_MERGE_DIVE_TICK:
		player.z = BrawlArc.arrive(player.z, 0.0, to_impact)
		return
	# The first half of an arc: the dive starts from its peak.
	var rise_ticks: int = BeatemUpContentCatalog.FORCE_MERGE_DIVE_TICK - BeatemUpContentCatalog.FORCE_MERGE_LEAP_TICK
	player.z = BrawlArc.height(
		clock - BeatemUpContentCatalog.FORCE_MERGE_LEAP_TICK,
		2 * rise_ticks,
		BeatemUpContentCatalog.FORCE_MERGE_HEIGHT_PX,
	)
