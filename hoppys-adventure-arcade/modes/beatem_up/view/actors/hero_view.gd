# Generated from ts-src/modes/beatem_up/view/actors/hero_view.ts. Edit that file, not this one. [b388ba62]

## Hoppy: the armed sheet where it has his pose, and otherwise an unarmed one with the weapon in his paw.
extends BrawlActorView
class_name BrawlHeroView

## What the armed sheets call the clips that they name differently.
const ARMED_NAMES: Dictionary = {"idle": "hold_idle", "pickup": "equip"}
const BREATH: float = 0.014
const BREATH_TICKS: int = 64
const FLICKER_ALPHA: float = 0.45
const ABOVE_EFFECTS_Z: int = 11

var pose: BrawlHeroPose = BrawlHeroPose.new()
## The weapon that can be seen, on either kind of sheet; empty for none.
var weapon: String = ""
## The world tick on which he was last hurt.
var hurt_tick: int = 0

@onready
var rig: BrawlWeaponRig = self.get_node("%WeaponRig")
@onready
var marker: BrawlPlayerMarker = self.get_node("%Marker")
@onready
var bubble: BrawlSheetSprite = self.get_node("%Bubble")
@onready
var stars: BrawlStars = self.get_node("%Stars")

func show_state(world: BrawlWorld, art: BrawlArt) -> void:
	var player: BrawlPlayer = body
	pose.read(world, player)
	weapon = self.weapon_on_show(player)
	var armed_clip: String = self.armed_clip(player, art)
	if armed_clip == "":
		self.show_pose(player, self.unarmed_sheet(art.look), pose.clip)
	else:
		self.show_pose(player, art.armed_sheets[weapon], armed_clip)
	rig.show_carry(player, sprite, art, weapon if armed_clip == "" else "")
	rig.show_trail(player, sprite, pose.frame == BrawlHeroPose.CONTACT_FRAME)
	self.show_blow(world, hurt_tick)
	self.show_condition(world, player)
	marker.show_state(world, player)

## Where his fist, foot or weapon ends, on the stage.
func tip() -> Vector2:
	return (BrawlLens.over(body, 0.0) + sprite.anchor("tip"))

## Cinematics hide it. One that breaks on a blow is seen to land that blow.
func weapon_on_show(player: BrawlPlayer) -> String:
	if not player.is_controlled():
		return ""
	var move: Dictionary = player.attack.move
	var is_landing: bool = player.state == BrawlPlayer.State.ATTACK and pose.frame == BrawlHeroPose.CONTACT_FRAME
	return move.name if is_landing and move.weapon >= 0 else player.gear.weapon_name()

## Empty when there is no armed frame for this pose.
func armed_clip(player: BrawlPlayer, art: BrawlArt) -> String:
	if not art.armed_sheets.has(weapon):
		return ""
	var sheet: SpriteFrames = art.armed_sheets[weapon]
	var is_recoiling: bool = player.block_ticks > 0 and player.state == BrawlPlayer.State.FREE and player.is_grounded()
	if is_recoiling and sheet.has_animation("block"):
		return "block"
	var plain: String = pose.clip
	var clip: String = BrawlHeroView.ARMED_NAMES[plain] if plain in BrawlHeroView.ARMED_NAMES else plain
	return clip if sheet.has_animation(clip) else ""

func unarmed_sheet(look: BrawlLook) -> SpriteFrames:
	return look.hero if look.hero.has_animation(pose.clip) else look.hero_moves

func show_pose(player: BrawlPlayer, sheet: SpriteFrames, clip: String) -> void:
	# An armed idle is a single frame.
	var breath: float = BrawlEasing.wave(pose.ticks, BrawlHeroView.BREATH_TICKS) if clip == "hold_idle" else 0.0
	sprite.stretch = Vector2(1.0, 1.0 + breath * BrawlHeroView.BREATH)
	sprite.use(sheet)
	if pose.frame == BrawlHeroPose.PLAYING:
		sprite.show_after(clip, pose.ticks, player.facing)
	else:
		sprite.show_frame(clip, pose.frame, player.facing)

func show_condition(world: BrawlWorld, player: BrawlPlayer) -> void:
	var is_safe: bool = player.safe_ticks > 0 and player.state != BrawlPlayer.State.HURT and player.block_ticks == 0
	var is_dim: bool = is_safe and BrawlEasing.blink(player.safe_ticks, 4)
	lift.modulate = BrawlEasing.faded(BrawlHeroView.FLICKER_ALPHA if is_dim else 1.0)
	# Neither a crowd may hide his fall, nor a boss's explosions his hop.
	var is_star: bool = player.is_knocked_out() or world.flow.phase == BrawlStageFlow.Phase.BOSS_DOWN
	lift.z_index = BrawlHeroView.ABOVE_EFFECTS_Z if is_star else 0
	bubble.visible = player.statuses.has(BeatemUpContentStatuses.Status.SHIELD)
	if bubble.visible:
		bubble.show_after("shield_bubble", world.tick)

	var is_down: bool = pose.clip == "defeat"
	stars.visible = is_down or player.statuses.has(BeatemUpContentStatuses.Status.CONFUSED)
	if is_down:
		stars.orbit(Vector2(-player.facing * 0.2 * self.stature(), -0.56 * self.stature()), world.tick)
	elif stars.visible:
		stars.orbit(Vector2(0.0, -0.85 * self.stature()), world.tick)
