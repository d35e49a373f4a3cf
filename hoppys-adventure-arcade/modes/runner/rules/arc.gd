# Generated from ts-src/modes/runner/rules/arc.ts. Edit that file, not this one. [1f01c812]

## The path of a full jump, from which every distance on the track is derived.
extends RefCounted
class_name RunnerArc

static func air_ticks() -> float:
	return (2.0 * RunnerTuning.JUMP_SPEED) / RunnerTuning.GRAVITY

static func reach_px(speed: float) -> float:
	return RunnerArc.air_ticks() * speed

static func height_after(ticks: float) -> float:
	return ticks * (RunnerTuning.JUMP_SPEED - 0.5 * RunnerTuning.GRAVITY * ticks)

static func ticks_to_fall(height: float) -> float:
	return sqrt((2.0 * height) / RunnerTuning.GRAVITY)
