# Generated from ts-src/modes/beatem_up/rules/arc.ts. Edit that file, not this one. [f333267b]

## Motion that has to take a fixed number of ticks.
@tool
extends RefCounted
class_name BrawlArc

## A parabola that leaves the ground on tick 0 and is back on it from `ticks` on.
static func height(tick: int, ticks: int, peak_px: float) -> float:
	var share: float = clampf(float(tick) / Js.divisor(ticks), 0.0, 1.0)
	return 4.0 * peak_px * share * (1.0 - share)

## One even step toward `goal`, of the `ticks_left` that include this one.
static func arrive(now: float, goal: float, ticks_left: int) -> float:
	return goal if ticks_left <= 1 else now + (goal - now) / Js.divisor(ticks_left)
