# Generated from ts-src/modes/platformer/view/stage/camera_rig.ts. Edit that file, not this one. [c8a88a12]

## Looks ahead of Hoppy, keeps level through a plain jump, stays inside the level, and shakes.
extends Camera2D
class_name PlatformerCameraRig

const LOOK_AHEAD: float = 170.0
const LOOK_EASE: float = 0.03
const CLIMB_EASE: float = 0.07
## Where his feet rest, and how far they may stray in the air, from the middle of the picture.
const FEET_AT_REST: float = 50.0
const HIGHEST_FEET: float = -130.0
const LOWEST_FEET: float = 150.0
## Low enough that the card of a cleared level hangs above him.
const FEET_AT_FLAG: float = 240.0
const MAX_SHAKE: float = 14.0
const SHAKE_DECAY: float = 0.85
const RUMBLE_SECONDS: float = 0.25

## For the controller to shake with the screen.
signal jolted(strength: float, seconds: float)
var shake: float = 0.0
var lead: float = 0.0
var floor_y: float = 0.0
var height: float = 0.0

## Goes straight to him, as after a respawn.
func cut_to(course: PlatformerCourse) -> void:
	lead = PlatformerCameraRig.LOOK_AHEAD
	floor_y = course.hero.y
	height = floor_y - PlatformerCameraRig.FEET_AT_REST
	shake = 0.0

## `strength` runs from 0 to 1.
func jolt(strength: float) -> void:
	shake = maxf(shake, strength * PlatformerCameraRig.MAX_SHAKE * Saves.settings.share("shake"))
	jolted.emit(sqrt(strength), PlatformerCameraRig.RUMBLE_SECONDS * sqrt(strength))

func show_state(course: PlatformerCourse) -> void:
	var hero: PlatformerHero = course.hero
	var tiles: PlatformerTiles = course.level.tiles
	# The lead turns only as he runs, so a tap the other way does not swing the picture.
	var ease_share: float = (PlatformerCameraRig.LOOK_EASE * absf(hero.speed_x)) / PlatformerContentFeel.RUN_SPEED
	lead = lerpf(lead, signf(hero.speed_x) * PlatformerCameraRig.LOOK_AHEAD, ease_share)
	if course.outcome == PlatformerCourse.Outcome.FINISHED:
		height = lerpf(height, hero.y - PlatformerCameraRig.FEET_AT_FLAG, PlatformerCameraRig.CLIMB_EASE)
	else:
		self.follow_height(hero)

	var half: Vector2 = (ScreenMetrics.PICTURE * 0.5)
	var left: float = tiles.left() + half.x
	var right: float = maxf(left, tiles.right() - half.x)
	var lowest: float = tiles.bottom() - half.y
	height = minf(height, lowest)
	var x: float = clampf(hero.x + lead, left, right)
	# A shake, too, shows nothing beyond the level.
	var shaken_x: float = clampf(x + shake * cos(course.clock * 2.4), left, right)
	position = Vector2(shaken_x, minf(height + shake * sin(course.clock * 1.9), lowest))
	shake = 0.0 if shake < 0.3 else shake * PlatformerCameraRig.SHAKE_DECAY

func follow_height(hero: PlatformerHero) -> void:
	if hero.is_grounded or hero.y > floor_y:
		floor_y = hero.y
	var wanted: float = minf(floor_y - PlatformerCameraRig.FEET_AT_REST, hero.y - PlatformerCameraRig.HIGHEST_FEET - 60.0)
	height = lerpf(height, wanted, PlatformerCameraRig.CLIMB_EASE)
	height = clampf(
		height,
		hero.y - PlatformerCameraRig.LOWEST_FEET,
		hero.y - PlatformerCameraRig.HIGHEST_FEET + 90.0,
	)
