# Generated from ts-src/modes/beatem_up/view/figures.ts. Edit that file, not this one. [5a9e8eaa]

## Numbers as the player reads them.
extends RefCounted
class_name BrawlFigures

## `012,450`.
static func score(points: int) -> String:
	return str(floori(points / 1000.0)).pad_zeros(3) + "," + str(points % 1000).pad_zeros(3)

## Each one's share of the score; empty unless two have scored.
static func shares(world: BrawlWorld) -> String:
	var first: int = world.seats[0].score.points
	var second: int = world.seats[1].score.points
	if first == 0 or second == 0:
		return ""
	var line: String = TranslationServer.translate("P1 {0} · P2 {1}")
	return line.format([BrawlFigures.score(first), BrawlFigures.score(second)])

## `9:05`.
static func time(ticks: int) -> String:
	return Words.clock(floori(float(ticks) / Simulation.TICKS_PER_SECOND))
