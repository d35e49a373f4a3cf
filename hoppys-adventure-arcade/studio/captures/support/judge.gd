# Generated from ts-src/studio/captures/support/judge.ts. Edit that file, not this one. [3dc0e070]

## Scores a tick as a screenshot, from the rules' state alone. Many different enemies and little overlap score best.
@tool
extends RefCounted
class_name CaptureJudge

const UNFIT: float = -1000.0
## This long after a hit, the victim's white flash is over and the spark is at its largest.
const HIT_TICKS: int = 3
## This long after the hit-stop, Hoppy is still on his contact frame, and the spark hides less.
const FOLLOW_TICKS: int = 2
const BOSS_WIDTH_PX: float = 170.0
const ACTOR_WIDTH_PX: float = 95.0
## Actors this far apart in depth do not overlap on screen.
const CLEAR_DEPTH_PX: float = 230.0

## Scores a tick on which Hoppy lands a hit.
static func hit(world: BrawlWorld) -> float:
	var hero: BrawlPlayer = world.players[0]
	var victim: BrawlBody = CaptureJudge.victim(world, hero.attack.move.hit_stop_ticks + CaptureJudge.FOLLOW_TICKS)
	if hero.state != BrawlPlayer.State.ATTACK or victim == null:
		return CaptureJudge.UNFIT
	var spacing: float = minf(1.0, absf(victim.x - hero.x) / CaptureJudge.ACTOR_WIDTH_PX)
	var is_weapon_strike: bool = hero.attack.move.weapon >= 0 and hero.gear.is_armed()
	# The sparks of a hit on several enemies hide them all.
	var extra_victims: int = hero.attack.touched_ids.size() - 1
	var style: float = 8.0 * spacing + (4.0 if is_weapon_strike else 0.0) + hero.facing - 4.0 * maxi(0, extra_victims)
	return CaptureJudge.scene(world) + style

## Scores a tick on which the boss has held a pose for at least `least_ticks`.
static func boss(world: BrawlWorld, pose: BrawlBossBase.Pose, least_ticks: int) -> float:
	var boss: BrawlBossBase = world.crowd.boss
	if boss == null or boss.pose != pose or boss.pose_ticks < least_ticks:
		return CaptureJudge.UNFIT
	if world.tick - boss.flash_tick < CaptureJudge.HIT_TICKS:
		return CaptureJudge.UNFIT
	var hero: BrawlPlayer = world.players[0]
	var is_face_off: bool = hero.facing == hero.side_of(boss) and boss.facing == boss.side_of(hero)
	var crowding: float = maxf(0.0, 1.0 - absf(hero.x - boss.x) / CaptureJudge.BOSS_WIDTH_PX)
	return CaptureJudge.scene(world) + (4.0 if is_face_off else 0.0) - 50.0 * crowding

## How much there is to draw.
static func object_count(world: BrawlWorld) -> float:
	var things: int = world.crowd.enemies.size() + world.threats.shots.size() + world.threats.warnings.size()
	return things + (0.0 if CaptureJudge.victim(world, CaptureJudge.HIT_TICKS) == null else 3.0)

static func scene(world: BrawlWorld) -> float:
	var hero: BrawlPlayer = world.players[0]
	# Hoppy flickers after being hurt.
	if hero.safe_ticks > 0 or BrawlBanner.is_title_up(world.flow):
		return CaptureJudge.UNFIT
	var penalties: float = CaptureJudge.clutter(world) + 10.0 * CaptureJudge.off_centre(world)
	return CaptureJudge.variety(world) + CaptureJudge.danger(world) - penalties

## 0 with Hoppy in the middle of the screen, and 1 with him at its edge.
static func off_centre(world: BrawlWorld) -> float:
	return absf(world.players[0].x - world.camera.centre()) / (0.5 * BeatemUpContentCatalog.SCREEN_WIDTH_PX)

## The foe that was hit exactly `ticks_ago`, if any.
static func victim(world: BrawlWorld, ticks_ago: int) -> BrawlBody:
	for foe: BrawlFoe in world.crowd.foes():
		if foe.flash_tick > 0 and world.tick - foe.flash_tick == ticks_ago:
			return foe
	return null

static func variety(world: BrawlWorld) -> float:
	var score: float = 0.0
	var boss: BrawlBossBase = world.crowd.boss
	if boss != null and world.camera.shows(boss.x, CaptureJudge.BOSS_WIDTH_PX):
		score += 16.0
	var kinds: Array[int] = []
	for enemy: BrawlEnemy in world.crowd.enemies:
		if not world.camera.shows(enemy.x, 0.7 * CaptureJudge.ACTOR_WIDTH_PX):
			continue
		var is_off_ground: bool = enemy.state == BrawlEnemy.State.GRABBED or enemy.state == BrawlEnemy.State.AIRBORNE
		if not enemy.is_standing() and not is_off_ground:
			continue
		score += 4.0 if kinds.has(enemy.row) else 7.0
		if enemy.is_attacking() or enemy.state == BrawlEnemy.State.AIRBORNE:
			score += 1.5
		kinds.append(enemy.row)
	return score

static func danger(world: BrawlWorld) -> float:
	var score: float = minf(world.threats.shots.size(), 4.0) * 0.75
	for warning: BrawlWarning in world.threats.warnings:
		if warning.is_live() or not world.camera.shows(warning.x, CaptureJudge.ACTOR_WIDTH_PX):
			continue
		score = maxf(score, 2.0 + (4.0 * warning.clock) / warning.warn_ticks)
	return score

## The penalty for actors that overlap, most of all with Hoppy, and for a speech bubble or a shield's bubble.
static func clutter(world: BrawlWorld) -> float:
	var bodies: Array[BrawlBody] = []
	for prop: BrawlProp in world.terrain.props:
		bodies.append(prop)
	var penalty: float = 0.0 if world.ally.state == BrawlAlly.State.AWAY else 3.0
	if world.players[0].statuses.has(BeatemUpContentStatuses.Status.SHIELD):
		penalty += 2.0
	for enemy: BrawlEnemy in world.crowd.enemies:
		for other: BrawlBody in bodies:
			penalty += 10.0 * CaptureJudge.overlap(enemy, other, CaptureJudge.ACTOR_WIDTH_PX)
		bodies.append(enemy)
	for other: BrawlBody in bodies:
		penalty += 14.0 * CaptureJudge.overlap(world.players[0], other, CaptureJudge.ACTOR_WIDTH_PX)
	var boss: BrawlBossBase = world.crowd.boss
	if boss == null:
		return penalty
	for other: BrawlBody in bodies:
		penalty += 6.0 * CaptureJudge.overlap(boss, other, CaptureJudge.BOSS_WIDTH_PX)
	return penalty + 20.0 * CaptureJudge.overlap(world.players[0], boss, CaptureJudge.BOSS_WIDTH_PX)

## From 0, when two actors do not overlap, to 1, when they are on the same spot.
static func overlap(one: BrawlBody, other: BrawlBody, width_px: float) -> float:
	var across: float = maxf(0.0, 1.0 - absf(one.x - other.x) / width_px)
	return across * maxf(0.0, 1.0 - absf(one.y - other.y) / CaptureJudge.CLEAR_DEPTH_PX)
