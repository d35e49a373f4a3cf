# Generated from ts-src/modes/candy_survival/rules/lan/lan_match.ts. Edit that file, not this one. [20acb226]

## A LAN match as one player has it. To the session it is a game for one: `step` takes that player's frame alone.
@abstract
extends Simulation
class_name CandyLanMatch

var world: CandyWorld
var seat: int
var match_number: int

func _init(world: CandyWorld, seat: int, match_number: int) -> void:
	self.world = world
	self.seat = seat
	self.match_number = match_number

@abstract
func play(frame: int) -> void

func step(frames: Array[int]) -> void:
	# The cheering after the result is each side's own affair.
	if self.is_settled():
		world.step([])
	else:
		self.play(0 if frames.is_empty() else frames[0] % CandyPacket.FRAME_VALUES)
	tick = world.tick

func has_ended() -> bool:
	return world.phase == CandyWorld.Phase.RESULTS

## Whether the result may be shown.
func is_settled() -> bool:
	return self.has_ended()

func take_events() -> Array[Dictionary]:
	return world.take_events()

func result() -> String:
	if not self.is_settled():
		return "unfinished"
	return "victory" if world.place_of(seat) == 1 else "defeat"

func total_score() -> int:
	return world.players[seat if seat >= 0 else Js.index(seat)].points()

func rules_version() -> int:
	return world.rules_version()

func sync(tape: Tape) -> void:
	world.sync(tape)
