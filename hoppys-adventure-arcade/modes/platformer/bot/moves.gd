# Generated from ts-src/modes/platformer/bot/moves.ts. Edit that file, not this one. [8a618763]

## The moves that the bots and the solver choose among, simplest first.
@tool
extends RefCounted
class_name PlatformerMoves

const STRIDE_TICKS: int = 12
const HOP_TICKS: int = 7

static func toward(side: int) -> Array[PlatformerMove]:
	var never: int = PlatformerMove.NEVER
	var moves: Array[PlatformerMove] = [PlatformerMove.walk(side, PlatformerMoves.STRIDE_TICKS)]
	for steer_until: int in [never, 28, 20]:
		moves.append(PlatformerMove.leap(side, never, never, steer_until))
	moves.append(PlatformerMove.leap(side, PlatformerMoves.HOP_TICKS, never, never))
	for steer_until: int in [never, 52, 42, 32]:
		moves.append(PlatformerMove.leap(side, never, 23, steer_until))
	for steer_until: int in [never, 64, 54]:
		moves.append(PlatformerMove.leap(side, never, 38, steer_until))
	moves.append(PlatformerMove.walk(side, 4))
	for steer_until: int in [36, 12]:
		moves.append(PlatformerMove.leap(side, never, never, steer_until))
	for steer_until: int in [never, 80]:
		moves.append(PlatformerMove.leap(side, never, 54, steer_until))
	moves.append(PlatformerMove.leap(side, 0, never, 16))
	# Running off an edge, with a late double jump.
	for second_jump_tick: int in [28, 36]:
		var drop: PlatformerMove = PlatformerMove.leap(side, 0, second_jump_tick, never)
		drop.min_ticks = PlatformerMoves.STRIDE_TICKS
		moves.append(drop)
	return moves

## Waiting, and jumping on the spot.
static func in_place() -> Array[PlatformerMove]:
	var never: int = PlatformerMove.NEVER
	var moves: Array[PlatformerMove] = [PlatformerMove.walk(0, PlatformerMoves.STRIDE_TICKS)]
	moves.append(PlatformerMove.leap(0, never, never, 0))
	moves.append(PlatformerMove.leap(0, never, 23, 0))
	return moves
