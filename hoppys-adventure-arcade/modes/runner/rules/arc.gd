# Generated from ts-src/modes/runner/rules/arc.ts. Edit that file, not this one. [2eb9e9c4]

## The path of a full jump, from which every distance on the track is derived.
@tool
extends RefCounted
class_name RunnerArc

static func air_ticks() -> float:
	return (2.0 * RunnerContentTuning.JUMP_SPEED) / RunnerContentTuning.GRAVITY

static func reach_px(speed: float) -> float:
	return RunnerArc.air_ticks() * speed

static func height_after(ticks: float) -> float:
	return ticks * (RunnerContentTuning.JUMP_SPEED - 0.5 * RunnerContentTuning.GRAVITY * ticks)

static func ticks_to_fall(height: float) -> float:
	return sqrt((2.0 * height) / RunnerContentTuning.GRAVITY)
