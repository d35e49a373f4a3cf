# Generated from ts-src/modes/beatem_up/rules/variants/wave_source.ts. Edit that file, not this one. [7c2bf982]

## Where Survival gets its waves. Checking one takes a bot, which rules know nothing of, so `bot/` supplies this.
@abstract
extends RefCounted
class_name BrawlWaveSource

## Does one tick's share of the work on a wave that is due in `ticks_left` at the soonest.
@abstract
func prepare(wave_number: int, ticks_left: int) -> void

## The same for a seed however much was prepared, so a source holds no state of the run.
@abstract
func wave(wave_number: int) -> Dictionary
