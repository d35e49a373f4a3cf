# Generated from ts-src/stagecraft/easing.ts. Edit that file, not this one. [51ffbf7a]

## Curves over a count of ticks. A view uses these in place of tweens and timers, so that a pause stops all of it.
@tool
extends RefCounted
class_name Easing

## From 0 on tick `start` to 1 after `ticks` more.
static func ramp(tick: int, start: int, ticks: int) -> float:
	return clampf(float(tick - start) / ticks, 0.0, 1.0)

## A ramp that slows as it arrives.
static func ease_out(tick: int, start: int, ticks: int) -> float:
	var share: float = Easing.ramp(tick, start, ticks)
	return Tween.interpolate_value(0.0, 1.0, share, 1.0, Tween.TRANS_CUBIC, Tween.EASE_OUT)

## A ramp that passes 1 and comes back to it.
static func overshoot(tick: int, start: int, ticks: int) -> float:
	var share: float = Easing.ramp(tick, start, ticks)
	return Tween.interpolate_value(0.0, 1.0, share, 1.0, Tween.TRANS_BACK, Tween.EASE_OUT)

## 1 for most of `ticks`, rising from 0 at the start and falling to 0 at the end.
static func fade_in_out(tick: int, ticks: int, fade_ticks: int) -> float:
	return clampf(float(mini(tick, ticks - tick)) / fade_ticks, 0.0, 1.0)

## Swings between -1 and 1.
static func wave(tick: int, period_ticks: int) -> float:
	return sin((TAU * tick) / period_ticks)

## True for the first half of each period.
static func blink(tick: int, half_period_ticks: int) -> bool:
	return tick % (2 * half_period_ticks) < half_period_ticks
