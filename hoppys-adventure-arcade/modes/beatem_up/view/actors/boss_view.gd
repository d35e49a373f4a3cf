# Generated from ts-src/modes/beatem_up/view/actors/boss_view.ts. Edit that file, not this one. [04b60a84]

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
}
const STAND_IN_SIZE: float = 2.0
const FLINCH_TICKS: int = 12
const RAGE_TINT: Color = Color(1.25, 0.8, 0.8)

var is_stand_in: bool = false
@onready
var core: BrawlCoreExposure = self.get_node("%CoreExposure")

func show_state(world: BrawlWorld, art: BrawlArt) -> void:
	var boss: BrawlBossBase = self.body
	var own_sheet: String = boss.phase().sheet
	self.is_stand_in = not art.has_sheet(own_sheet)
	self.sprite.use(art.sheet(boss.spec.stand_in if self.is_stand_in else own_sheet))
	self.sprite.stretch = BrawlEasing.evenly(BrawlBossView.STAND_IN_SIZE if self.is_stand_in else 1.0)
	self.sprite.show_after(self.clip_of(world, boss), boss.pose_ticks, boss.facing)
	self.show_blow(world, boss.flash_tick)

	var is_enraged: bool = boss.haste < 1.0 and boss.hp > 0
	var rage: float = 0.5 + 0.5 * BrawlEasing.wave(world.tick, 40) if is_enraged else 0.0
	self.sprite.modulate = Color.WHITE.lerp(BrawlBossView.RAGE_TINT, rage)
	var exposure: float = (boss as BrawlBoss).exposure() if boss is BrawlBoss and world.flow.is_fighting() else 0.0
	self.core.show_opening(exposure, boss.pose_ticks)
	if self.core.visible:
		self.core.position = self.sprite.anchor("core")

## It flinches only when that hides no telegraph.
func clip_of(world: BrawlWorld, boss: BrawlBossBase) -> String:
	var is_struck: bool = boss.flash_tick > 0 and world.tick - boss.flash_tick < BrawlBossView.FLINCH_TICKS
	if is_struck and boss.pose <= BrawlBossBase.Pose.MOVE:
		return "hurt"
	var clip: String = BrawlBossView.CLIPS[boss.pose]
	return clip if self.sprite.has_clip(clip) else BrawlBossView.SUBSTITUTES[clip]
