# Generated from ts-src/stagecraft/particles.ts. Edit that file, not this one. [614cf7a6]

## One layer of particles. They move only in `advance`, so they stop with the game and repeat exactly in a replay.
extends SheetCanvas
class_name Particles

## Beyond this many, the oldest particle is dropped.
@export
var capacity: int = 240

## Oldest first.
var live: Array[Particle] = []
## For scatter. A view must never roll the rules' dice.
var dice: RandomNumberGenerator = RandomNumberGenerator.new()
var advanced_on_frame: int = -1

func _ready() -> void:
	dice.seed = 1
	# The last tick before a pause must be drawn too.
	process_mode = Node.PROCESS_MODE_ALWAYS

func _process(_delta: float) -> void:
	self.queue_redraw()
	if live.is_empty():
		self.set_process(false)

## Interpolates between the last two ticks, as the engine does for nodes.
func _draw() -> void:
	var is_moving: bool = Engine.get_physics_frames() == advanced_on_frame
	var fraction: float = Engine.get_physics_interpolation_fraction() if is_moving else 1.0
	for particle: Particle in live:
		if particle.age_ticks < 0:
			continue
		var at: Vector2 = particle.previous_position.lerp(particle.position, fraction)
		var turn: float = particle.rotation - particle.spin * (1.0 - fraction)
		self.draw_frame(particle.clip, particle.shown_frame(), at, particle.shown_size(), particle.shown_tint(), turn)

## Call it once a tick, after the tick's particles are added.
func advance() -> void:
	if live.is_empty():
		return
	advanced_on_frame = Engine.get_physics_frames()
	var survivors: Array[Particle] = []
	for particle: Particle in live:
		particle.advance()
		if particle.age_ticks < particle.life_ticks:
			survivors.append(particle)
	live = survivors

func clear() -> void:
	live.clear()

## Plays a clip of the sheet once. Set the particle's fields for anything more.
func emit(clip: String, at: Vector2, size: float = 1.0, facing: int = 1) -> Particle:
	return self.emit_clip(clips[clip], at, Vector2(facing * size, size))

func emit_clip(clip: Clip, at: Vector2, size: Vector2) -> Particle:
	var particle: Particle = Particle.new(clip, at, size)
	if live.size() >= capacity:
		live.pop_front()
	live.append(particle)
	self.set_process(true)
	return particle

## A random number from `limits.x` to `limits.y`.
func roll(limits: Vector2) -> float:
	return dice.randf_range(limits.x, limits.y)
