# Generated from ts-src/modes/candy_survival/rules/lan/predictor.ts. Edit that file, not this one. [527c4438]

## Walks a client's own Hoppy ahead of the host's word, and takes that back before the rules next look at him.
extends RefCounted
class_name CandyPredictor

var world: CandyWorld
var seat: int
## The walker as the host has it, while a guess stands in its place.
var truth: Tape = null

func _init(world: CandyWorld, seat: int) -> void:
	self.world = world
	self.seat = seat

## `frames` are the player's own, for the ticks after the world's.
func guess(frames: Array[int]) -> void:
	var player: CandyPlayer = world.players[seat if seat >= 0 else Js.index(seat)]
	var walker: CandyWalker = player.walker
	var truth: Tape = Tape.new()
	walker.sync(truth)
	self.truth = truth
	var is_counting: bool = world.phase == CandyWorld.Phase.COUNTDOWN
	var waiting_ticks: int = CandySurvivalContentTuning.COUNTDOWN_TICKS - world.phase_ticks if is_counting else 0
	var beats: int = world.beats_per_tick()
	for ahead: int in range(frames.size()):
		walker.read(frames[ahead])
		var first_beat: int = Js.product(ahead - waiting_ticks, beats)
		for beat: int in range(first_beat, mini(first_beat + beats, world.beats_left)):
			if beat < player.daze_beats:
				walker.forget_tap()
			else:
				walker.advance(beat < player.ghost_beats)

func take_back() -> void:
	var truth: Tape = self.truth
	if truth == null:
		return
	truth.rewind()
	world.players[seat if seat >= 0 else Js.index(seat)].walker.sync(truth)
	self.truth = null
