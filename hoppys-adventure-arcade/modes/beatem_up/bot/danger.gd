# Generated from ts-src/modes/beatem_up/bot/danger.ts. Edit that file, not this one. [2eccd211]

## Where and when a bot expects to be hurt, in ticks from now.
@tool
extends RefCounted
class_name BrawlDanger

## A person cannot judge an edge to the pixel, so a bot treats each area as this much larger.
const MARGIN_PX: float = 6.0
const FOREVER_TICKS: int = 9999

## The foe whose wind-up it is, or 0.
var owner_id: int = 0
var from_tick: int = 0
var until_tick: int = BrawlDanger.FOREVER_TICKS
## Its centre at `from_tick`.
var x: float = 0.0
var y: float = 0.0
var speed_x: float = 0.0
var speed_y: float = 0.0
var half_width_px: float = BeatemUpContentCatalog.SHOT_HALF_WIDTH_PX
var half_depth_px: float = BeatemUpContentCatalog.SHOT_HALF_DEPTH_PX
var height_px: float = BeatemUpContentCatalog.SHOT_HEIGHT_PX
var is_round: bool = false

static func of_area(warning: BrawlWarning) -> BrawlDanger:
	var danger: BrawlDanger = BrawlDanger.from_mark(warning, 0)
	danger.until_tick = danger.from_tick + warning.live_ticks
	danger.speed_x = warning.facing * warning.sweep_speed()
	danger.half_width_px = warning.spec.half_width_px
	danger.half_depth_px = warning.spec.half_depth_px
	danger.height_px = warning.spec.height_px
	danger.is_round = BrawlWarning.is_round(warning.spec)
	return danger

## A shot that the warning will release `live_tick` ticks after it fires.
static func of_coming_shot(warning: BrawlWarning, heading: Dictionary, live_tick: int) -> BrawlDanger:
	var danger: BrawlDanger = BrawlDanger.from_mark(warning, live_tick)
	danger.speed_x = warning.facing * heading.forward * warning.spec.shot_speed
	danger.speed_y = heading.down * warning.spec.shot_speed
	return danger

static func of_shot(shot: BrawlShot) -> BrawlDanger:
	var danger: BrawlDanger = BrawlDanger.new()
	danger.x = shot.x
	danger.y = shot.y
	danger.speed_x = shot.speed_x
	danger.speed_y = shot.speed_y
	return danger

static func from_mark(warning: BrawlWarning, live_tick: int) -> BrawlDanger:
	var danger: BrawlDanger = BrawlDanger.new()
	danger.owner_id = warning.owner_id
	danger.from_tick = warning.warn_ticks + live_tick - warning.clock
	danger.x = warning.x
	danger.y = warning.y
	return danger

func catches(tick: int, at_x: float, at_y: float, at_z: float) -> bool:
	if tick < from_tick - 1 or tick > until_tick or at_z >= height_px + BrawlDanger.MARGIN_PX:
		return false
	var travelled: int = maxi(0, tick - from_tick)
	return BrawlWarning.is_inside(
		at_x - x - speed_x * travelled,
		at_y - y - speed_y * travelled,
		half_width_px + BrawlDanger.MARGIN_PX,
		half_depth_px + BrawlDanger.MARGIN_PX,
		is_round,
	)
