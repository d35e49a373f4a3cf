# Generated from ts-src/modes/platformer/view/figures.ts. Edit that file, not this one. [9512dc2f]

## How times are spelt, and the names that they are saved under.
extends RefCounted
class_name PlatformerFigures

const BEST_RUN: String = "run_ticks"

## Levels count from 1.
static func best_time(level: int) -> String:
	return "level_" + str(level) + "_ticks"

## Such as `1:07.25`.
static func time(ticks: int) -> String:
	var seconds: int = floori(float(ticks) / Simulation.TICKS_PER_SECOND)
	var hundredths: int = floori(float((ticks % Simulation.TICKS_PER_SECOND) * 100) / Simulation.TICKS_PER_SECOND)
	return Words.clock(seconds) + "." + str(hundredths).pad_zeros(2)
