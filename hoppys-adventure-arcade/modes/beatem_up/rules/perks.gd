# Generated from ts-src/modes/beatem_up/rules/perks.ts. Edit that file, not this one. [e8281f4e]

## What Survival's upgrades have added to Hoppy, for the rest of the run.
extends RefCounted
class_name BrawlPerks

var extra_pace: float = 0.0
var extra_meter_per_hit: int = 0
var extra_finisher_damage: int = 0

func sync(tape: Tape) -> void:
	self.extra_pace = tape.real(self.extra_pace)
	self.extra_meter_per_hit = tape.whole(self.extra_meter_per_hit)
	self.extra_finisher_damage = tape.whole(self.extra_finisher_damage)
