# Generated from ts-src/modes/beatem_up/view/actors/boss_view.ts. Edit that file, not this one. [922f8d32]

## A boss, on its phase's sheet. When that is missing from the pack, a common enemy stands in at twice its size.
extends BrawlActorView
class_name BrawlBossView

const STAND_IN_SIZE: float = 2.0
const FLINCH_TICKS: int = 12
const RAGE_TINT: Color = Color(1.25, 0.8, 0.8)
const BACKDROP_TINT: Color = Color(0.86, 0.88, 1.0)
const SEE_THROUGH_ALPHA: float = 0.7
## As a share of the boss's height.
const HALF_WIDTH: float = 0.35
const RAGE_TICKS: int = 40
const TINT_EASE: float = 0.15

var is_stand_in: bool = false
@onready
var core: BrawlCoreExposure = self.get_node("%CoreExposure")
var shown_sheet: String = ""
var shown_pose: int = -1
var pose_clip: String = ""

func attach(body: BrawlBody, art: BrawlArt) -> void:
	super.attach(body, art)
	sprite.modulate = Color.WHITE
	shown_sheet = ""

func show_state(world: BrawlWorld, art: BrawlArt) -> void:
	var boss: BrawlBossBase = body
	var sheet: String = boss.phase().sheet
	if sheet != shown_sheet or boss.pose != shown_pose:
		self.enter_pose(boss, sheet, art)
	sprite.show_after(self.clip_of(world, boss), boss.pose_ticks, boss.facing)
	self.show_blow(world, boss.flash_tick)

	sprite.modulate = sprite.modulate.lerp(self.tint(world, boss), BrawlBossView.TINT_EASE)
	var exposure: float = (boss as BrawlBoss).exposure() if boss is BrawlBoss and world.flow.is_fighting() else 0.0
	core.show_opening(exposure, boss.pose_ticks)
	if core.visible:
		core.position = sprite.anchor("core")

## A boss turns translucent while it hides a hero, and is dimmed during the celebration.
func tint(world: BrawlWorld, boss: BrawlBossBase) -> Color:
	if world.flow.phase == BrawlStageFlow.Phase.CELEBRATION:
		return BrawlBossView.BACKDROP_TINT
	var hero: BrawlPlayer = world.nearest_player(boss)
	var half_width_px: float = (BrawlBossView.HALF_WIDTH * sprite.height()) / BrawlLens.ZOOM
	var hides_hero: bool = world.flow.is_fighting() and hero.y < boss.y and absf(hero.x - boss.x) < half_width_px
	var is_enraged: bool = boss.wind_up_share < 1.0 and boss.hp > 0
	var rage: float = 0.5 + 0.5 * Easing.wave(world.tick, BrawlBossView.RAGE_TICKS) if is_enraged else 0.0
	return Color(Color.WHITE.lerp(BrawlBossView.RAGE_TINT, rage), BrawlBossView.SEE_THROUGH_ALPHA if hides_hero else 1.0)

func enter_pose(boss: BrawlBossBase, sheet: String, art: BrawlArt) -> void:
	shown_sheet = sheet
	shown_pose = boss.pose
	is_stand_in = not art.has_sheet(sheet)
	sprite.use(art.sheet(boss.spec.stand_in.sheet if is_stand_in else sheet))
	sprite.set_stretch((Vector2.ONE * (BrawlBossView.STAND_IN_SIZE if is_stand_in else 1.0)))
	var clips: Array[String] = BeatemUpViewActorsBossClips.OF_POSE[boss.pose]
	pose_clip = clips[0] if sprite.has_clip(clips[0]) else clips.back()

## A boss flinches or blocks only when that hides no wind-up.
func clip_of(world: BrawlWorld, boss: BrawlBossBase) -> String:
	if boss.pose != BrawlBossBase.Pose.IDLE and boss.pose != BrawlBossBase.Pose.MOVE:
		return pose_clip
	if boss.flash_tick > 0 and world.tick - boss.flash_tick < BrawlBossView.FLINCH_TICKS:
		return "hurt"
	return "block" if self.is_blocking(world, boss.block_tick) else pose_clip
