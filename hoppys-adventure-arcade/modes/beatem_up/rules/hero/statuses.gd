# Generated from ts-src/modes/beatem_up/rules/hero/statuses.ts. Edit that file, not this one. [d7582b10]

## Hoppy's temporary effects, each on its own timer.
extends RefCounted
class_name BrawlStatuses

## One for each row of `BrawlItems.STATUSES`.
var ticks_left: Array[int] = []

func clear() -> void:
	ticks_left.clear()
	for _status: Dictionary in BeatemUpContentItems.STATUSES:
		ticks_left.append(0)

func apply(world: BrawlWorld, bearer: BrawlBody, status: String) -> void:
	var row: int = BrawlCampaign.row_of(BeatemUpContentItems.STATUSES, status)
	Js.store(ticks_left, row, BeatemUpContentItems.STATUSES[row if row >= 0 else Js.index(row)].ticks)
	world.events.cue("status", bearer, status, Js.item(ticks_left, row, 0))

func has(row: int) -> bool:
	return row >= 0 and row < ticks_left.size() and ticks_left[row] > 0

func end(row: int) -> void:
	Js.store(ticks_left, row, 0)

func step() -> void:
	for row: int in range(ticks_left.size()):
		if self.has(row):
			ticks_left[row] -= 1

func speed_share() -> float:
	var share: float = 1.0
	for row: int in range(ticks_left.size()):
		if self.has(row):
			share *= BeatemUpContentItems.STATUSES[row].speed_share
	return share

## -1 while movement is reversed.
func steering() -> int:
	return -1 if self.has(BeatemUpContentItems.CONFUSED) else 1

## Strength Down takes one off a blow, but never its last point.
func weaken(damage: int) -> int:
	return maxi(1, damage - 1) if self.has(BeatemUpContentItems.STRENGTH_DOWN) else damage

func sync(tape: Tape) -> void:
	ticks_left = tape.wholes(ticks_left)
