# Generated from ts-src/modes/beatem_up/view/effects/particle.ts. Edit that file, not this one. [7aec655f]

## One short-lived picture: a clip that plays once, or a single frame that flies, bounces and fades.
extends Node2D
class_name BrawlParticle

const BOUNCE_SHARE: float = 0.45
const FADE_TICKS: int = 10

var life_ticks: int = 1
## In screen pixels a tick.
var velocity: Vector2 = Vector2.ZERO
var gravity: float = 0.0
## The share of its speed that it keeps from tick to tick.
var drag: float = 1.0
var spin: float = 0.0
var floor_y: float = INF
## Whether it plays its clip over its life, rather than holding one frame.
var is_playing: bool = false
@onready
var sprite: BrawlSheetSprite = self.get_node("%Sprite")
var age_ticks: int = 0

func start(at: Vector2) -> void:
	self.position = at
	self.rotation = 0.0
	self.z_index = 0
	self.modulate = Color.WHITE
	self.velocity = Vector2.ZERO
	self.gravity = 0.0
	self.drag = 1.0
	self.spin = 0.0
	self.floor_y = INF
	self.is_playing = false
	self.age_ticks = 0
	self.visible = true
	self.reset_physics_interpolation()

## It hides once its life is over.
func advance() -> void:
	self.visible = self.age_ticks < self.life_ticks
	var ticks_left: int = self.life_ticks - self.age_ticks
	if self.is_playing:
		self.sprite.show_share(self.sprite.clip, float(self.age_ticks) / self.life_ticks, self.sprite.facing)
	self.sprite.modulate = BrawlEasing.faded(
		1.0 if self.is_playing else BrawlEasing.ramp(ticks_left, 0, BrawlParticle.FADE_TICKS)
	)
	self.age_ticks += 1
	self.velocity = Vector2(self.velocity.x * self.drag, self.velocity.y * self.drag + self.gravity)
	self.position = Vector2(self.position.x + self.velocity.x, minf(self.position.y + self.velocity.y, self.floor_y))
	self.rotation += self.spin
	if self.position.y < self.floor_y:
		return
	self.velocity = Vector2(
		self.velocity.x * BrawlParticle.BOUNCE_SHARE,
		-self.velocity.y * BrawlParticle.BOUNCE_SHARE
	)
	self.spin *= BrawlParticle.BOUNCE_SHARE
