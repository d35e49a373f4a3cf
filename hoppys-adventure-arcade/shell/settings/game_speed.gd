# Generated from ts-src/shell/settings/game_speed.ts. Edit that file, not this one. [eb5177a2]

## Slows a run by playing fewer ticks a second. Each tick stays what it was, to the rules and to the view alike.
extends RefCounted
class_name GameSpeed

const FULL: int = 100

var percent: int = GameSpeed.FULL

func change(percent: int) -> void:
	if percent == self.percent:
		return
	self.percent = percent
	Engine.physics_ticks_per_second = roundi(float(Simulation.TICKS_PER_SECOND * percent) / GameSpeed.FULL)
	Engine.time_scale = float(percent) / GameSpeed.FULL
