# Generated from ts-src/modes/beatem_up/view/actors/actor_view.ts. Edit that file, not this one. [73507763]

## A body with a sprite, a shadow and, where the road is wet, a reflection.
@abstract
extends BrawlBodyView
class_name BrawlActorView

const FLASH_TICKS: int = 3
const BLOCK_TICKS: int = 14
const SHIVER: float = 4.0
const SQUASH_DECAY: float = 0.78
const REFLECTION_SHARE: float = 0.6
## The height at which a shadow has shrunk to half.
const SHADOW_FALLOFF_PX: float = 220.0

@export
var shadow_size: float = 1.0
## Above zero it is flattened, below zero drawn out. It springs back by itself.
var squash: float = 0.0

## Carries the sprite, and all that leaves the ground with it.
@onready
var lift: Node2D = self.get_node("%Lift")
@onready
var sprite: BrawlSheetSprite = self.get_node("%Sprite")
@onready
var shadow: BrawlSheetSprite = self.get_node("%Shadow")
@onready
var reflection: BrawlSheetSprite = self.get_node("%Reflection")

func adopt(body: BrawlBody) -> void:
	super.adopt(body)
	squash = 0.0

func follow(world: BrawlWorld, art: BrawlArt) -> void:
	lift.position = Vector2(0.0, -body.z * BrawlLens.ZOOM)
	lift.scale = Vector2(1.0 + squash, 1.0 - squash)
	if world.hit_stop_ticks == 0:
		squash *= BrawlActorView.SQUASH_DECAY
	super.follow(world, art)
	if not art.look.has_wet_road:
		reflection.visible = false
	self.show_on_ground()

func drop_sheet() -> void:
	sprite.drop_sheet()
	reflection.drop_sheet()

## On screen, in pixels.
func stature() -> float:
	return sprite.height_px * sprite.stretch.y * BrawlLens.ZOOM

## White for a moment after a blow, and shivering for as long as the blow holds the fight still.
func show_blow(world: BrawlWorld, blow_tick: int) -> void:
	var since: int = world.tick - blow_tick
	var is_fresh: bool = blow_tick > 0 and since < BrawlActorView.FLASH_TICKS
	var is_held: bool = blow_tick > 0 and world.hit_stop_ticks > 0 and since < 3 * BrawlActorView.FLASH_TICKS
	var way: float = 1.0 if BrawlEasing.blink(since, 1) else -1.0
	sprite.self_modulate = Color.WHITE.lerp(BrawlPalette.FLASH, Saves.settings.share("flash")) if is_fresh else Color.WHITE
	sprite.position = Vector2(way * BrawlActorView.SHIVER if is_held else 0.0, 0.0)

## Whether it has just turned a blow aside, and has a pose for that.
func is_blocking(world: BrawlWorld, block_tick: int) -> bool:
	return block_tick > 0 and world.tick - block_tick < BrawlActorView.BLOCK_TICKS and sprite.has_clip("block")

func show_on_ground() -> void:
	var shrink: float = 1.0 + body.z / BrawlActorView.SHADOW_FALLOFF_PX
	shadow.scale = BrawlEasing.evenly((BrawlLens.SHEET_SCALE * shadow_size) / shrink)
	if not reflection.visible:
		return
	reflection.stretch = Vector2(sprite.stretch.x, -BrawlActorView.REFLECTION_SHARE * sprite.stretch.y)
	reflection.position = Vector2(0.0, -BrawlActorView.REFLECTION_SHARE * lift.position.y)
	reflection.copy(sprite)
