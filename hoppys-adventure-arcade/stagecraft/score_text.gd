# Generated from ts-src/stagecraft/score_text.ts. Edit that file, not this one. [64084f20]

## Scores and times as a player reads them.
@tool
extends RefCounted
class_name ScoreText

## `012,450`.
static func score(points: int) -> String:
	return str(floori(points / 1000.0)).pad_zeros(3) + "," + str(points % 1000).pad_zeros(3)

## `9:05`.
static func time(ticks: int) -> String:
	return Words.clock(floori(float(ticks) / Simulation.TICKS_PER_SECOND))

## `9:05.25`.
static func precise_time(ticks: int) -> String:
	var hundredths: int = floori(float((ticks % Simulation.TICKS_PER_SECOND) * 100) / Simulation.TICKS_PER_SECOND)
	return ScoreText.time(ticks) + "." + str(hundredths).pad_zeros(2)

## `9:05`, rounded up, so that a countdown shows `0:00` only at its end.
static func time_left(ticks: int) -> String:
	return Words.clock(ceili(float(ticks) / Simulation.TICKS_PER_SECOND))
