# Generated from ts-src/modes/beatem_up/rules/foes/warning.ts. Edit that file, not this one. [5c3f81f2]

## A marked area on the ground: harmless for `warn_ticks`, then live for `live_ticks`.
@tool
extends BrawlBody
class_name BrawlWarning

var row: int = 0
var spec: Dictionary
## The id of the foe or prop whose attack this is; 0 when nothing can cancel it.
var owner_id: int = 0
## Where a thrown projectile set out from.
var from_x: float = 0.0
var from_y: float = 0.0
var clock: int = 0
var warn_ticks: int = 0
var live_ticks: int = 0

func _init(row: int, spec: Dictionary) -> void:
	self.row = row
	self.spec = spec
	live_ticks = spec.live_ticks

static func is_round(spec: Dictionary) -> bool:
	return spec.shape == "circle" or spec.shape == "trap" or spec.shape == "breach"

## Whether a point this far from an area's centre lies inside it.
static func is_inside(off_x: float, off_y: float, half_width: float, half_depth: float, rounded: bool) -> bool:
	if absf(off_x) >= half_width or absf(off_y) >= half_depth:
		return false
	var across: float = off_x / half_width
	var down: float = off_y / half_depth
	return not rounded or across * across + down * down < 1.0

func is_live() -> bool:
	return clock >= warn_ticks

func is_over() -> bool:
	return clock >= warn_ticks + live_ticks

## The tick on which its owner's wind-up ends.
func release_tick() -> int:
	return warn_ticks - spec.flight_ticks

func sweep_speed() -> float:
	return float(spec.sweep_px) / Js.divisor(spec.live_ticks)

## How far it will sweep in all.
func sweep_px() -> float:
	return self.sweep_speed() * (live_ticks - 1)

## Cuts the sweep short where something is in its way.
func limit_sweep(free_px: float) -> void:
	if spec.sweep_px > 0:
		live_ticks = clampi(Js.floor(free_px / self.sweep_speed()) + 1, 1, live_ticks)

## The centre of the area that hurts.
func live_x() -> float:
	return x + facing * self.sweep_speed() * clampi(clock - warn_ticks, 0, live_ticks - 1)

## Whether any of the marked ground is on screen.
func is_in_view(camera: BrawlCamera) -> bool:
	var half_length_px: float = 0.5 * (BeatemUpContentCatalog.AIM_PX if spec.shape == "aim" else self.sweep_px())
	return camera.shows(x + facing * half_length_px, -half_length_px - spec.half_width_px - 1.0)

func catches(body: BrawlBody) -> bool:
	if body.z >= spec.height_px:
		return false
	return BrawlWarning.is_inside(
		body.x - self.live_x(),
		body.y - y,
		spec.half_width_px,
		spec.half_depth_px,
		BrawlWarning.is_round(spec),
	)

func make_shot(heading: Dictionary) -> BrawlShot:
	var shot: BrawlShot = BrawlShot.new(row, spec)
	shot.warning_id = id
	shot.place(x, y)
	shot.speed_x = facing * heading.forward * spec.shot_speed
	shot.speed_y = heading.down * spec.shot_speed
	shot.facing = -1 if shot.speed_x < 0.0 else 1
	return shot

func sync(tape: Tape) -> void:
	super.sync(tape)
	owner_id = tape.whole(owner_id)
	from_x = tape.real(from_x)
	from_y = tape.real(from_y)
	clock = tape.whole(clock)
	warn_ticks = tape.whole(warn_ticks)
	live_ticks = tape.whole(live_ticks)
