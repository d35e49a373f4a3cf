# Generated from ts-src/modes/beatem_up/view/stage/camera_rig.ts. Edit that file, not this one. [da7dc6b8]

## Follows the rules' camera, and adds what is only for show: shake, and the push in on Hoppy.
extends Camera2D
class_name BrawlCameraRig

const PUSH_ZOOM: float = 1.3
const PUSH_TICKS: int = 60
## The scenery is painted 32 pixels past the screen.
const MAX_SHAKE: float = 16.0
const SHAKE_DECAY: float = 0.84
const RUMBLE_SECONDS: float = 0.25
## A push may look this far below the street, since the letterbox covers it.
const LETTERBOX_ROOM: float = 68.0
## Where a push frames Hoppy's feet: clear of the lower bar and its banner.
const FEET_BELOW_CENTRE: float = 172.0

## For the controller to shake with the screen.
signal jolted(strength: float, seconds: float)
## In screen pixels.
var shake: float = 0.0

func clear() -> void:
	shake = 0.0

## `strength` runs from 0 to 1.
func jolt(strength: float) -> void:
	shake = maxf(shake, strength * BrawlCameraRig.MAX_SHAKE * Saves.settings.share("shake"))
	jolted.emit(sqrt(strength), BrawlCameraRig.RUMBLE_SECONDS * sqrt(strength))

func show_state(world: BrawlWorld) -> void:
	var push: float = self.push_share(world.flow)
	var magnified: float = lerpf(1.0, BrawlCameraRig.PUSH_ZOOM, push)
	var centre: Vector2 = Vector2(world.camera.centre() * BrawlLens.ZOOM, 0.5 * BrawlLens.SCREEN_HEIGHT)
	# A push moves toward Hoppy only as far as it can without showing anything new.
	var slack: float = 0.5 - 0.5 / magnified
	var slack_x: float = slack * BrawlLens.SCREEN_WIDTH
	var star: BrawlPlayer = BrawlCameraRig.star_of(world)
	var to_hero: float = clampf(star.x * BrawlLens.ZOOM - centre.x, -slack_x, slack_x)
	var slack_y: float = slack * BrawlLens.SCREEN_HEIGHT
	var to_feet: float = BrawlLens.point(0.0, star.y).y - centre.y - BrawlCameraRig.FEET_BELOW_CENTRE
	var drop: float = clampf(to_feet, -slack_y, slack_y + push * BrawlCameraRig.LETTERBOX_ROOM)
	zoom = BrawlEasing.evenly(magnified)
	position = Vector2(centre.x + to_hero, centre.y + drop)
	offset = Vector2(shake * cos(world.tick * 2.4), 0.6 * shake * sin(world.tick * 1.9))
	shake = 0.0 if shake < 0.3 else shake * BrawlCameraRig.SHAKE_DECAY

## Of two who are down, the one whose fall ended the run.
static func star_of(world: BrawlWorld) -> BrawlPlayer:
	var first: BrawlPlayer = world.players[0]
	return world.players.back() if first.state == BrawlPlayer.State.FALLEN else first

func push_share(flow: BrawlStageFlow) -> float:
	var push: float = BrawlEasing.glide(flow.clock, 0, BrawlCameraRig.PUSH_TICKS)
	if flow.phase == BrawlStageFlow.Phase.CELEBRATION:
		return push
	if flow.phase != BrawlStageFlow.Phase.KNOCKOUT:
		return 0.0
	return push * BrawlCinema.knockout_hold(flow.clock)
