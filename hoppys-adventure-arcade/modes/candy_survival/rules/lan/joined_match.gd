# Generated from ts-src/modes/candy_survival/rules/lan/joined_match.ts. Edit that file, not this one. [db97806f]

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
	self.predictor = CandyPredictor.new(self.world, seat)

## For a snapshot that has been found sound.
func hear_snapshot(snapshot: CandyPacket, snapshot_tick: int) -> void:
	# While it waits for the first to be acknowledged, the host sends more. Ticks bridge those gaps with their events.
	if not self.needs_snapshot and snapshot_tick - self.known_tick() <= CandyLan.MOST_INPUTS:
		return
	self.predictor.take_back()
	CandySnapshots.restore(self.world, snapshot.cells)
	self.rows.clear()
	self.needs_snapshot = false
	self.forget_inputs(snapshot.inputs_played)

func hear_ticks(ticks: CandyPacket) -> void:
	var known_rows: int = self.known_tick() - ticks.base_tick
	if self.needs_snapshot or known_rows < 0 or known_rows >= ticks.rows.size():
		return
	if self.rows.size() > CandyLan.MOST_TICKS:
		return
	self.rows.append_array(ticks.rows.slice(known_rows, ticks.rows.size()))
	self.forget_inputs(ticks.inputs_played)
	self.check_tick = ticks.check_tick
	self.check_hash = ticks.check_hash

func play(frame: int) -> void:
	self.pending.append(frame)
	if self.pending.size() > CandyLan.MOST_INPUTS:
		self.forget_inputs(self.inputs_played + 1)
	self.play_rows(ceili(float(self.rows.size()) / CandyLan.SLACK_TICKS))
	if self.has_ended():
		return
	var frames: Array[int] = []
	for row: int in self.rows:
		frames.append(CandyPacket.frames_of(row)[self.seat])
	frames.append_array(self.pending)
	self.predictor.guess(frames)

## Whether it has ticks in hand, which may hold the match's end.
func can_play_on() -> bool:
	return not self.rows.is_empty() and not self.has_ended()

func write_input(input: CandyPacket) -> void:
	input.match_number = self.match_number
	input.known_tick = CandyPacket.NO_TICK if self.needs_snapshot else self.known_tick()
	input.inputs_played = self.inputs_played
	input.frames = self.pending

## The world ticks on by itself after the result, and those ticks are not the host's.
func known_tick() -> int:
	return self.world.tick - self.world.phase_ticks if self.has_ended() else self.world.tick + self.rows.size()

func play_rows(count: int) -> void:
	self.predictor.take_back()
	for _row: int in range(count):
		if self.has_ended():
			return
		var row: int = self.rows.pop_front()
		self.world.step(CandyPacket.frames_of(row))
		if self.world.tick != self.check_tick or self.world.state_hash() == self.check_hash:
			continue
		self.mismatches += 1
		self.needs_snapshot = true

func forget_inputs(played: int) -> void:
	var count: int = clampi(played - self.inputs_played, 0, self.pending.size())
	self.pending = self.pending.slice(count, self.pending.size())
	self.inputs_played += count
