# Generated from ts-src/modes/beatem_up/view/actors/enemy_view.ts. Edit that file, not this one. [2614b288]

## A common enemy.
extends BrawlActorView
class_name BrawlEnemyView

## A sheet that lacks a state's clip shows `move`.
const CLIPS: Dictionary = {
	BrawlEnemy.State.WAITING: "idle",
	BrawlEnemy.State.CLOSING_IN: "idle",
	BrawlEnemy.State.WINDING_UP: "windup",
	BrawlEnemy.State.STRIKING: "attack",
	BrawlEnemy.State.RECOVERING: "idle",
	BrawlEnemy.State.DODGING: "dodge",
	BrawlEnemy.State.STAGGERED: "hurt",
	BrawlEnemy.State.STUNNED: "stunned",
	BrawlEnemy.State.HEALING: "heal",
	BrawlEnemy.State.GRABBED: "grabbed",
	BrawlEnemy.State.AIRBORNE: "airborne",
	BrawlEnemy.State.DOWNED: "downed",
	BrawlEnemy.State.DORMANT: "downed",
	BrawlEnemy.State.RISING: "rising",
	BrawlEnemy.State.PRIMED: "primed",
	BrawlEnemy.State.DEFEATED: "defeat",
}
## The states that have nothing to show but their clip.
const CALM_STATES: Array[BrawlEnemy.State] = [
	BrawlEnemy.State.WAITING,
	BrawlEnemy.State.CLOSING_IN,
	BrawlEnemy.State.STRIKING,
	BrawlEnemy.State.RECOVERING,
	BrawlEnemy.State.DOWNED,
]
## A stun opens with the hurt pose.
const FLINCH_TICKS: int = 10
const FOLLOW_THROUGH_TICKS: int = 40
const GLINT_TICKS: int = 22
const FADE_TICKS: int = 14
const FUSE_TINT: Color = Color(2.2, 0.9, 0.7)
const FUSE_SWELL: float = 0.3
const DODGE_HOP: float = 26.0
## A dormant enemy twitches for this long before it rises.
const STIRRING_TICKS: int = 50
## Where the wind-up's glint is, in the enemy's heights.
const GLINT_PLACE: Vector2 = Vector2(0.3, -0.85)

@onready
var stars: BrawlStars = self.get_node("%Stars")
@onready
var stolen_item: SheetSprite = self.get_node("%StolenItem")
@onready
var glint: SheetSprite = self.get_node("%Glint")
var shown_state: int = -1
var shown_z: float = 0.0
## The world tick of the last whole update.
var shown_tick: int = 0
var shows_armor: bool = false
var state_clip: String = ""
var enemy: BrawlEnemy = null
var is_calm: bool = false

func attach(body: BrawlBody, art: BrawlArt) -> void:
	super.attach(body, art)
	enemy = body
	is_calm = false
	stolen_item.use(art.look.items)
	self.choose_sheet(body, art)

## Most of a crowd is calm, and skips all but its place and its frame.
func update(world: BrawlWorld, art: BrawlArt) -> void:
	var enemy: BrawlEnemy = self.enemy
	var is_unchanged: bool = (enemy.state == shown_state
			and maxi(enemy.flash_tick, enemy.block_tick) < shown_tick
			and enemy.stolen_kind < 0
			and enemy.z == shown_z
			and world.flow.phase == BrawlStageFlow.Phase.COMBAT)
	if is_calm and is_unchanged and squash == 0.0:
		self.move_to_body()
		sprite.show_after("move" if enemy.is_walking else state_clip, enemy.state_ticks, enemy.facing)
		return
	super.update(world, art)
	shown_z = enemy.z
	shown_tick = world.tick
	is_calm = (enemy.stolen_kind < 0
			and BrawlEnemyView.CALM_STATES.has(enemy.state)
			and lift_scale == Vector2.ONE
			and not is_struck
			and not self.is_blocking(world, enemy.block_tick))

func show_state(world: BrawlWorld, art: BrawlArt) -> void:
	var enemy: BrawlEnemy = self.enemy
	if enemy.is_armored != shows_armor:
		self.choose_sheet(enemy, art)
	if enemy.state != shown_state:
		self.enter_state(enemy.state)
	if not world.flow.is_fighting() and self.is_at_ease(world, enemy):
		sprite.show_after("idle", world.tick, enemy.facing)
	elif self.is_blocking(world, enemy.block_tick) and self.can_show_block(enemy):
		sprite.show_after("block", world.tick - enemy.block_tick, enemy.facing)
	else:
		self.show_pose(enemy)
	self.show_blow(world, enemy.flash_tick)
	if enemy.stolen_kind >= 0 or stolen_item.visible:
		self.show_stolen_item(world, enemy)

	var ticks: int = enemy.state_ticks
	if enemy.state == BrawlEnemy.State.WINDING_UP:
		self.show_glint(ticks, enemy.facing)
	elif enemy.state == BrawlEnemy.State.STUNNED:
		stars.orbit(Vector2(0.0, -sprite.height()), ticks)
	elif enemy.state == BrawlEnemy.State.PRIMED:
		self.show_fuse(world)
	elif enemy.state == BrawlEnemy.State.DEFEATED:
		modulate = Color(Color.WHITE, Easing.ramp(BeatemUpContentFoes.DEFEATED_TICKS - ticks, 0, BrawlEnemyView.FADE_TICKS))

func choose_sheet(enemy: BrawlEnemy, art: BrawlArt) -> void:
	var bare_name: String = str(enemy.spec.sheet) + BrawlArtPlan.BARE_SUFFIX
	sprite.use(art.sheet(bare_name if not enemy.is_armored and art.has_sheet(bare_name) else enemy.spec.sheet))
	shows_armor = enemy.is_armored
	shown_state = -1

func enter_state(state: BrawlEnemy.State) -> void:
	var clip: String = BrawlEnemyView.CLIPS[state]
	shown_state = state
	state_clip = clip if sprite.has_clip(clip) else "move"
	stars.visible = state == BrawlEnemy.State.STUNNED
	glint.visible = false
	modulate = Color.WHITE
	sprite.self_modulate = Color.WHITE

## The rules stop stepping enemies when a fight ends, so the view takes them out of their attack poses.
func is_at_ease(world: BrawlWorld, enemy: BrawlEnemy) -> bool:
	var has_waited: bool = world.result() == "defeat" or world.flow.clock >= BrawlEnemyView.FOLLOW_THROUGH_TICKS
	return has_waited and enemy.is_standing()

## A parry starts its counter-attack at once, and the block is shown over that wind-up.
func can_show_block(enemy: BrawlEnemy) -> bool:
	return enemy.is_on_the_move() or (enemy.is_attacking() and enemy.has_trait("parry"))

func show_pose(enemy: BrawlEnemy) -> void:
	var ticks: int = enemy.state_ticks
	if enemy.is_walking:
		sprite.show_after("move", ticks, enemy.facing)
	elif enemy.state == BrawlEnemy.State.RISING:
		sprite.show_share(state_clip, float(ticks) / BeatemUpContentFoes.RISING_TICKS, enemy.facing)
	elif enemy.state == BrawlEnemy.State.STUNNED and ticks < BrawlEnemyView.FLINCH_TICKS:
		sprite.show_after("hurt", ticks, enemy.facing)
	else:
		sprite.show_after(state_clip, ticks, enemy.facing)

	if enemy.state == BrawlEnemy.State.DODGING:
		lift_position = Vector2(0.0, -BrawlArc.height(ticks, BeatemUpContentFoes.DODGE_TICKS, BrawlEnemyView.DODGE_HOP))
	elif (enemy.state == BrawlEnemy.State.DORMANT
			and BeatemUpContentFoes.DORMANT_TICKS - ticks < BrawlEnemyView.STIRRING_TICKS):
		lift_position = Vector2(2.0 * Easing.wave(ticks, 6), 0.0)

func show_stolen_item(world: BrawlWorld, enemy: BrawlEnemy) -> void:
	stolen_item.visible = enemy.stolen_kind >= 0
	if not stolen_item.visible:
		return
	stolen_item.position = Vector2(0.0, 4.0 * Easing.wave(world.tick, 24) - sprite.height())
	stolen_item.show_after(world.loot.name_of(world, enemy.stolen_kind), world.tick)

## A primed enemy swells, and throbs ever faster, until it explodes.
func show_fuse(world: BrawlWorld) -> void:
	var warning: BrawlWarning = world.threats.owned_by(body.id)
	var burnt: float = 0.0 if warning == null else Easing.ramp(warning.clock, 0, warning.warn_ticks)
	var throb: float = 0.0 if warning == null else 0.5 + 0.5 * sin(4.0 * TAU * burnt * burnt)
	lift_scale = (Vector2.ONE * (1.0 + BrawlEnemyView.FUSE_SWELL * burnt * (0.7 + 0.3 * throb)))
	sprite.self_modulate = Color.WHITE.lerp(BrawlEnemyView.FUSE_TINT, throb * Saves.settings.share("flash"))

func show_glint(ticks: int, facing: int) -> void:
	glint.visible = ticks < BrawlEnemyView.GLINT_TICKS
	if not glint.visible:
		return
	var place: Vector2 = (BrawlEnemyView.GLINT_PLACE * sprite.height())
	glint.position = Vector2(facing * place.x, place.y)
	glint.show_share("glint", float(ticks) / BrawlEnemyView.GLINT_TICKS)
