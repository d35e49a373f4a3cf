# Generated from ts-src/modes/platformer/view/stage/camera_rig.ts. Edit that file, not this one. [49362b53]

## Looks ahead of Hoppy, keeps its height through a plain jump, and stays inside the level.
extends ShakeCamera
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

var lead: float = 0.0
var floor_y: float = 0.0
var height: float = 0.0

## Jumps straight to Hoppy, as after a respawn.
func cut_to(course: PlatformerCourse) -> void:
	lead = PlatformerCameraRig.LOOK_AHEAD
	floor_y = course.hero.y
	height = floor_y - PlatformerCameraRig.FEET_AT_REST
	shake = 0.0

func show_state(course: PlatformerCourse) -> void:
	var hero: PlatformerHero = course.hero
	var tiles: PlatformerTiles = course.level.tiles
	# The lead turns only as he runs, so a tap the other way does not swing the picture.
	var ease_share: float = (PlatformerCameraRig.LOOK_EASE * absf(hero.speed_x)) / PlatformerContentFeel.RUN_SPEED
	lead = lerpf(lead, signf(hero.speed_x) * PlatformerCameraRig.LOOK_AHEAD, ease_share)
	if course.outcome == PlatformerCourse.Outcome.FINISHED:
		height = lerpf(height, hero.y - PlatformerCameraRig.FEET_AT_FLAG, PlatformerCameraRig.CLIMB_EASE)
	else:
		self.track_height(hero)

	var half: Vector2 = (ScreenMetrics.PICTURE * 0.5)
	var left: float = tiles.left() + half.x
	var right: float = maxf(left, tiles.right() - half.x)
	var lowest: float = tiles.bottom() - half.y
	height = minf(height, lowest)
	var x: float = clampf(hero.x + lead, left, right)
	position = Vector2(x, height)
	self.advance(course.clock)
	# The shake must show nothing beyond the level either.
	offset = Vector2(clampf(offset.x, left - x, right - x), minf(offset.y, lowest - height))

func track_height(hero: PlatformerHero) -> void:
	if hero.is_grounded or hero.y > floor_y:
		floor_y = hero.y
	var top: float = hero.y - PlatformerCameraRig.HIGHEST_FEET
	var wanted: float = minf(floor_y - PlatformerCameraRig.FEET_AT_REST, top - 60.0)
	height = lerpf(height, wanted, PlatformerCameraRig.CLIMB_EASE)
	height = clampf(height, hero.y - PlatformerCameraRig.LOWEST_FEET, top + 90.0)
