# Generated from ts-src/modes/platformer/view/figures.ts. Edit that file, not this one. [8929e474]

## How times are spelt, and the name that a whole run's is saved under.
extends RefCounted
class_name PlatformerFigures

const BEST_RUN: String = "run_ticks"

## Such as `1:07.25`.
static func time(ticks: int) -> String:
	var seconds: int = floori(float(ticks) / Simulation.TICKS_PER_SECOND)
	var hundredths: int = floori(float((ticks % Simulation.TICKS_PER_SECOND) * 100) / Simulation.TICKS_PER_SECOND)
	return Words.clock(seconds) + "." + str(hundredths).pad_zeros(2)
