# Generated from ts-src/modes/beatem_up/rules/hero/statuses.ts. Edit that file, not this one. [c0daab93]

## Hoppy's temporary effects, each on its own timer.
@tool
extends RefCounted
class_name BrawlStatuses

## One for each `Status`.
var ticks_left: Array[int] = []

func clear() -> void:
	ticks_left.clear()
	for _status: Dictionary in BeatemUpContentStatuses.STATUSES:
		ticks_left.append(0)

func apply(world: BrawlWorld, bearer: BrawlBody, status: BeatemUpContentStatuses.Status) -> void:
	Js.store(ticks_left, status, BeatemUpContentStatuses.STATUSES[status if status >= 0 else Js.index(status)].ticks)
	world.events.cue("status", bearer, BeatemUpContentStatuses.STATUSES[status if status >= 0 else Js.index(status)].name, Js.item(ticks_left, status, 0))

func has(status: BeatemUpContentStatuses.Status) -> bool:
	return status >= 0 and status < ticks_left.size() and ticks_left[status] > 0

func end(status: BeatemUpContentStatuses.Status) -> void:
	Js.store(ticks_left, status, 0)

func has_any() -> bool:
	return ticks_left.count(0) < ticks_left.size()

func step() -> void:
	if not self.has_any():
		return
	for row: int in range(ticks_left.size()):
		if ticks_left[row] > 0:
			ticks_left[row] -= 1

func speed_share() -> float:
	if not self.has_any():
		return 1.0
	var share: float = 1.0
	for row: int in range(ticks_left.size()):
		if ticks_left[row] > 0:
			share *= BeatemUpContentStatuses.STATUSES[row].speed_share
	return share

## -1 while movement is reversed.
func steering() -> int:
	return -1 if self.has(BeatemUpContentStatuses.Status.CONFUSED) else 1

## Strength Down takes one point off the damage, down to a least of 1.
func weaken(damage: int) -> int:
	return maxi(1, damage - 1) if self.has(BeatemUpContentStatuses.Status.STRENGTH_DOWN) else damage

func sync(tape: Tape) -> void:
	ticks_left = tape.wholes(ticks_left)
