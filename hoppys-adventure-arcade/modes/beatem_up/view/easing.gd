# Generated from ts-src/modes/beatem_up/view/easing.ts. Edit that file, not this one. [fe3c90d0]

## Curves over a count of ticks. Nothing in the view uses a tween or a timer, so a pause stops all of it.
extends RefCounted
class_name BrawlEasing

## From 0 on tick `start` to 1 after `ticks` more.
static func ramp(tick: int, start: int, ticks: int) -> float:
	return clampf(float(tick - start) / ticks, 0.0, 1.0)

## A ramp that arrives gently.
static func glide(tick: int, start: int, ticks: int) -> float:
	return 1.0 - pow(1.0 - BrawlEasing.ramp(tick, start, ticks), 3.0)

## A ramp that overshoots and settles.
static func pop(tick: int, start: int, ticks: int) -> float:
	var rest: float = BrawlEasing.ramp(tick, start, ticks) - 1.0
	return 1.0 + rest * rest * (2.7 * rest + 1.7)

## 1 for most of `ticks`, fading in at the start and out at the end.
static func plateau(tick: int, ticks: int, fade_ticks: int) -> float:
	return clampf(float(mini(tick, ticks - tick)) / fade_ticks, 0.0, 1.0)

## Swings between -1 and 1.
static func wave(tick: int, period_ticks: int) -> float:
	return sin((TAU * tick) / period_ticks)

static func blink(tick: int, half_period_ticks: int) -> bool:
	return tick % (2 * half_period_ticks) < half_period_ticks

static func evenly(factor: float) -> Vector2:
	return Vector2(factor, factor)

static func faded(alpha: float) -> Color:
	return Color(1.0, 1.0, 1.0, alpha)
