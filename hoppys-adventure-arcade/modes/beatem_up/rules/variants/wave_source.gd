# Generated from ts-src/modes/beatem_up/rules/variants/wave_source.ts. Edit that file, not this one. [72166dad]

## Where Survival gets its waves. Checking a wave needs a bot, which rules may not import, so `bot/` implements this.
@tool
@abstract
extends RefCounted
class_name BrawlWaveSource

## Does one tick's share of the work on a wave that is due in `ticks_left` at the soonest.
@abstract
func prepare(wave_number: int, ticks_left: int) -> void

## Depends only on the seed, and not on the calls to `prepare`, so a source holds no state of the run.
@abstract
func wave(wave_number: int) -> Dictionary
