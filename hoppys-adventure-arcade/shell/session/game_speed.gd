# Generated from ts-src/shell/session/game_speed.ts. Edit that file, not this one. [3e60df57]

## Slows a run by playing fewer ticks a second. Each tick stays what it was, to the rules and to the view alike.
@tool
extends RefCounted
class_name GameSpeed

var percent: int = RunSetup.FULL_SPEED

func change(percent: int) -> void:
	if percent == self.percent:
		return
	self.percent = percent
	Engine.physics_ticks_per_second = roundi(float(Simulation.TICKS_PER_SECOND * percent) / RunSetup.FULL_SPEED)
	Engine.time_scale = float(percent) / RunSetup.FULL_SPEED
