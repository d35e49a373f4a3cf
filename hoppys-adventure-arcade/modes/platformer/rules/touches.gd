# Generated from ts-src/modes/platformer/rules/touches.ts. Edit that file, not this one. [ba271cdc]

## When Hoppy last collected, stomped or stood on each thing. A level's things have no other state.
@tool
extends RefCounted
class_name PlatformerTouches

const NEVER: int = -1

## The level's clock at the last touch, by a thing's index.
var clocks: Array[int] = []
## The indexes of the touched things. Snapshots store only these.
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

func is_untouched(thing: PlatformerThing) -> bool:
	return thing.index >= 0 and thing.index < clocks.size() and clocks[thing.index] == PlatformerTouches.NEVER

func touch(thing: PlatformerThing, clock: int) -> void:
	if self.is_untouched(thing):
		touched.append(thing.index)
	Js.store(clocks, thing.index, clock)

## A flag counts as gone once it is raised.
func is_gone(thing: PlatformerThing, clock: int) -> bool:
	var touched_at: Variant = Js.item(clocks, thing.index)
	if touched_at == PlatformerTouches.NEVER or thing.has_trait("springs"):
		return false
	var away_for: int = clock - touched_at - (PlatformerKinds.CRUMBLE_TICKS if thing.has_trait("crumbles") else 0)
	return away_for >= 0 and (thing.kind.respawn_ticks == 0 or away_for < thing.kind.respawn_ticks)

func is_cracking(thing: PlatformerThing, clock: int) -> bool:
	return not self.is_untouched(thing) and clock - clocks[thing.index if thing.index >= 0 else Js.index(thing.index)] < PlatformerKinds.CRUMBLE_TICKS

func sync(tape: Tape) -> void:
	if tape.is_reading:
		self.reset(clocks.size())
	touched = tape.wholes(touched)
	for index: int in touched:
		Js.store(clocks, index, tape.whole(clocks[index if index >= 0 else Js.index(index)]))
