# Generated from ts-src/modes/beatem_up/rules/flow/knockout.ts. Edit that file, not this one. [801b7864]

## The slow-motion fall after Hoppy loses his last HP. Nothing else moves during it.
@tool
extends RefCounted
class_name BrawlKnockout

static func play(world: BrawlWorld, clock: int) -> void:
	for player: BrawlPlayer in world.players:
		if player.state == BrawlPlayer.State.FALLEN:
			player.hold(BrawlPlayer.State.FALLEN)
		elif clock <= BeatemUpContentCatalog.KNOCKOUT_THROW_TICKS:
			BrawlKnockout.throw_back(world, player, clock)
		else:
			player.hold(BrawlPlayer.State.DEFEATED)

static func throw_back(world: BrawlWorld, player: BrawlPlayer, clock: int) -> void:
	var ticks: int = BeatemUpContentCatalog.KNOCKOUT_THROW_TICKS
	var peak: float = BeatemUpContentCatalog.KNOCKOUT_HEIGHT_PX
	# If Hoppy was hit in the air, that height also falls to zero.
	var start_z: float = player.z - BrawlArc.height(clock - 1, ticks, peak)
	player.hold(BrawlPlayer.State.KNOCKED_OUT)
	player.z = BrawlArc.arrive(start_z, 0.0, ticks - clock + 1) + BrawlArc.height(clock, ticks, peak)
	var thrown_x: float = player.x - (player.facing * BeatemUpContentCatalog.KNOCKOUT_THROW_PX) / ticks
	player.x = world.camera.within(thrown_x, BeatemUpContentCatalog.WALL_MARGIN_PX)
	if clock == ticks:
		world.events.cue("land", player, "knockout")
