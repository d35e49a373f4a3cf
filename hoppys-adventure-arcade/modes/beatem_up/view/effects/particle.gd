# Generated from ts-src/modes/beatem_up/view/effects/particle.ts. Edit that file, not this one. [3151e59e]

# A piece shrinks, because the renderer starts a new draw call for each strength of fade.
# type ParticleEnding = 'with_clip' | 'fade' | 'shrink';

## One short-lived picture: a clip that plays once, or a single frame that flies, bounces and dwindles.
extends Node2D
class_name BrawlParticle

const BOUNCE_SHARE: float = 0.45
const ENDING_TICKS: int = 10

var life_ticks: int = 1
## In screen pixels a tick.
var velocity: Vector2 = Vector2.ZERO
var gravity: float = 0.0
## The share of its speed that it keeps from tick to tick.
var drag: float = 1.0
var spin: float = 0.0
var floor_y: float = INF
var ending: String = "fade"
@onready
var sprite: BrawlSheetSprite = self.get_node("%Sprite")
var age_ticks: int = 0

func start(at: Vector2) -> void:
	position = at
	rotation = 0.0
	z_index = 0
	modulate = Color.WHITE
	velocity = Vector2.ZERO
	gravity = 0.0
	drag = 1.0
	spin = 0.0
	floor_y = INF
	scale = Vector2.ONE
	sprite.modulate = Color.WHITE
	ending = "fade"
	age_ticks = 0
	visible = true
	self.reset_physics_interpolation()

## It hides once its life is over.
func advance() -> void:
	visible = age_ticks < life_ticks
	self.show_age()
	age_ticks += 1
	velocity = Vector2(velocity.x * drag, velocity.y * drag + gravity)
	position = Vector2(
		position.x + velocity.x,
		minf(position.y + velocity.y, floor_y),
	)
	rotation += spin
	if position.y < floor_y:
		return
	velocity = Vector2(
		velocity.x * BrawlParticle.BOUNCE_SHARE,
		-velocity.y * BrawlParticle.BOUNCE_SHARE,
	)
	spin *= BrawlParticle.BOUNCE_SHARE

func show_age() -> void:
	var ticks_left: int = life_ticks - age_ticks
	if ending == "with_clip":
		sprite.show_share(sprite.clip, float(age_ticks) / life_ticks, sprite.facing)
	elif ticks_left < BrawlParticle.ENDING_TICKS:
		var share: float = float(ticks_left) / BrawlParticle.ENDING_TICKS
		if ending == "shrink":
			scale = BrawlEasing.evenly(share)
		else:
			sprite.modulate = BrawlEasing.faded(share)
