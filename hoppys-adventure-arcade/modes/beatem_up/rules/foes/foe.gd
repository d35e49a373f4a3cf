# Generated from ts-src/modes/beatem_up/rules/foes/foe.ts. Edit that file, not this one. [d87123ec]

## What enemies and bosses share. `BrawlStrike` calls the four abstract methods in the order below.
@tool
@abstract
extends BrawlBody
class_name BrawlFoe

## Its row in the campaign's enemies, or in its bosses.
var row: int = 0
var hp: int = 0
## The world tick on which it was last hit.
var flash_tick: int = 0
## The world tick on which it last blocked a hit.
var block_tick: int = 0
## The seat of whoever hit it last.
var attacker_seat: int = 0

@abstract
func is_reached(source: BrawlBody, move: Dictionary) -> bool

## True when the foe dodges or blocks the move. `way` is the direction in which the hit would push it.
@abstract
func deflects(world: BrawlWorld, move: Dictionary, way: int) -> bool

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
	attacker_seat = tape.whole(attacker_seat)
