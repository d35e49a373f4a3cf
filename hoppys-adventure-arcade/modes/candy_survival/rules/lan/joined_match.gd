# Generated from ts-src/modes/candy_survival/rules/lan/joined_match.ts. Edit that file, not this one. [038ffe3b]

## A client's copy of the match. It plays the host's frames through the same rules, and so gets the same events.
@tool
extends CandyLanMatch
class_name CandyJoinedMatch

var predictor: CandyPredictor
## The host's ticks that are still to be played.
var rows: Array[int] = []
## The local frames that the host has not used yet. The first has index `inputs_played`.
var pending: Array[int] = []
var inputs_played: int = 0
var check_tick: int = 0
var check_hash: int = 0
## True at the start, and after the state's hash has differed from the host's.
var needs_snapshot: bool = true

func _init(seat: int, match_number: int) -> void:
	super(CandyWorld.new(RunSetup.new()), seat, match_number)
	predictor = CandyPredictor.new(world, seat)

## `snapshot` must already have been validated.
func on_snapshot(snapshot: CandyPacket, snapshot_tick: int) -> void:
	# The host resends snapshots until one is acknowledged. The extras are ignored, since a restore would skip events.
	if not needs_snapshot and snapshot_tick - self.last_received_tick() <= CandySurvivalContentLan.MAX_INPUTS:
		return
	predictor.undo()
	CandySnapshots.restore(world, snapshot.cells)
	rows.clear()
	needs_snapshot = false
	self.drop_inputs(snapshot.inputs_played)

func on_ticks(ticks: CandyPacket) -> void:
	var known_rows: int = self.last_received_tick() - ticks.base_tick
	if needs_snapshot or known_rows < 0 or known_rows >= ticks.rows.size():
		return
	if rows.size() > CandySurvivalContentLan.MAX_TICKS:
		return
	rows.append_array(JsArray.slice(ticks.rows, known_rows))
	self.drop_inputs(ticks.inputs_played)
	check_tick = ticks.check_tick
	check_hash = ticks.check_hash

func play(frame: int) -> void:
	pending.append(frame)
	if pending.size() > CandySurvivalContentLan.MAX_INPUTS:
		self.drop_inputs(inputs_played + 1)
	self.play_rows(ceili(float(rows.size()) / CandySurvivalContentLan.MAX_QUEUED_TICKS))
	if self.has_ended():
		return
	var queued: Array[int] = Array(JsArray.map(rows, func(row: int) -> int: return CandyPacket.frames_of(row)[seat if seat >= 0 else Js.index(seat)]), TYPE_INT, &"", null)
	predictor.predict(Array(queued + pending, TYPE_INT, &"", null))

## Whether received ticks are still queued. They may include the match's end.
func has_ticks_to_play() -> bool:
	return not rows.is_empty() and not self.has_ended()

func write_input(input: CandyPacket) -> void:
	input.match_number = match_number
	input.acked_tick = CandyPacket.NO_TICK if needs_snapshot else self.last_received_tick()
	input.inputs_played = inputs_played
	input.frames = pending

## After the result the world keeps stepping locally, and those ticks did not come from the host.
func last_received_tick() -> int:
	return world.tick - world.phase_ticks if self.has_ended() else world.tick + rows.size()

func play_rows(count: int) -> void:
	predictor.undo()
	for _row: int in range(count):
		if self.has_ended():
			return
		var row: int = rows.pop_front()
		world.step(CandyPacket.frames_of(row))
		if world.tick == check_tick and world.state_hash() != check_hash:
			needs_snapshot = true

func drop_inputs(played: int) -> void:
	var count: int = clampi(played - inputs_played, 0, pending.size())
	pending = pending.slice(count)
	inputs_played += count
