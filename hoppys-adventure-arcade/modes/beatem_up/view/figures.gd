# Generated from ts-src/modes/beatem_up/view/figures.ts. Edit that file, not this one. [abf4a838]

## Numbers as the player reads them.
extends RefCounted
class_name BrawlFigures

## `012,450`.
static func score(points: int) -> String:
	return str(floori(points / 1000.0)).pad_zeros(3) + "," + str(points % 1000).pad_zeros(3)

## `9:05`.
static func time(ticks: int) -> String:
	var seconds: int = floori(float(ticks) / Simulation.TICKS_PER_SECOND)
	return str(floori(seconds / 60.0)) + ":" + str(seconds % 60).pad_zeros(2)
