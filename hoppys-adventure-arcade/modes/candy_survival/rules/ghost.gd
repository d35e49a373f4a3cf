# Generated from ts-src/modes/candy_survival/rules/ghost.ts. Edit that file, not this one. [9d5d494c]

## A ghost walks through walls, and can neither knock nor be knocked.
@tool
extends RefCounted
class_name CandyGhost

static func activate_if_pressed(world: CandyWorld, player: CandyPlayer) -> void:
	if not player.has_pressed(CandyPlayer.GHOST_BUTTON) or player.is_ghost() or player.is_dazed():
		return
	if player.ghosts == 0:
		world.events.cue("no_charge", player.seat)
		return
	player.ghosts -= 1
	player.ghost_beats = CandySurvivalContentTuning.GHOST_BEATS
	world.events.cue("ghost", player.seat)

static func step_timer(world: CandyWorld, player: CandyPlayer) -> void:
	if not player.is_ghost():
		return
	player.ghost_beats -= 1
	if player.is_ghost():
		return
	world.events.cue("ghost_end", player.seat)
	var walker: CandyWalker = player.walker
	if not CandyArena.is_sticky(walker.cell) and not CandyArena.is_sticky(walker.next_cell):
		return
	walker.put(CandyArena.nearest_open(walker.nearest_cell()))
	world.events.cue("eject", player.seat)
