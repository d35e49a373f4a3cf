# Generated from ts-src/modes/beatem_up/rules/bosses/boss_attacks.ts. Edit that file, not this one. [7b79d2be]

## The attacks of a boss's routine. Each marks the ground, poses the boss in time with the warning, and then pauses.
@tool
extends RefCounted
class_name BrawlBossAttacks

static func play(world: BrawlWorld, boss: BrawlBossBase, step: Dictionary) -> bool:
	if boss.clock == 1 and not BrawlBossAttacks.begin(world, boss, step):
		return false
	var warning: BrawlWarning = world.threats.owned_by(boss.id)
	if warning == null:
		if boss.struck_tick == 0:
			boss.struck_tick = boss.clock
		return boss.clock - boss.struck_tick >= step.ticks
	# A boss that scrolls off screen during its wind-up cancels the attack, and starts this step again.
	var is_unseen: bool = warning.clock < warning.release_tick() and not world.camera.shows(boss.x, 0.0)
	if is_unseen:
		boss.pause(world, 0, BrawlBossBase.Pose.IDLE)
	elif step.move == "leap":
		BrawlBossAttacks.leap(world, boss, warning)
	elif step.move == "dash":
		BrawlBossAttacks.dash(boss, warning)
	else:
		boss.set_pose(BrawlBossBase.Pose.SHELTER if step.move == "shelter" else BrawlBossBase.Pose.CAST)
	return false

## Lobs at Hoppy several times, so that he has to keep moving. The lobs have no owner, so nothing cancels them.
static func bombard(world: BrawlWorld, boss: BrawlBossBase, step: Dictionary) -> bool:
	boss.set_pose(BrawlBossBase.Pose.CAST)
	var lob: int = int(float(boss.clock) / BeatemUpContentFoes.BOMBARD_GAP_TICKS)
	var is_due: bool = boss.clock % BeatemUpContentFoes.BOMBARD_GAP_TICKS == 1 and lob < BeatemUpContentFoes.BOMBARD_LOBS
	if is_due and world.camera.shows(boss.x, 0.0):
		var target: BrawlPlayer = world.player_in_turn(lob)
		boss.facing = boss.side_of(target)
		var warning: BrawlWarning = BrawlBossAttacks.mark(world, boss, step, target.x, target.y)
		if warning != null:
			warning.owner_id = 0
	return boss.clock >= step.ticks

## False while the boss is still walking into view.
static func begin(world: BrawlWorld, boss: BrawlBossBase, step: Dictionary) -> bool:
	if not world.camera.shows(boss.x, BeatemUpContentFoes.IN_VIEW_PX):
		BrawlBossMoves.walk(world, boss, world.camera.centre(), boss.y, BeatemUpContentFoes.BOSS_LINE_UP_SPEED)
		boss.clock = 0
		return false
	var target: BrawlPlayer = world.nearest_player(boss)
	boss.facing = boss.side_of(target)
	if step.move == "leap":
		BrawlBossAttacks.mark(world, boss, step, target.x, target.y)
	elif step.move == "dash":
		BrawlBossAttacks.mark(world, boss, step, boss.x, boss.y)
	elif step.move == "shelter":
		BrawlBossAttacks.mark_flanks(world, boss, step)
	else:
		BrawlBossAttacks.mark_lanes(world, boss, step, target.y)
	return true

static func mark(world: BrawlWorld, boss: BrawlBossBase, step: Dictionary, at_x: float, at_y: float) -> BrawlWarning:
	var warning: BrawlWarning = world.threats.warn(world, step.threat, at_x, at_y, boss.facing, boss.wind_up_share)
	if warning == null:
		return null
	warning.owner_id = boss.id
	warning.from_x = boss.x
	warning.from_y = boss.y
	warning.limit_sweep(absf(world.encounter.within(boss.x + boss.facing * world.encounter.width()) - boss.x))
	boss.goal_x = at_x
	boss.goal_y = at_y
	return warning

## Marks the street on both sides of the boss, which leaves a safe spot at its feet.
static func mark_flanks(world: BrawlWorld, boss: BrawlBossBase, step: Dictionary) -> void:
	var offset_px: float = BeatemUpContentFoes.SHELTER_PX + step.threat.half_width_px
	for side: int in [-1, 1]:
		BrawlBossAttacks.mark(world, boss, step, boss.x + side * offset_px, BeatemUpContentCatalog.DEPTH_PX * 0.5)

## A volley takes every other lane, Hoppy's among them. A storm takes all but one, at most two from his.
static func mark_lanes(world: BrawlWorld, boss: BrawlBossBase, step: Dictionary, hero_y: float) -> void:
	var lanes: int = BeatemUpContentFoes.BOSS_LANES
	var lane_px: float = BeatemUpContentCatalog.DEPTH_PX / lanes
	var hero_lane: int = mini(Js.floor(hero_y / lane_px), lanes - 1)
	var safe_lane: int = hero_lane + world.dice.roll(1, 2) * (1 if Js.product(2, hero_lane) < lanes - 1 else -1)
	for lane: int in range(lanes):
		var is_safe: bool = lane == safe_lane if step.move == "storm" else (lane + hero_lane) % 2 == 1
		if not is_safe:
			BrawlBossAttacks.mark(world, boss, step, boss.x, (lane + 0.5) * lane_px)

## The boss leaps to the marked spot wherever Hoppy goes, and lands on the tick that the warning fires.
static func leap(world: BrawlWorld, boss: BrawlBossBase, warning: BrawlWarning) -> void:
	# Warnings step after bosses, so the mark is one tick behind.
	var flight_tick: int = warning.clock + 1 - warning.release_tick()
	var flight_ticks: int = warning.spec.flight_ticks
	if flight_tick <= 0:
		boss.set_pose(BrawlBossBase.Pose.WIND_UP)
	elif flight_tick <= flight_ticks:
		BrawlBossMoves.fly(boss, flight_tick, flight_ticks, BeatemUpContentFoes.BOSS_LEAP_HEIGHT_PX)
	if flight_tick != flight_ticks:
		return
	boss.set_pose(BrawlBossBase.Pose.LANDED)
	world.events.cue("boss_land", boss, boss.spec.name)

static func dash(boss: BrawlBossBase, warning: BrawlWarning) -> void:
	boss.set_pose(BrawlBossBase.Pose.DASH if warning.is_live() else BrawlBossBase.Pose.DASH_WIND_UP)
	boss.x = warning.live_x()
