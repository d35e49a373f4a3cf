# Generated from ts-src/modes/platformer/rules/touches.ts. Edit that file, not this one. [66f65254]

## When Hoppy last took, stomped or stood on each thing: all the state that a level's things have.
extends RefCounted
class_name PlatformerTouches

const NEVER: int = -1

## By a thing's index.
var clocks: Array[int] = []
## The indexes that have one, which keeps a snapshot short.
var touched: Array[int] = []

func reset(thing_count: int) -> void:
	clocks.clear()
	touched.clear()
	for _thing: int in range(thing_count):
		clocks.append(PlatformerTouches.NEVER)

func copy_from(other: PlatformerTouches) -> void:
	clocks = other.clocks.duplicate()
	touched = other.touched.duplicate()

func clock_of(thing: PlatformerThing) -> int:
	return clocks[thing.index if thing.index >= 0 else Js.index(thing.index)]

func is_fresh(thing: PlatformerThing) -> bool:
	return thing.index >= 0 and thing.index < clocks.size() and clocks[thing.index] == PlatformerTouches.NEVER

func touch(thing: PlatformerThing, clock: int) -> void:
	if self.is_fresh(thing):
		touched.append(thing.index)
	Js.store(clocks, thing.index, clock)

## A flag counts as gone once it is raised.
func is_gone(thing: PlatformerThing, clock: int) -> bool:
	var touched_at: Variant = Js.item(clocks, thing.index)
	if touched_at == PlatformerTouches.NEVER or thing.has_trait("springs"):
		return false
	var away_for: int = clock - touched_at - (PlatformerKinds.CRUMBLE_TICKS if thing.has_trait("crumbles") else 0)
	return away_for >= 0 and (thing.kind.away_ticks == 0 or away_for < thing.kind.away_ticks)

func is_cracking(thing: PlatformerThing, clock: int) -> bool:
	return not self.is_fresh(thing) and clock - clocks[thing.index if thing.index >= 0 else Js.index(thing.index)] < PlatformerKinds.CRUMBLE_TICKS

func sync(tape: Tape) -> void:
	if tape.is_reading:
		self.reset(clocks.size())
	touched = tape.wholes(touched)
	for index: int in touched:
		var clock: int = tape.whole(clocks[index if index >= 0 else Js.index(index)])
		Js.store(clocks, index, clock)
