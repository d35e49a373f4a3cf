# Generated from ts-src/modes/candy_survival/bot/paths.ts. Edit that file, not this one. [61845658]

@tool
extends RefCounted
class_name CandyPaths

## The length of the shortest walk between two open cells, round Mekton's block where that is in the way.
static func length(from: int, to: int) -> int:
	var from_x: int = CandyArena.x_of(from) - CandyArena.CENTRE
	var from_y: int = CandyArena.y_of(from) - CandyArena.CENTRE
	var to_x: int = CandyArena.x_of(to) - CandyArena.CENTRE
	var to_y: int = CandyArena.y_of(to) - CandyArena.CENTRE
	var steps: int = absi(from_x - to_x) + absi(from_y - to_y)
	if Js.product(from_y, to_y) < 0:
		steps += CandyPaths.detour(from_x, to_x)
	if Js.product(from_x, to_x) < 0:
		steps += CandyPaths.detour(from_y, to_y)
	return steps

static func nearest_pad(from: int) -> int:
	var nearest: int = CandyArena.PADS[0]
	for pad: int in CandyArena.PADS:
		if CandyPaths.length(from, pad) < CandyPaths.length(from, nearest):
			nearest = pad
	return nearest

## The extra steps between cells on opposite sides of the block, given each one's offset from its centre line.
static func detour(from_side: int, to_side: int) -> int:
	return 2 * maxi(2 - maxi(absi(from_side), absi(to_side)), 0)
