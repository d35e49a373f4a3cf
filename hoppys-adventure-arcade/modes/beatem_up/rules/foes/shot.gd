# Generated from ts-src/modes/beatem_up/rules/foes/shot.ts. Edit that file, not this one. [2d911646]

## A hostile projectile, low enough to jump.
@tool
extends BrawlBody
class_name BrawlShot

var row: int = 0
var spec: Dictionary
## The warning that announced it.
var warning_id: int = 0
var speed_x: float = 0.0
var speed_y: float = 0.0
var clock: int = 0

func _init(row: int, spec: Dictionary) -> void:
	self.row = row
	self.spec = spec

## False once it has left the street, or the stretch from `left_x` to `right_x`.
func fly(left_x: float, right_x: float) -> bool:
	clock += 1
	x += speed_x
	y += speed_y
	var half_depth_px: float = BeatemUpContentCatalog.DEPTH_PX * 0.5
	var is_on_street: bool = absf(y - half_depth_px) < half_depth_px + BeatemUpContentCatalog.SHOT_HALF_DEPTH_PX
	return is_on_street and x >= left_x and x <= right_x

func catches(body: BrawlBody) -> bool:
	return (absf(body.x - x) < BeatemUpContentCatalog.SHOT_HALF_WIDTH_PX
			and absf(body.y - y) < BeatemUpContentCatalog.SHOT_HALF_DEPTH_PX
			and body.z < BeatemUpContentCatalog.SHOT_HEIGHT_PX)

func sync(tape: Tape) -> void:
	super.sync(tape)
	warning_id = tape.whole(warning_id)
	speed_x = tape.real(speed_x)
	speed_y = tape.real(speed_y)
	clock = tape.whole(clock)
