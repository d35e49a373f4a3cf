# Generated from ts-src/modes/runner/view/hero_view.ts. Edit that file, not this one. [d7ee37ac]

## Hoppy, with his shadow, shield, magnet and rocket.
extends Node2D
class_name RunnerHeroView

const STRIDE_PX: float = 30.0
## From this speed up he runs with his head down.
const SPRINT_SPEED: float = 12.0
const APEX_RISE: float = 5.0
const SQUASH: float = 0.22
const SQUASH_DECAY: float = 0.8
const FLINCH_TICKS: int = 14
const TUMBLE_TICKS: int = 26
## A power-up that is about to run out blinks.
const WARNING_TICKS: int = 70

@onready
var sprite: SheetSprite = self.get_node("%Sprite")
## Carries all that leaves the ground with him.
@onready
var lift: Node2D = self.get_node("%Lift")
@onready
var shadow: Node2D = self.get_node("%Shadow")
@onready
var rocket: SheetSprite = self.get_node("%Rocket")
@onready
var bubble: SheetSprite = self.get_node("%Bubble")
@onready
var magnet: Node2D = self.get_node("%Magnet")
## Above 0 he is stretched, and below it squashed.
var stretch: float = 0.0
var hurt_tick: int = 0

func clear() -> void:
	stretch = 0.0
	hurt_tick = -RunnerHeroView.FLINCH_TICKS

func show_event(event: Dictionary) -> void:
	if event.type == "jump" or event.type == "rescue":
		stretch = RunnerHeroView.SQUASH
	elif event.type == "land" or event.type == "slide":
		stretch = -RunnerHeroView.SQUASH
	elif event.type == "hurt":
		hurt_tick = event.tick

func show_state(world: RunnerWorld) -> void:
	var body: RunnerBody = world.body
	var is_alive: bool = world.hearts > 0
	position = RunnerFrame.point(body.x, 0.0)
	lift.position = Vector2(0.0, -body.y)
	lift.scale = Vector2(1.0 - stretch, 1.0 + stretch)
	stretch *= RunnerHeroView.SQUASH_DECAY
	var is_blinking: bool = is_alive and not Easing.blink(world.invulnerable_ticks, 5)
	sprite.modulate = Color(Color.WHITE, 0.45 if is_blinking else 1.0)
	if is_alive:
		self.show_move(world)
	else:
		self.show_wipeout(world)
	self.show_shadow(world.track, body.x + lift.position.x, -lift.position.y)
	rocket.visible = world.rocket_ticks > 0
	rocket.modulate = RunnerHeroView.tint_for(world.rocket_ticks)
	rocket.show_cycled("ride", floori(world.tick / 3.0))
	bubble.visible = world.has_shield
	bubble.position = Vector2(0.0, -0.64 * body.height())
	bubble.show_cycled("shield_bubble", floori(world.tick / 7.0))
	magnet.visible = is_alive and world.magnet_ticks > 0
	magnet.modulate = RunnerHeroView.tint_for(world.magnet_ticks)
	magnet.position = Vector2(-84.0, -132.0 + 6.0 * sin(world.tick * 0.15))

static func tint_for(ticks_left: int) -> Color:
	return Color(Color.WHITE, 0.4 if ticks_left < RunnerHeroView.WARNING_TICKS and not Easing.blink(ticks_left, 7) else 1.0)

func show_move(world: RunnerWorld) -> void:
	var body: RunnerBody = world.body
	var beat: int = floori(world.tick / 4.0)
	var stride: int = floori(body.x / RunnerHeroView.STRIDE_PX)
	if world.rocket_ticks > 0:
		sprite.show_cycled("ride", beat)
	elif world.tick - hurt_tick < RunnerHeroView.FLINCH_TICKS:
		sprite.show_cycled("hurt", 0)
	elif body.is_sliding():
		sprite.show_cycled("slide", beat)
	elif body.is_diving:
		sprite.show_cycled("dodge", 1 + (floori(world.tick / 2.0) % 3))
	elif not body.is_grounded:
		sprite.show_cycled(
			"jump",
			1 if absf(body.speed_y) < RunnerHeroView.APEX_RISE else 1 - int(signf(body.speed_y)),
		)
	elif world.speed() >= RunnerHeroView.SPRINT_SPEED:
		sprite.show_cycled("dash", beat)
	else:
		sprite.show_cycled("run", stride)

## The rules have stopped. He bounces back off what he hit, or drops out of sight.
func show_wipeout(world: RunnerWorld) -> void:
	var body: RunnerBody = world.body
	var share: float = Easing.ramp(world.tick, hurt_tick, RunnerHeroView.TUMBLE_TICKS)
	if body.has_fallen(world.track):
		sprite.show_cycled("knockout", 0)
		lift.position = Vector2(-30.0 * share, -body.y + 380.0 * share)
		return
	var height: float = maxf(body.y, 0.0) * (1.0 - share * share) + 2.4 * RunnerContentTuning.STANDING_PX * share * (1.0 - share)
	sprite.show_cycled("knockout" if share < 1.0 else "defeat", 0)
	lift.position = Vector2(-90.0 * share, -height)

func show_shadow(track: RunnerTrack, x: float, height: float) -> void:
	var floor_y: float = track.floor_under(x, height)
	shadow.visible = floor_y > RunnerTrack.NO_FLOOR
	shadow.position = Vector2(lift.position.x, -maxf(floor_y, 0.0))
	shadow.scale = (Vector2.ONE * clampf(1.0 - (height - floor_y) / 400.0, 0.4, 1.0))
