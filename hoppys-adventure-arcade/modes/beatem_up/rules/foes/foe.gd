# Generated from ts-src/modes/beatem_up/rules/foes/foe.ts. Edit that file, not this one. [f2678dcb]

## What enemies and bosses share. `BrawlStrike` asks the four questions below, in their order.
@abstract
extends BrawlBody
class_name BrawlFoe

## Its row in the campaign's enemies, or in its bosses.
var row: int = 0
var hp: int = 0
## The world tick on which it was last hit.
var flash_tick: int = 0
## The world tick on which it last blocked a blow.
var block_tick: int = 0
## The seat of whoever hit it last.
var rival_seat: int = 0

@abstract
func is_reached(source: BrawlBody, move: Dictionary) -> bool

## Its chance to dodge or deflect the blow. `way` is the way that the blow pushes.
@abstract
func turns_aside(world: BrawlWorld, move: Dictionary, way: int) -> bool

@abstract
func damage_from(move: Dictionary, damage: int) -> int

## Called with the damage already taken off.
@abstract
func react(world: BrawlWorld, player: BrawlPlayer, move: Dictionary, way: int) -> void

func block(world: BrawlWorld, reason: String) -> void:
	block_tick = world.tick
	world.events.cue("deflect", self, reason)

func sync(tape: Tape) -> void:
	super.sync(tape)
	hp = tape.whole(hp)
	flash_tick = tape.whole(flash_tick)
	block_tick = tape.whole(block_tick)
	rival_seat = tape.whole(rival_seat)
