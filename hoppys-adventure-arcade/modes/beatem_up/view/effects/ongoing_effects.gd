# Generated from ts-src/modes/beatem_up/view/effects/ongoing_effects.ts. Edit that file, not this one. [c6d65aa5]

## Effects that repeat while a state lasts: dust, after-images, weather, a boss blowing up, confetti.
extends Node
class_name BrawlOngoingEffects

const STRIDE_TICKS: int = 13
const HEEL_PX: float = 14.0
const SPIN_GAP_TICKS: int = 8
const GHOST_GAP_TICKS: int = 4
const FAST_CLIPS: Array[String] = ["dash", "dash_attack", "dodge"]
const BODY_GONE_TICK: int = BeatemUpContentFoes.DEFEATED_TICKS - 12
const CURE_GAP_TICKS: int = 5
const CURE_TICKS: int = 22
const HEALER_HEIGHT_PX: float = 90.0
const PATIENT_HEIGHT_PX: float = 70.0
const BLAST_GAP_TICKS: int = 11
const BLASTS_TICKS: int = 60
## A `Vector2` is the range of a random number. Speeds are in screen pixels a tick.
const BLAST_ASIDE_PX: Vector2 = Vector2(-45.0, 45.0)
const BLAST_HEIGHT_PX: Vector2 = Vector2(20.0, 130.0)
const CONFETTI_DRIFT: Vector2 = Vector2(-3.0, 3.0)
const CONFETTI_FALL: float = 2.0
const CANNON_GAP_TICKS: int = 80
const CANNON_PIECES: int = 26
const CANNON_SPEED_X: Vector2 = Vector2(4.0, 24.0)
const CANNON_SPEED_Y: Vector2 = Vector2(-30.0, -14.0)

@onready
var effects: BrawlEffects = self.get_node("%Effects")
@onready
var cast: BrawlCast = self.get_node("%Cast")

func show_state(world: BrawlWorld) -> void:
	if world.hit_stop_ticks > 0 or not effects.is_visible_in_tree():
		return
	var flow: BrawlStageFlow = world.flow
	for player: BrawlPlayer in world.players:
		self.trail_hero(world, player)
	BrawlWeather.show(effects, world)
	if flow.is_fighting():
		self.trail_foes(world)
	elif flow.phase == BrawlStageFlow.Phase.CELEBRATION:
		self.throw_confetti(flow.clock)
	elif flow.phase == BrawlStageFlow.Phase.BOSS_DOWN:
		self.blow_up(world.crowd.boss, flow.clock)

func trail_hero(world: BrawlWorld, player: BrawlPlayer) -> void:
	var hero: BrawlHeroView = cast.heroes[player.seat]
	var clip: String = hero.pose.clip
	if (clip == "run" or clip == "dash") and world.tick % BrawlOngoingEffects.STRIDE_TICKS == 0:
		var heel: Vector2 = BrawlLens.point(player.x - player.facing * BrawlOngoingEffects.HEEL_PX, player.y)
		effects.play_on_road(BeatemUpViewEffectTable.STRIDE, heel, player.facing)
	elif clip == "special" and world.tick % BrawlOngoingEffects.SPIN_GAP_TICKS == 0:
		effects.play_on_road(BeatemUpViewEffectTable.SPIN, hero.position)
	if world.tick % BrawlOngoingEffects.GHOST_GAP_TICKS != 0:
		return
	var is_boosted: bool = clip == "run" and player.statuses.speed_share() > 1.0
	var is_flying: bool = clip == "force_merge" and player.z > 0.0
	var is_fast: bool = is_boosted or is_flying or BrawlOngoingEffects.FAST_CLIPS.has(clip)
	if is_fast:
		effects.emit_ghost(hero, BrawlPalette.CYAN)

func trail_foes(world: BrawlWorld) -> void:
	for enemy: BrawlEnemy in world.crowd.enemies:
		var state: BrawlEnemy.State = enemy.state
		if state == BrawlEnemy.State.HEALING:
			self.emit_heal_particles(world, enemy)
		if state != BrawlEnemy.State.DEFEATED or enemy.state_ticks != BrawlOngoingEffects.BODY_GONE_TICK:
			continue
		effects.play(BeatemUpViewEffectTable.BODY_GONE, BrawlLens.over(enemy, 0.0), BrawlLens.point(enemy.x, enemy.y))
	if world.tick % BrawlOngoingEffects.GHOST_GAP_TICKS != 0:
		return
	for warning: BrawlWarning in world.threats.warnings:
		var charger: BrawlActorView = cast.actor_with_id(warning.owner_id) if warning.spec.shape == "lane" and warning.is_live() else null
		if charger == null:
			continue
		effects.emit_ghost(charger, BrawlPalette.PINK)
		effects.play_on_road(BeatemUpViewEffectTable.CHARGE, charger.position, warning.facing)

## A stream from the healer to each enemy that its cast will heal.
func emit_heal_particles(world: BrawlWorld, healer: BrawlEnemy) -> void:
	if healer.state_ticks % BrawlOngoingEffects.CURE_GAP_TICKS != 1:
		return
	for patient: BrawlEnemy in world.crowd.enemies:
		if not BrawlHeal.can_be_healed(patient):
			continue
		var cure: Particle = effects.emit("cure", BrawlLens.over(healer, BrawlOngoingEffects.HEALER_HEIGHT_PX))
		cure.travel_to(BrawlLens.over(patient, BrawlOngoingEffects.PATIENT_HEIGHT_PX), BrawlOngoingEffects.CURE_TICKS)

func blow_up(boss: BrawlBody, clock: int) -> void:
	var is_due: bool = clock <= BrawlOngoingEffects.BLASTS_TICKS and clock % BrawlOngoingEffects.BLAST_GAP_TICKS == 0
	if boss == null or not is_due:
		return
	var at_x: float = boss.x + effects.roll(BrawlOngoingEffects.BLAST_ASIDE_PX)
	var at_z: float = boss.z + effects.roll(BrawlOngoingEffects.BLAST_HEIGHT_PX)
	effects.play(BeatemUpViewEffectTable.BOSS_BLAST, BrawlLens.point(at_x, boss.y, at_z), BrawlLens.point(at_x, boss.y))

## A steady fall from above, and a volley from each bottom corner now and then.
func throw_confetti(clock: int) -> void:
	var effects: BrawlEffects = self.effects
	var centre: Vector2 = effects.camera.position
	var half: Vector2 = ((ScreenMetrics.PICTURE * 0.5) / effects.camera.zoom)
	if clock % 2 == 0:
		var from: Vector2 = Vector2(centre.x + effects.roll(Vector2(-half.x, half.x)), centre.y - half.y)
		var drift: float = effects.roll(BrawlOngoingEffects.CONFETTI_DRIFT)
		effects.emit_confetti(from, Vector2(drift, BrawlOngoingEffects.CONFETTI_FALL))
	if clock % BrawlOngoingEffects.CANNON_GAP_TICKS != 1:
		return
	for index: int in range(2 * BrawlOngoingEffects.CANNON_PIECES):
		var side: float = -1.0 if index % 2 == 0 else 1.0
		var speed_x: float = -side * effects.roll(BrawlOngoingEffects.CANNON_SPEED_X)
		var velocity: Vector2 = Vector2(speed_x, effects.roll(BrawlOngoingEffects.CANNON_SPEED_Y))
		effects.emit_confetti(Vector2(centre.x + side * half.x, centre.y + half.y), velocity)
