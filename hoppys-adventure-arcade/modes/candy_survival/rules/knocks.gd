# Generated from ts-src/modes/candy_survival/rules/knocks.ts. Edit that file, not this one. [0cdf6eb1]

## Resolves all of a tick's knocks together, so that no seat acts first.
@tool
extends RefCounted
class_name CandyKnocks

const NOBODY: int = -1

static func resolve(world: CandyWorld) -> void:
	var targets: Array[int] = Array(JsArray.map(world.players, func(player: CandyPlayer) -> int: return CandyKnocks.swing(world, player)), TYPE_INT, &"", null)
	for attacker: CandyPlayer in world.players:
		var target_seat: Variant = Js.item(targets, attacker.seat)
		if target_seat == CandyKnocks.NOBODY:
			continue
		attacker.knocks -= 1
		if targets.has(attacker.seat) or targets.count(target_seat) > 1:
			attacker.daze_beats = CandySurvivalContentTuning.DAZE_BEATS
			world.events.knock("clash", attacker.seat, target_seat)
		else:
			CandyKnocks.land(world, attacker, world.players[target_seat if target_seat >= 0 else Js.index(target_seat)])

## The seat that a knock would land on: the tallest stack within reach.
static func target_of(world: CandyWorld, attacker: CandyPlayer) -> int:
	var target: int = CandyKnocks.NOBODY
	for seat: int in world.turn_order:
		var rival: CandyPlayer = world.players[seat if seat >= 0 else Js.index(seat)]
		if seat == attacker.seat or rival.is_ghost():
			continue
		if not CandyArena.are_adjacent(attacker.walker.nearest_cell(), rival.walker.nearest_cell()):
			continue
		if target == CandyKnocks.NOBODY or rival.stack > world.players[target if target >= 0 else Js.index(target)].stack:
			target = seat
	return target

static func swing(world: CandyWorld, player: CandyPlayer) -> int:
	if not player.has_pressed(CandyPlayer.KNOCK_BUTTON):
		return CandyKnocks.NOBODY
	if player.is_dazed() or player.is_ghost() or player.swing_beats > 0:
		return CandyKnocks.NOBODY
	if player.knocks == 0:
		world.events.cue("no_charge", player.seat)
		return CandyKnocks.NOBODY
	player.swing_beats = CandySurvivalContentTuning.SWING_BEATS
	var target: int = CandyKnocks.target_of(world, player)
	if target == CandyKnocks.NOBODY:
		world.events.cue("miss", player.seat)
	return target

static func land(world: CandyWorld, attacker: CandyPlayer, target: CandyPlayer) -> void:
	target.daze_beats = CandySurvivalContentTuning.DAZE_BEATS
	if target.stack == 0:
		attacker.daze_beats = CandySurvivalContentTuning.DAZE_BEATS
		world.events.knock("backfire", attacker.seat, target.seat)
		return
	world.events.knock("steal", attacker.seat, target.seat, target.stack_colour, target.stack)
	attacker.add_candies(target.stack, target.stack_colour)
	attacker.stolen += target.stack
	target.drop_stack()
