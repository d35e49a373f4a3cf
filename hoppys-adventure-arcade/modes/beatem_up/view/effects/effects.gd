# Generated from ts-src/modes/beatem_up/view/effects/effects.ts. Edit that file, not this one. [94a0ff1c]

## Sparks, dust, debris, confetti and after-images, from one pool. When it runs out, the oldest makes way.
extends Node2D
class_name BrawlEffects

## Added to this node's own, it puts a particle under everyone's feet.
const GROUND_Z: int = -11
## Below those, so that the two sheets do not take turns and cost a draw call each time.
const GHOST_Z: int = -12
const GHOST_TICKS: int = 13
const GHOST_GLOW: float = 2.2

@export
var sheet: SpriteFrames = null
@export
var particle_scene: PackedScene = null
@export
var capacity: int = 160
var look: BrawlLook = BrawlLook.new()
## Oldest first.
var live: Array[BrawlParticle] = []
## The view's own dice. The rules' must never be rolled for show.
var dice: RandomNumberGenerator = RandomNumberGenerator.new()
var spare: Array[BrawlParticle] = []

func _ready() -> void:
	dice.seed = 1
	var scene: PackedScene = particle_scene
	for _index: int in range(capacity):
		var particle: BrawlParticle = scene.instantiate()
		particle.visible = false
		self.add_child(particle)
		spare.append(particle)

func clear() -> void:
	for particle: BrawlParticle in live:
		particle.visible = false
	spare.append_array(live)
	live.clear()
	for particle: BrawlParticle in spare:
		particle.sprite.drop_sheet()

func advance() -> void:
	var survivors: Array[BrawlParticle] = []
	for particle: BrawlParticle in live:
		particle.advance()
		if particle.visible:
			survivors.append(particle)
		else:
			spare.append(particle)
	live = survivors

## Plays a clip once, over everyone.
func burst(clip: String, at: Vector2, size: float = 1.0, facing: int = 1) -> BrawlParticle:
	var particle: BrawlParticle = self.take(self.sheet_with(clip), at, size)
	particle.sprite.show_frame(clip, 0, facing)
	particle.life_ticks = particle.sprite.clip_ticks()
	particle.ending = "with_clip"
	return particle

## Plays a clip once, under everyone.
func scuff(clip: String, at: Vector2, size: float = 1.0, facing: int = 1) -> void:
	var particle: BrawlParticle = self.burst(clip, at, size, facing)
	particle.z_index = BrawlEffects.GROUND_Z

## Plays a clip once, on its way from one place to another.
func send(clip: String, from: Vector2, to: Vector2, ticks: int, size: float = 1.0, facing: int = 1) -> BrawlParticle:
	var particle: BrawlParticle = self.burst(clip, from, size, facing)
	particle.velocity = ((to - from) / float(ticks))
	particle.life_ticks = ticks
	return particle

## Throws pieces up from `at`, to bounce on the road at `floor_y`. With `way` 0 they go both ways.
func debris(at: Vector2, floor_y: float, count: int, way: int) -> void:
	for _index: int in range(count):
		var particle: BrawlParticle = self.piece("debris", at, dice.randf_range(0.9, 1.3))
		particle.velocity = Vector2(way * 4.0 + dice.randf_range(-4.5, 4.5), dice.randf_range(-11.0, -5.0))
		particle.gravity = 0.65
		particle.floor_y = floor_y + dice.randf_range(-10.0, 18.0)
		particle.life_ticks = dice.randi_range(40, 56)

func confetti(at: Vector2, velocity: Vector2) -> void:
	var particle: BrawlParticle = self.piece("confetti", at, dice.randf_range(0.8, 1.3))
	particle.velocity = velocity
	particle.gravity = 0.16
	particle.drag = 0.96
	particle.life_ticks = 140

## Leaves a fading copy of an actor where it stands.
func ghost(actor: BrawlActorView, tint: Color) -> void:
	var particle: BrawlParticle = self.take(actor.sprite.sheet(), BrawlLens.over(actor.body, 0.0), actor.sprite.stretch.x)
	particle.sprite.copy(actor.sprite)
	particle.modulate = Color((tint * BrawlEffects.GHOST_GLOW), 0.55)
	particle.z_index = BrawlEffects.GHOST_Z
	particle.life_ticks = BrawlEffects.GHOST_TICKS

func piece(clip: String, at: Vector2, size: float) -> BrawlParticle:
	var particle: BrawlParticle = self.take(self.sheet_with(clip), at, size)
	particle.sprite.show_share(clip, dice.randf())
	particle.ending = "shrink"
	particle.spin = dice.randf_range(-0.3, 0.3)
	return particle

func sheet_with(clip: String) -> SpriteFrames:
	if look.effects.has_animation(clip):
		return look.effects
	var shared: SpriteFrames = sheet
	return shared if shared.has_animation(clip) else look.projectiles

func take(sheet: SpriteFrames, at: Vector2, size: float) -> BrawlParticle:
	var particle: BrawlParticle = live.pop_front() if spare.is_empty() else spare.pop_back()
	particle.start(at)
	particle.sprite.use(sheet)
	particle.sprite.stretch = BrawlEasing.evenly(size)
	live.append(particle)
	return particle
