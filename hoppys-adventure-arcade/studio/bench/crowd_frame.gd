# Generated from ts-src/studio/bench/crowd_frame.ts. Edit that file, not this one. [2d90b7c8]

## Times whole frames of a fight with 12 enemies, and only the shots, warnings and pickups that they cause.
extends BenchFullFrame

func top_up(world: BrawlWorld, art: BrawlArt) -> void:
	self.top_up_enemies(world, art)
