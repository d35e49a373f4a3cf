# Generated from ts-src/modes/beatem_up/view/stage/camera_rig.ts. Edit that file, not this one. [e81fafab]

## Follows the rules' camera, and zooms in on Hoppy (a push) for a knockout or a celebration.
extends ShakeCamera
class_name BrawlCameraRig

const PUSH_ZOOM: float = 1.3
const PUSH_TICKS: int = 60
## A push may look this far below the street, since the letterbox covers it.
const LETTERBOX_ROOM: float = 68.0
## Where a push frames Hoppy's feet: clear of the lower bar and its banner.
const FEET_BELOW_CENTRE: float = 172.0

func show_state(world: BrawlWorld) -> void:
	var push: float = self.push_share(world.flow)
	var magnified: float = lerpf(1.0, BrawlCameraRig.PUSH_ZOOM, push)
	var centre: Vector2 = Vector2(world.camera.centre() * BrawlLens.ZOOM, 0.5 * ScreenMetrics.PICTURE.y)
	var place: Vector2 = centre if push == 0.0 else BrawlCameraRig.pushed(world, centre, push, magnified)
	if magnified != zoom.x:
		zoom = Vector2(magnified, magnified)
	if place != position:
		position = place
	self.advance(world.tick)

## A push moves toward Hoppy only as far as it can without showing anything new.
static func pushed(world: BrawlWorld, centre: Vector2, push: float, magnified: float) -> Vector2:
	var slack: float = 0.5 - 0.5 / magnified
	var slack_x: float = slack * ScreenMetrics.PICTURE.x
	var subject: BrawlPlayer = BrawlCameraRig.subject_of(world)
	var to_hero: float = clampf(subject.x * BrawlLens.ZOOM - centre.x, -slack_x, slack_x)
	var slack_y: float = slack * ScreenMetrics.PICTURE.y
	var to_feet: float = BrawlLens.point(0.0, subject.y).y - centre.y - BrawlCameraRig.FEET_BELOW_CENTRE
	var drop: float = clampf(to_feet, -slack_y, slack_y + push * BrawlCameraRig.LETTERBOX_ROOM)
	return Vector2(centre.x + to_hero, centre.y + drop)

## The player to push in on: of two who are down, the one whose fall ended the run.
static func subject_of(world: BrawlWorld) -> BrawlPlayer:
	var first: BrawlPlayer = world.players[0]
	return world.players.back() if first.state == BrawlPlayer.State.FALLEN else first

func push_share(flow: BrawlStageFlow) -> float:
	var is_knockout: bool = flow.phase == BrawlStageFlow.Phase.KNOCKOUT
	if not is_knockout and flow.phase != BrawlStageFlow.Phase.CELEBRATION:
		return 0.0
	var push: float = Easing.ease_out(flow.clock, 0, BrawlCameraRig.PUSH_TICKS)
	return push * BrawlCinema.knockout_hold(flow.clock) if is_knockout else push
