# Generated from ts-src/modes/beatem_up/rules/hero/perks.ts. Edit that file, not this one. [f9a14f9d]

## What Survival's upgrades have added to Hoppy, for the rest of the run.
@tool
extends RefCounted
class_name BrawlPerks

var extra_pace: float = 0.0
var extra_meter_per_hit: int = 0
var extra_finisher_damage: int = 0

func sync(tape: Tape) -> void:
	extra_pace = tape.real(extra_pace)
	extra_meter_per_hit = tape.whole(extra_meter_per_hit)
	extra_finisher_damage = tape.whole(extra_finisher_damage)
