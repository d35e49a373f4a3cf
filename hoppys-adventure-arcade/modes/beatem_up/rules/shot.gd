# Generated from ts-src/modes/beatem_up/rules/shot.ts. Edit that file, not this one. [e8c400d6]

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
	self.clock += 1
	self.x += self.speed_x
	self.y += self.speed_y

func catches(body: BrawlBody) -> bool:
	if body.z >= BrawlCatalog.SHOT_HEIGHT_PX:
		return false
	return BrawlWarning.is_inside(
		body.x - self.x,
		body.y - self.y,
		BrawlCatalog.SHOT_HALF_WIDTH_PX,
		BrawlCatalog.SHOT_HALF_DEPTH_PX,
		false
	)

func sync(tape: Tape) -> void:
	super.sync(tape)
	self.warning_id = tape.whole(self.warning_id)
	self.speed_x = tape.real(self.speed_x)
	self.speed_y = tape.real(self.speed_y)
	self.clock = tape.whole(self.clock)
