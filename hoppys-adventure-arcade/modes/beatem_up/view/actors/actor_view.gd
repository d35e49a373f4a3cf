# Generated from ts-src/modes/beatem_up/view/actors/actor_view.ts. Edit that file, not this one. [7f55197c]

## A body with a sprite, a shadow and, where the road is wet, a reflection.
@abstract
extends BrawlBodyView
class_name BrawlActorView

const FLASH_TICKS: int = 3
const SHIVER_TICKS: int = 9
const SHIVER: float = 4.0
const SQUASH_DECAY: float = 0.78
const LEAST_SQUASH: float = 0.002
## The height at which a shadow has shrunk to half.
const SHADOW_FALLOFF_PX: float = 220.0

@export
var shadow_size: float = 1.0
## Above 0 the actor is flattened, and below 0 stretched. It decays by itself.
var squash: float = 0.0
## Set from the body on each tick. `show_state` may change them before they reach `lift`.
var lift_position: Vector2 = Vector2.ZERO
var lift_scale: Vector2 = Vector2.ONE

## Carries the sprite, and all that leaves the ground with it.
@onready
var lift: Node2D = self.get_node("%Lift")
@onready
var sprite: SheetSprite = self.get_node("%Sprite")
@onready
var shadow: SheetSprite = self.get_node("%Shadow")
@onready
var reflection: SheetSprite = self.get_node("%Reflection")
## The reflection's height, as a share of the sprite's. It is below 0.
@onready
var reflection_share: float = reflection.scale.y / sprite.scale.y
var is_struck: bool = false

func attach(body: BrawlBody, art: BrawlArt) -> void:
	super.attach(body, art)
	squash = 0.0
	# The next `show_blow` then clears any flash that the last body left.
	is_struck = true
	if not art.look.has_wet_road:
		reflection.visible = false
	sprite.follower = reflection if reflection.visible else null
	self.show_height()

func update(world: BrawlWorld, art: BrawlArt) -> void:
	lift_position = Vector2(0.0, -body.z * BrawlLens.ZOOM)
	lift_scale = Vector2(1.0 + squash, 1.0 - squash)
	if squash != 0.0 and world.hit_stop_ticks == 0:
		squash *= 0.0 if absf(squash) < BrawlActorView.LEAST_SQUASH else BrawlActorView.SQUASH_DECAY
	self.move_to_body()
	self.show_state(world, art)
	if lift_scale != lift.scale:
		lift.scale = lift_scale
	if lift_position != lift.position:
		self.show_height()

## What this kind of actor shows, besides its place, its height and its squash.
func show_state(_world: BrawlWorld, _art: BrawlArt) -> void:
	pass

func drop_sheet() -> void:
	sprite.drop_sheet()

## White for a moment after a blow, and shivering during the blow's hit-stop.
func show_blow(world: BrawlWorld, blow_tick: int) -> void:
	var since: int = world.tick - blow_tick
	var was_struck: bool = is_struck
	is_struck = blow_tick > 0 and since < BrawlActorView.SHIVER_TICKS
	if not is_struck and not was_struck:
		return
	var flash: float = Saves.settings.share("flash") if is_struck and since < BrawlActorView.FLASH_TICKS else 0.0
	var shiver: float = BrawlActorView.SHIVER if is_struck and world.hit_stop_ticks > 0 else 0.0
	sprite.self_modulate = Color.WHITE.lerp(BrawlPalette.FLASH, flash)
	sprite.position = Vector2(shiver if Easing.blink(since, 1) else -shiver, 0.0)

## Whether the actor has just deflected a blow, and has a pose for that.
func is_blocking(world: BrawlWorld, block_tick: int) -> bool:
	return block_tick > 0 and world.tick - block_tick < BeatemUpContentHero.BLOCK_TICKS and sprite.has_clip("block")

func show_height() -> void:
	var shadow_size: float = self.shadow_size / (1.0 + body.z / BrawlActorView.SHADOW_FALLOFF_PX)
	lift.position = lift_position
	shadow.set_stretch(Vector2(shadow_size, shadow_size))
	reflection.position = Vector2(0.0, reflection_share * lift_position.y)
