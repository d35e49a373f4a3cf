# Generated from ts-src/modes/beatem_up/rules/combo.ts. Edit that file, not this one. [6fdfed94]

## Which step of the three-step chain comes next.
extends RefCounted
class_name BrawlCombo

var next_step: int = 0
var gap_ticks: int = 0

## The step to swing now, from 0.
func advance() -> int:
	var step: int = self.next_step
	self.next_step = (step + 1) % BrawlMoves.COMBO_STEPS
	self.gap_ticks = 0
	return step

## Counts a tick between swings.
func wait() -> void:
	if self.next_step == 0:
		return
	self.gap_ticks += 1
	if self.gap_ticks > BrawlHero.CHAIN_GAP_TICKS:
		self.break_off()

func break_off() -> void:
	self.next_step = 0
	self.gap_ticks = 0

func sync(tape: Tape) -> void:
	self.next_step = tape.whole(self.next_step)
	self.gap_ticks = tape.whole(self.gap_ticks)
