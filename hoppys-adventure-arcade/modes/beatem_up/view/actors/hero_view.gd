# Generated from ts-src/modes/beatem_up/view/actors/hero_view.ts. Edit that file, not this one. [74f27b83]

## Hoppy: the armed sheet where it has his pose, and otherwise an unarmed one with the weapon in his paw.
extends BrawlActorView
class_name BrawlHeroView

## What the armed sheets call the clips that they name differently.
const ARMED_NAMES: Dictionary = {"idle": "hold_idle", "pickup": "equip"}
const BREATH: float = 0.014
const BREATH_TICKS: int = 64
const FLICKER_ALPHA: float = 0.45
const ABOVE_EFFECTS_Z: int = 11
## Where stars circle, in his heights.
const STANDING_HEAD: Vector2 = Vector2(0.0, -0.85)
const FALLEN_HEAD: Vector2 = Vector2(-0.2, -0.56)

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
var bubble: SheetSprite = self.get_node("%Bubble")
@onready
var stars: BrawlStars = self.get_node("%Stars")
## The pose for which `choose_sheet` last ran, and that pose's name on the sheet that it chose.
var pose_clip: String = ""
var sheet_clip: String = ""
var is_recoiling: bool = false
var is_armed_sheet: bool = false
## On the last tick he was fighting, with no condition to show.
var was_plain: bool = false

func attach(body: BrawlBody, art: BrawlArt) -> void:
	super.attach(body, art)
	hurt_tick = 0

func show_state(world: BrawlWorld, art: BrawlArt) -> void:
	var player: BrawlPlayer = body
	pose.read(world, player)
	var weapon: String = self.weapon_on_show(player)
	var is_recoiling: bool = player.block_ticks > 0 and player.state == BrawlPlayer.State.FREE and player.is_grounded()
	if pose.clip != pose_clip or weapon != self.weapon or is_recoiling != self.is_recoiling:
		pose_clip = pose.clip
		self.weapon = weapon
		self.is_recoiling = is_recoiling
		self.choose_sheet(art)
	self.show_pose(player)
	if weapon != "" or rig.carry.visible or rig.trail.visible:
		rig.show_carry(player, sprite, art, "" if is_armed_sheet else weapon)
		rig.show_trail(player, sprite, pose.frame == BrawlHeroPose.CONTACT_FRAME)
	self.show_blow(world, hurt_tick)
	var is_plain: bool = world.flow.is_fighting() and player.hp > 0 and player.safe_ticks == 0 and not player.statuses.has_any()
	if not is_plain or not was_plain:
		self.show_condition(world, player)
	was_plain = is_plain
	if world.players.size() > 1 or marker.visible:
		marker.show_state(world, player)

## Where his fist, foot or weapon ends, on the stage.
func tip() -> Vector2:
	return (BrawlLens.over(body, 0.0) + sprite.anchor("tip"))

## Cinematics hide the weapon. A weapon that breaks on a blow is still shown for that blow's contact frame.
func weapon_on_show(player: BrawlPlayer) -> String:
	if not player.is_controlled():
		return ""
	var move: Dictionary = player.attack.move
	var is_landing: bool = player.state == BrawlPlayer.State.ATTACK and pose.frame == BrawlHeroPose.CONTACT_FRAME
	return move.name if is_landing and move.weapon >= 0 else player.gear.weapon_name()

func choose_sheet(art: BrawlArt) -> void:
	var armed_sheet: SpriteFrames = art.armed_sheet(weapon)
	var is_blocking: bool = is_recoiling and armed_sheet != null and armed_sheet.has_animation("block")
	var armed_clip: String = "block" if is_blocking else (BrawlHeroView.ARMED_NAMES.get(pose_clip) if BrawlHeroView.ARMED_NAMES.get(pose_clip) != null else pose_clip)
	is_armed_sheet = armed_sheet != null and armed_sheet.has_animation(armed_clip)
	sheet_clip = armed_clip if is_armed_sheet else pose_clip
	if is_armed_sheet:
		sprite.use(armed_sheet)
	else:
		sprite.use(art.look.hero if art.look.hero.has_animation(pose_clip) else art.look.hero_moves)

func show_pose(player: BrawlPlayer) -> void:
	var clip: String = sheet_clip
	# An armed idle is a single frame, so the sprite is stretched to breathe.
	var breath: float = Easing.wave(pose.ticks, BrawlHeroView.BREATH_TICKS) if clip == "hold_idle" else 0.0
	sprite.set_stretch(Vector2(1.0, 1.0 + breath * BrawlHeroView.BREATH))
	if pose.frame == BrawlHeroPose.PLAYING:
		sprite.show_after(clip, pose.ticks, player.facing)
	else:
		sprite.show_frame(clip, pose.frame, player.facing)

func show_condition(world: BrawlWorld, player: BrawlPlayer) -> void:
	var is_safe: bool = player.safe_ticks > 0 and player.state != BrawlPlayer.State.HURT and player.block_ticks == 0
	var is_dim: bool = is_safe and Easing.blink(player.safe_ticks, 4)
	lift.modulate = Color(Color.WHITE, BrawlHeroView.FLICKER_ALPHA if is_dim else 1.0)
	# He is drawn on top during a knockout and a boss's defeat, so that no enemy or explosion hides him.
	var is_on_top: bool = player.is_knocked_out() or world.flow.phase == BrawlStageFlow.Phase.BOSS_DOWN
	var layer: int = BrawlHeroView.ABOVE_EFFECTS_Z if is_on_top else 0
	if layer != lift.z_index:
		lift.z_index = layer
	bubble.visible = player.statuses.has(BeatemUpContentStatuses.Status.SHIELD)
	if bubble.visible:
		bubble.show_after("shield_bubble", world.tick)

	var is_down: bool = pose.clip == "defeat"
	stars.visible = is_down or player.statuses.has(BeatemUpContentStatuses.Status.CONFUSED)
	if not stars.visible:
		return
	var head: Vector2 = BrawlHeroView.FALLEN_HEAD if is_down else BrawlHeroView.STANDING_HEAD
	stars.orbit((Vector2(player.facing * head.x, head.y) * sprite.height()), world.tick)
