# Generated from ts-src/modes/candy_survival/rules/lan/predictor.ts. Edit that file, not this one. [3d7f9dae]

## Client-side prediction of the local player's movement. It is undone before each tick from the host is played.
@tool
extends RefCounted
class_name CandyPredictor

var world: CandyWorld
var seat: int
## The walker's last confirmed state, while a prediction is applied.
var confirmed: Tape = null

func _init(world: CandyWorld, seat: int) -> void:
	self.world = world
	self.seat = seat

## `frames` are the local player's inputs for the ticks after the world's.
func predict(frames: Array[int]) -> void:
	var player: CandyPlayer = world.players[seat if seat >= 0 else Js.index(seat)]
	var walker: CandyWalker = player.walker
	var confirmed: Tape = Tape.new()
	walker.sync(confirmed)
	self.confirmed = confirmed
	var is_counting: bool = world.phase == CandyWorld.Phase.COUNTDOWN
	var waiting_ticks: int = CandySurvivalContentTuning.COUNTDOWN_TICKS - world.phase_ticks if is_counting else 0
	var beats: int = world.beats_per_tick()
	for ahead: int in range(frames.size()):
		walker.read(frames[ahead])
		var first_beat: int = Js.product(ahead - waiting_ticks, beats)
		for beat: int in range(first_beat, mini(first_beat + beats, world.beats_left)):
			if beat < player.daze_beats:
				walker.clear_buffered_tap()
			else:
				walker.advance(beat < player.ghost_beats)

func undo() -> void:
	var confirmed: Tape = self.confirmed
	if confirmed == null:
		return
	confirmed.rewind()
	world.players[seat if seat >= 0 else Js.index(seat)].walker.sync(confirmed)
	self.confirmed = null
