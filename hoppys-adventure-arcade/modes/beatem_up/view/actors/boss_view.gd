# Generated from ts-src/modes/beatem_up/view/actors/boss_view.ts. Edit that file, not this one. [8e9f677e]

## A boss, on its phase's sheet. When that is missing from the pack, a common enemy stands in at twice its size.
extends BrawlActorView
class_name BrawlBossView

## A clip for each `BrawlBossBase.Pose`, in its order.
const CLIPS: Array[String] = [
	"idle",
	"move",
	"windup",
	"leap",
	"attack",
	"dash_windup",
	"dash",
	"cast",
	"exposed",
	"reel",
	"defeat",
	"resolved",
	"hover",
	"shelter",
]
## For a sheet that lacks a clip, the nearest of those that every sheet has.
const SUBSTITUTES: Dictionary = {
	"leap": "windup",
	"dash_windup": "windup",
	"dash": "attack",
	"cast": "windup",
	"exposed": "hurt",
	"reel": "hurt",
	"resolved": "defeat",
	"hover": "move",
	"shelter": "windup",
}
const STAND_IN_SIZE: float = 2.0
const FLINCH_TICKS: int = 12
const RAGE_TINT: Color = Color(1.25, 0.8, 0.8)
const BACKDROP_TINT: Color = Color(0.86, 0.88, 1.0)
const SEE_THROUGH_ALPHA: float = 0.7
const TINT_EASE: float = 0.15

var is_stand_in: bool = false
@onready
var core: BrawlCoreExposure = self.get_node("%CoreExposure")

func adopt(body: BrawlBody) -> void:
	super.adopt(body)
	sprite.modulate = Color.WHITE

func show_state(world: BrawlWorld, art: BrawlArt) -> void:
	var boss: BrawlBossBase = body
	var own_sheet: String = boss.phase().sheet
	is_stand_in = not art.has_sheet(own_sheet)
	sprite.use(art.sheet(boss.spec.stand_in.sheet if is_stand_in else own_sheet))
	sprite.stretch = BrawlEasing.evenly(BrawlBossView.STAND_IN_SIZE if is_stand_in else 1.0)
	sprite.show_after(self.clip_of(world, boss), boss.pose_ticks, boss.facing)
	self.show_blow(world, boss.flash_tick)

	sprite.modulate = sprite.modulate.lerp(self.tint(world, boss), BrawlBossView.TINT_EASE)
	var exposure: float = (boss as BrawlBoss).exposure() if boss is BrawlBoss and world.flow.is_fighting() else 0.0
	core.show_opening(exposure, boss.pose_ticks)
	if core.visible:
		core.position = sprite.anchor("core")

## A boss is big enough to hide Hoppy, so it lets him show through, and steps back for his cheer.
func tint(world: BrawlWorld, boss: BrawlBossBase) -> Color:
	if world.flow.phase == BrawlStageFlow.Phase.CELEBRATION:
		return BrawlBossView.BACKDROP_TINT
	var hero: BrawlPlayer = world.nearest_player(boss)
	var half_width_px: float = (0.35 * self.stature()) / BrawlLens.ZOOM
	var hides_hero: bool = world.flow.is_fighting() and hero.y < boss.y and absf(hero.x - boss.x) < half_width_px
	var is_enraged: bool = boss.wind_up_share < 1.0 and boss.hp > 0
	var rage: float = 0.5 + 0.5 * BrawlEasing.wave(world.tick, 40) if is_enraged else 0.0
	return Color(Color.WHITE.lerp(BrawlBossView.RAGE_TINT, rage), BrawlBossView.SEE_THROUGH_ALPHA if hides_hero else 1.0)

## It flinches only when that hides no telegraph.
func clip_of(world: BrawlWorld, boss: BrawlBossBase) -> String:
	var is_struck: bool = boss.flash_tick > 0 and world.tick - boss.flash_tick < BrawlBossView.FLINCH_TICKS
	if is_struck and boss.is_idle_or_walking():
		return "hurt"
	if self.is_blocking(world, boss.block_tick) and boss.is_idle_or_walking():
		return "block"
	var clip: String = BrawlBossView.CLIPS[boss.pose]
	return clip if sprite.has_clip(clip) else BrawlBossView.SUBSTITUTES[clip]
