# Generated from ts-src/modes/runner/bot/masher.ts. Edit that file, not this one. [53211bd0]

## Presses jump repeatedly, and ignores the track.
@tool
extends Bot
class_name RunnerMasher

const PRESS_TICKS: int = 10

var world: RunnerWorld

func _init(world: RunnerWorld) -> void:
	self.world = world

func next_frame() -> int:
	return 0 if world.tick % RunnerMasher.PRESS_TICKS == 0 else Buttons.JUMP
