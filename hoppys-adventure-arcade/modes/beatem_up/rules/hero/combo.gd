# Generated from ts-src/modes/beatem_up/rules/hero/combo.ts. Edit that file, not this one. [4c939e70]

## Which step of the three-step chain comes next.
@tool
extends RefCounted
class_name BrawlCombo

var next_step: int = 0
var gap_ticks: int = 0

## The step to swing now, from 0.
func advance() -> int:
	var step: int = next_step
	next_step = (step + 1) % BrawlMoves.COMBO_STEPS
	gap_ticks = 0
	return step

## Counts a tick between swings.
func wait() -> void:
	if next_step == 0:
		return
	gap_ticks += 1
	if gap_ticks > BeatemUpContentHero.CHAIN_GAP_TICKS:
		self.reset()

func reset() -> void:
	next_step = 0
	gap_ticks = 0

func sync(tape: Tape) -> void:
	next_step = tape.whole(next_step)
	gap_ticks = tape.whole(gap_ticks)
