# Generated from ts-src/modes/candy_survival/rules/lan/lan_match.ts. Edit that file, not this one. [1a054359]

## One peer's side of a LAN match. The session sees a one-player game: `step` takes only the local player's frame.
@tool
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
	# After the result, each peer steps its own world and sends nothing.
	if self.is_result_final():
		world.step([])
	else:
		self.play(0 if frames.is_empty() else frames[0] % CandyPacket.FRAME_VALUES)
	tick = world.tick

func has_ended() -> bool:
	return world.phase == CandyWorld.Phase.RESULTS

## Whether the result may be shown.
func is_result_final() -> bool:
	return self.has_ended()

func take_events() -> Array[Dictionary]:
	return world.take_events()

func result() -> String:
	if not self.is_result_final():
		return "unfinished"
	return "victory" if world.place_of(seat) == 1 else "defeat"

func total_score() -> int:
	return world.players[seat if seat >= 0 else Js.index(seat)].points()

func rules_version() -> int:
	return world.rules_version()

func sync(tape: Tape) -> void:
	world.sync(tape)
