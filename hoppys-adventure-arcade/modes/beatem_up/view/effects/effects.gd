# Generated from ts-src/modes/beatem_up/view/effects/effects.ts. Edit that file, not this one. [55497ce4]

## Plays the rows of the effect table. Its own particles are drawn over everyone.
extends Particles
class_name BrawlEffects

## A `Vector2` is the range of a random number. Speeds are in screen pixels a tick.
const PIECE_SPIN: Vector2 = Vector2(-0.3, 0.3)
const DEBRIS_SIZE: Vector2 = Vector2(0.9, 1.3)
const DEBRIS_PUSH: float = 4.0
const DEBRIS_SPEED_X: Vector2 = Vector2(-4.5, 4.5)
const DEBRIS_SPEED_Y: Vector2 = Vector2(-11.0, -5.0)
const DEBRIS_GRAVITY: float = 0.65
const DEBRIS_DEPTH: Vector2 = Vector2(-10.0, 18.0)
const DEBRIS_TICKS: Vector2i = Vector2i(40, 56)
const CONFETTI_SIZE: Vector2 = Vector2(0.8, 1.3)
const CONFETTI_GRAVITY: float = 0.16
const CONFETTI_DRAG: float = 0.96
const CONFETTI_TICKS: int = 140
const GHOST_TICKS: int = 13
const GHOST_TINT: Color = Color(2.2, 2.2, 2.2, 0.55)
const ENDING_TICKS: int = 10

## Under everyone's feet.
@onready
var ground: Particles = self.get_node("Ground")
## After-images of heroes, and of foes. They come from other sheets, so layers of their own save draw calls.
@onready
var ghosts: Particles = self.get_node("Ghosts")
@onready
var foe_ghosts: Particles = self.get_node("FoeGhosts")
@onready
var camera: ShakeCamera = self.get_node("%Camera")

## A clip is taken from the look's effects, or else the shared ones, or else the look's projectiles.
func apply_look(look: BrawlLook) -> void:
	clips = {}
	for sheet: SpriteFrames in [look.effects, self.sheet, look.projectiles]:
		clips.merge(Sheets.clips_of(sheet))
	ground.clips = clips

func clear() -> void:
	super.clear()
	ground.clear()
	ghosts.clear()
	foe_ghosts.clear()

func advance() -> void:
	super.advance()
	ground.advance()
	ghosts.advance()
	foe_ghosts.advance()

## Heights count from `origin`, and `road` is the ground under it. `way` mirrors the clips and pushes the debris.
func play(effect: Dictionary, origin: Vector2, road: Vector2, way: int = 0) -> void:
	var facing: int = -1 if way < 0 else 1
	var height_px: float = effect.get("height_px") if effect.get("height_px") != null else 0.0
	var debris_origin: Vector2 = BrawlLens.raised(origin, effect.get("debris_height_px") if effect.get("debris_height_px") != null else height_px)
	for _piece: int in range(effect.get("debris") if effect.get("debris") != null else 0):
		self.emit_debris(debris_origin, road.y, way)
	# After the debris, so that the clip is drawn over the pieces.
	if effect.get("clip") != null:
		self.emit(effect.get("clip"), BrawlLens.raised(origin, height_px), effect.get("scale") if effect.get("scale") != null else 1.0, facing)
	if effect.get("ground_clip") != null:
		ground.emit(effect.get("ground_clip"), road, effect.get("ground_scale") if effect.get("ground_scale") != null else 1.0, facing)
	if effect.get("shake") != null:
		camera.jolt(effect.get("shake"), Saves.settings.share("shake"))

func play_on_road(effect: Dictionary, road: Vector2, way: int = 0) -> void:
	self.play(effect, road, road, way)

func emit_confetti(at: Vector2, velocity: Vector2) -> void:
	var particle: Particle = self.emit_piece("confetti", at, BrawlEffects.CONFETTI_SIZE)
	particle.velocity = velocity
	particle.gravity = BrawlEffects.CONFETTI_GRAVITY
	particle.drag = BrawlEffects.CONFETTI_DRAG
	particle.life_ticks = BrawlEffects.CONFETTI_TICKS

## Leaves a fading copy of an actor where it stands.
func emit_ghost(actor: BrawlActorView, colour: Color) -> void:
	var sprite: SheetSprite = actor.sprite
	var layer: Particles = foe_ghosts if actor.body is BrawlFoe else ghosts
	var size: Vector2 = (sprite.scale * layer.sheet_scale)
	var particle: Particle = layer.emit_clip(sprite.shown, BrawlLens.over(actor.body, 0.0), size)
	particle.frame = sprite.frame
	particle.tint = (colour * BrawlEffects.GHOST_TINT)
	particle.life_ticks = BrawlEffects.GHOST_TICKS
	particle.fade_ticks = BrawlEffects.ENDING_TICKS

func emit_debris(at: Vector2, floor_y: float, way: int) -> void:
	var particle: Particle = self.emit_piece("debris", at, BrawlEffects.DEBRIS_SIZE)
	var speed_x: float = way * BrawlEffects.DEBRIS_PUSH + self.roll(BrawlEffects.DEBRIS_SPEED_X)
	particle.velocity = Vector2(speed_x, self.roll(BrawlEffects.DEBRIS_SPEED_Y))
	particle.gravity = BrawlEffects.DEBRIS_GRAVITY
	particle.floor_y = floor_y + self.roll(BrawlEffects.DEBRIS_DEPTH)
	particle.life_ticks = dice.randi_range(BrawlEffects.DEBRIS_TICKS.x, BrawlEffects.DEBRIS_TICKS.y)

## One frame of the clip, at random, that spins and ends by shrinking.
func emit_piece(clip: String, at: Vector2, sizes: Vector2) -> Particle:
	var particle: Particle = self.emit(clip, at, self.roll(sizes))
	particle.frame = particle.clip.frame_at(dice.randf())
	particle.spin = self.roll(BrawlEffects.PIECE_SPIN)
	particle.shrink_ticks = BrawlEffects.ENDING_TICKS
	return particle
