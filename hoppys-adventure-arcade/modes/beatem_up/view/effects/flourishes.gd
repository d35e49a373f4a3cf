# Generated from ts-src/modes/beatem_up/view/effects/flourishes.ts. Edit that file, not this one. [fb5f12d4]

## Effects that go on for as long as something does: running dust, after-images, a boss blowing up, confetti.
extends RefCounted
class_name BrawlFlourishes

const STRIDE_TICKS: int = 13
const GHOST_GAP_TICKS: int = 4
const CURE_GAP_TICKS: int = 5
const CURE_TICKS: int = 22
const BLAST_GAP_TICKS: int = 11
const BLASTS_TICKS: int = 60
const CANNON_GAP_TICKS: int = 80
const CANNON_PIECES: int = 26

static func add(stage: BrawlStage, world: BrawlWorld) -> void:
	if world.hit_stop_ticks > 0:
		return
	var flow: BrawlStageFlow = world.flow
	for player: BrawlPlayer in world.players:
		if stage.visible:
			BrawlFlourishes.trail_hero(stage, world, player)
	if stage.visible:
		BrawlWeather.add(stage, world)
	if flow.is_fighting():
		BrawlFlourishes.trail_foes(stage, world)
	elif flow.phase == BrawlStageFlow.Phase.CELEBRATION:
		BrawlFlourishes.celebrate(stage, flow.clock)
	elif flow.phase == BrawlStageFlow.Phase.BOSS_DOWN:
		BrawlFlourishes.blow_up(stage, world)

static func trail_hero(stage: BrawlStage, world: BrawlWorld, player: BrawlPlayer) -> void:
	var hero: BrawlHeroView = stage.heroes[player.seat]
	var clip: String = hero.pose.clip
	if (clip == "run" or clip == "dash") and world.tick % BrawlFlourishes.STRIDE_TICKS == 0:
		stage.effects.scuff("dust", BrawlLens.point(player.x - player.facing * 14.0, player.y), 0.8, player.facing)
	if clip == "special" and world.tick % 8 == 0:
		stage.effects.scuff("landing", hero.position, 2.6)
	var is_boosted: bool = clip == "run" and player.statuses.speed_share() > 1.0
	var is_flying: bool = clip == "force_merge" and player.z > 0.0
	var is_fast: bool = is_boosted or is_flying or clip == "dash" or clip == "dash_attack" or clip == "dodge"
	if is_fast and world.tick % BrawlFlourishes.GHOST_GAP_TICKS == 0:
		stage.effects.ghost(hero, BrawlPalette.CYAN)

static func trail_foes(stage: BrawlStage, world: BrawlWorld) -> void:
	for enemy: BrawlEnemy in world.crowd.enemies:
		var is_going: bool = enemy.state == BrawlEnemy.State.DEFEATED and enemy.state_ticks == BeatemUpContentFoes.DEFEATED_TICKS - 12
		if is_going:
			stage.effects.burst("poof", BrawlLens.over(enemy, 20.0))
		elif enemy.state == BrawlEnemy.State.HEALING:
			BrawlFlourishes.send_cures(stage, world, enemy)
	if world.tick % BrawlFlourishes.GHOST_GAP_TICKS != 0:
		return
	for warning: BrawlWarning in world.threats.warnings:
		var charger: BrawlActorView = stage.actor_with_id(warning.owner_id)
		if charger == null or not warning.is_live() or warning.spec.shape != "lane":
			continue
		stage.effects.ghost(charger, BrawlPalette.PINK)
		stage.effects.scuff("dust", charger.position, 1.2, warning.facing)

## A stream from the healer to each of those whom its cast will mend.
static func send_cures(stage: BrawlStage, world: BrawlWorld, healer: BrawlEnemy) -> void:
	if healer.state_ticks % BrawlFlourishes.CURE_GAP_TICKS != 1:
		return
	for patient: BrawlEnemy in world.crowd.enemies:
		if not BrawlHeal.is_patient(patient):
			continue
		stage.effects.send(
			"cure",
			BrawlLens.over(healer, 90.0),
			BrawlLens.over(patient, 70.0),
			BrawlFlourishes.CURE_TICKS,
		)

static func blow_up(stage: BrawlStage, world: BrawlWorld) -> void:
	var boss: BrawlBossBase = world.crowd.boss
	var clock: int = world.flow.clock
	if boss == null or clock > BrawlFlourishes.BLASTS_TICKS or clock % BrawlFlourishes.BLAST_GAP_TICKS != 0:
		return
	var dice: RandomNumberGenerator = stage.effects.dice
	var at: Vector2 = BrawlLens.point(boss.x + dice.randf_range(-45.0, 45.0), boss.y, boss.z + dice.randf_range(20.0, 130.0))
	stage.effects.burst("explosion", at, 0.8)
	stage.effects.debris(at, BrawlLens.point(boss.x, boss.y).y, 3, 0)
	stage.camera.jolt(0.45)

## A steady fall from above, and a volley from each bottom corner now and then.
static func celebrate(stage: BrawlStage, clock: int) -> void:
	var dice: RandomNumberGenerator = stage.effects.dice
	var centre: Vector2 = stage.camera.position
	var half_width: float = (0.5 * BrawlLens.SCREEN_WIDTH) / stage.camera.zoom.x
	var half_height: float = (0.5 * BrawlLens.SCREEN_HEIGHT) / stage.camera.zoom.y
	if clock % 2 == 0:
		var from: Vector2 = Vector2(centre.x + dice.randf_range(-half_width, half_width), centre.y - half_height)
		stage.effects.confetti(from, Vector2(dice.randf_range(-3.0, 3.0), 2.0))
	if clock % BrawlFlourishes.CANNON_GAP_TICKS != 1:
		return
	for index: int in range(2 * BrawlFlourishes.CANNON_PIECES):
		var side: float = -1.0 if index % 2 == 0 else 1.0
		var corner: Vector2 = Vector2(centre.x + side * half_width, centre.y + half_height)
		stage.effects.confetti(corner, Vector2(-side * dice.randf_range(4.0, 24.0), dice.randf_range(-30.0, -14.0)))
