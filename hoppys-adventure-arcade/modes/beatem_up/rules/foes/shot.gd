# Generated from ts-src/modes/beatem_up/rules/foes/shot.ts. Edit that file, not this one. [a0f519a0]

## A hostile projectile, low enough to jump.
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

func fly() -> void:
	clock += 1
	x += speed_x
	y += speed_y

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
