# Generated from ts-src/modes/beatem_up/view/actors/enemy_view.ts. Edit that file, not this one. [f8999d75]

## A common enemy.
extends BrawlActorView
class_name BrawlEnemyView

## A clip for each `BrawlEnemy.State`, in its order.
const CLIPS: Array[String] = [
	"idle",
	"idle",
	"windup",
	"attack",
	"idle",
	"dodge",
	"hurt",
	"stunned",
	"heal",
	"grabbed",
	"airborne",
	"downed",
	"downed",
	"rising",
	"primed",
	"defeat",
]
## A stun opens with the hurt pose.
const FLINCH_TICKS: int = 10
const FOLLOW_THROUGH_TICKS: int = 40
const GLINT_TICKS: int = 22
const FADE_TICKS: int = 14
const FUSE_TINT: Color = Color(2.2, 0.9, 0.7)
const FUSE_SWELL: float = 0.3
const DODGE_HOP: float = 26.0
## One that will rise again twitches for this long first.
const STIRRING_TICKS: int = 50

@onready
var stars: BrawlStars = self.get_node("%Stars")
## What it has stolen, held over its head.
@onready
var swag: BrawlSheetSprite = self.get_node("%Swag")
@onready
var glint: BrawlSheetSprite = self.get_node("%Glint")

func show_state(world: BrawlWorld, art: BrawlArt) -> void:
	var enemy: BrawlEnemy = body
	var kind: String = enemy.spec.sheet
	var is_bare: bool = not enemy.is_armored and art.has_sheet(kind + BrawlArt.BARE_SUFFIX)
	sprite.use(art.sheet(kind + BrawlArt.BARE_SUFFIX if is_bare else kind))
	# The rules stand still for a knockout, but a blow must not hang in the air through it.
	var is_settled: bool = world.result() == "defeat" or world.flow.clock >= BrawlEnemyView.FOLLOW_THROUGH_TICKS
	# A parry runs straight into its riposte, whose wind-up must not hide it.
	var can_block: bool = enemy.is_on_the_move() or (enemy.is_attacking() and enemy.has_trait("parry"))
	if not world.flow.is_fighting() and is_settled and enemy.is_standing():
		sprite.show_after("idle", world.tick, enemy.facing)
	elif can_block and self.is_blocking(world, enemy.block_tick):
		sprite.show_after("block", world.tick - enemy.block_tick, enemy.facing)
	else:
		self.show_pose(enemy)
	self.show_blow(world, enemy.flash_tick)
	self.show_tells(enemy)
	self.show_swag(world, enemy, art.look)
	if enemy.state == BrawlEnemy.State.PRIMED:
		self.show_fuse(world)
	var ticks_left: int = BeatemUpContentFoes.DEFEATED_TICKS - enemy.state_ticks
	var is_leaving: bool = enemy.state == BrawlEnemy.State.DEFEATED
	modulate = BrawlEasing.faded(BrawlEasing.ramp(ticks_left, 0, BrawlEnemyView.FADE_TICKS) if is_leaving else 1.0)

func show_pose(enemy: BrawlEnemy) -> void:
	var clip: String = BrawlEnemyView.CLIPS[enemy.state]
	var ticks: int = enemy.state_ticks
	if enemy.is_walking:
		sprite.show_after("move", ticks, enemy.facing)
	elif clip == "rising":
		sprite.show_share(clip, float(ticks) / BeatemUpContentFoes.RISING_TICKS, enemy.facing)
	elif clip == "stunned" and ticks < BrawlEnemyView.FLINCH_TICKS:
		sprite.show_after("hurt", ticks, enemy.facing)
	else:
		sprite.show_after(clip if sprite.has_clip(clip) else "move", ticks, enemy.facing)

	if enemy.state == BrawlEnemy.State.DODGING:
		lift.position = Vector2(0.0, -BrawlArc.height(ticks, BeatemUpContentFoes.DODGE_TICKS, BrawlEnemyView.DODGE_HOP))
	elif (enemy.state == BrawlEnemy.State.DORMANT
			and BeatemUpContentFoes.DORMANT_TICKS - ticks < BrawlEnemyView.STIRRING_TICKS):
		lift.position = Vector2(2.0 * BrawlEasing.wave(ticks, 6), 0.0)

func show_swag(world: BrawlWorld, enemy: BrawlEnemy, look: BrawlLook) -> void:
	swag.visible = enemy.stolen_kind >= 0
	if not swag.visible:
		return
	swag.use(look.items)
	swag.position = Vector2(0.0, 4.0 * BrawlEasing.wave(world.tick, 24) - self.stature())
	swag.show_after(world.loot.name_of(world, enemy.stolen_kind), world.tick)

## It swells, and throbs ever faster, until its last blast.
func show_fuse(world: BrawlWorld) -> void:
	var warning: BrawlWarning = world.threats.owned_by(body.id)
	if warning == null:
		return
	var burnt: float = BrawlEasing.ramp(warning.clock, 0, warning.warn_ticks)
	var throb: float = 0.5 + 0.5 * sin(4.0 * TAU * burnt * burnt)
	lift.scale = BrawlEasing.evenly(1.0 + BrawlEnemyView.FUSE_SWELL * burnt * (0.7 + 0.3 * throb))
	sprite.self_modulate = Color.WHITE.lerp(BrawlEnemyView.FUSE_TINT, throb * Saves.settings.share("flash"))

func show_tells(enemy: BrawlEnemy) -> void:
	stars.visible = enemy.state == BrawlEnemy.State.STUNNED
	if stars.visible:
		stars.orbit(Vector2(0.0, -self.stature()), enemy.state_ticks)
	glint.visible = enemy.state == BrawlEnemy.State.WINDING_UP and enemy.state_ticks < BrawlEnemyView.GLINT_TICKS
	if not glint.visible:
		return
	glint.position = Vector2(enemy.facing * 0.3 * self.stature(), -0.85 * self.stature())
	glint.show_share("glint", float(enemy.state_ticks) / BrawlEnemyView.GLINT_TICKS)
