# Generated from ts-src/modes/candy_survival/rules/lan/joined_match.ts. Edit that file, not this one. [173aa522]

## A client's copy of the match. It plays the host's frames through the same rules, and so gets the same events.
extends CandyLanMatch
class_name CandyJoinedMatch

## How often its hash has differed from the host's. A snapshot mends each.
var mismatches: int = 0
var predictor: CandyPredictor
## The host's ticks that are still to be played.
var rows: Array[int] = []
## Its own frames that the host has not used yet, which follow the first `inputs_played`.
var pending: Array[int] = []
var inputs_played: int = 0
var check_tick: int = 0
var check_hash: int = 0
var needs_snapshot: bool = true

func _init(seat: int, match_number: int) -> void:
	super(CandyWorld.new(RunSetup.new()), seat, match_number)
	predictor = CandyPredictor.new(world, seat)

## For a snapshot that has been found sound.
func hear_snapshot(snapshot: CandyPacket, snapshot_tick: int) -> void:
	# While it waits for the first to be acknowledged, the host sends more. Ticks bridge those gaps with their events.
	if not needs_snapshot and snapshot_tick - self.known_tick() <= CandySurvivalContentLan.MOST_INPUTS:
		return
	predictor.take_back()
	CandySnapshots.restore(world, snapshot.cells)
	rows.clear()
	needs_snapshot = false
	self.forget_inputs(snapshot.inputs_played)

func hear_ticks(ticks: CandyPacket) -> void:
	var known_rows: int = self.known_tick() - ticks.base_tick
	if needs_snapshot or known_rows < 0 or known_rows >= ticks.rows.size():
		return
	if rows.size() > CandySurvivalContentLan.MOST_TICKS:
		return
	rows.append_array(JsArray.slice(ticks.rows, known_rows, ticks.rows.size()))
	self.forget_inputs(ticks.inputs_played)
	check_tick = ticks.check_tick
	check_hash = ticks.check_hash

func play(frame: int) -> void:
	pending.append(frame)
	if pending.size() > CandySurvivalContentLan.MOST_INPUTS:
		self.forget_inputs(inputs_played + 1)
	self.play_rows(ceili(float(rows.size()) / CandySurvivalContentLan.SLACK_TICKS))
	if self.has_ended():
		return
	var frames: Array[int] = []
	for row: int in rows:
		frames.append(CandyPacket.frames_of(row)[seat if seat >= 0 else Js.index(seat)])
	frames.append_array(pending)
	predictor.guess(frames)

## Whether it has ticks in hand, which may hold the match's end.
func can_play_on() -> bool:
	return not rows.is_empty() and not self.has_ended()

func write_input(input: CandyPacket) -> void:
	input.match_number = match_number
	input.known_tick = CandyPacket.NO_TICK if needs_snapshot else self.known_tick()
	input.inputs_played = inputs_played
	input.frames = pending

## The world ticks on by itself after the result, and those ticks are not the host's.
func known_tick() -> int:
	return world.tick - world.phase_ticks if self.has_ended() else world.tick + rows.size()

func play_rows(count: int) -> void:
	predictor.take_back()
	for _row: int in range(count):
		if self.has_ended():
			return
		var row: int = rows.pop_front()
		world.step(CandyPacket.frames_of(row))
		if world.tick != check_tick or world.state_hash() == check_hash:
			continue
		mismatches += 1
		needs_snapshot = true

func forget_inputs(played: int) -> void:
	var count: int = clampi(played - inputs_played, 0, pending.size())
	pending = JsArray.slice(pending, count, pending.size())
	inputs_played += count
