# Generated from ts-src/stagecraft/particle.ts. Edit that file, not this one. [9147fff6]

## One short-lived picture of a `Particles` node. Distances are in pixels and times in ticks.
@tool
extends RefCounted
class_name Particle

## In place of a frame: the clip is spread over the particle's life.
const PLAYING: int = -1
const BOUNCE_SHARE: float = 0.45

var clip: Clip
var frame: int = Particle.PLAYING
var life_ticks: int
## Below 0 until the particle appears.
var age_ticks: int = -1
var position: Vector2
var previous_position: Vector2
var size: Vector2
var tint: Color = Color.WHITE
var rotation: float = 0.0
var spin: float = 0.0
var velocity: Vector2 = Vector2.ZERO
var gravity: float = 0.0
## The share of its speed that the particle keeps from tick to tick.
var drag: float = 1.0
## The particle bounces here.
var floor_y: float = INF
## The particle fades, or shrinks, over this many of its last ticks.
var fade_ticks: int = 0
var shrink_ticks: int = 0
## The exponent of the shrinking: above 1, it starts slowly.
var shrink_curve: float = 1.0
var start: Vector2
var path: Vector2 = Vector2.ZERO
var path_curve: float = 0.0
var hop: float = 0.0

func _init(clip: Clip, at: Vector2, size: Vector2) -> void:
	self.clip = clip
	life_ticks = clip.duration_ticks()
	start = at
	position = at
	previous_position = at
	self.size = size

## Moves the particle to `end` in place of its velocity, on an arc `hop` high. `curve` is that of Godot's `ease`.
func travel_to(end: Vector2, ticks: int, hop: float = 0.0, curve: float = 1.0) -> void:
	path = (end - start)
	path_curve = curve
	self.hop = hop
	life_ticks = ticks

func delay(ticks: int) -> void:
	age_ticks -= ticks

func advance() -> void:
	age_ticks += 1
	if age_ticks < 0:
		return
	previous_position = position
	rotation += spin
	if path_curve == 0.0:
		self.fly()
	else:
		self.move_on_path(float(age_ticks + 1) / life_ticks)

func shown_frame() -> int:
	return clip.frame_at(float(age_ticks) / life_ticks) if frame == Particle.PLAYING else frame

func shown_size() -> Vector2:
	var ticks_left: int = life_ticks - age_ticks
	if ticks_left >= shrink_ticks:
		return size
	return (size * (1.0 - ease(1.0 - float(ticks_left) / shrink_ticks, shrink_curve)))

func shown_tint() -> Color:
	var ticks_left: int = life_ticks - age_ticks
	return tint if ticks_left >= fade_ticks else Color(tint, (tint.a * ticks_left) / fade_ticks)

func move_on_path(share: float) -> void:
	var below: Vector2 = (start + (path * ease(share, path_curve)))
	position = Vector2(below.x, below.y - hop * sin(share * PI))

func fly() -> void:
	velocity = Vector2(velocity.x * drag, velocity.y * drag + gravity)
	position = (position + velocity)
	if position.y < floor_y:
		return
	position = Vector2(position.x, floor_y)
	velocity = (Vector2(velocity.x, -velocity.y) * Particle.BOUNCE_SHARE)
	spin *= Particle.BOUNCE_SHARE
