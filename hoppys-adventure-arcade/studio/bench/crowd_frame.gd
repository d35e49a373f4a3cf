# Generated from ts-src/studio/bench/crowd_frame.ts. Edit that file, not this one. [74d724da]

## Times whole frames of a fight with 12 enemies, and only the shots, warnings and pickups that they cause.
extends BenchFullFrame

func top_up(world: BrawlWorld) -> void:
	self.top_up_enemies(world)
