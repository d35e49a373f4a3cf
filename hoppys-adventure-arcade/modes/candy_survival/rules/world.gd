# Generated from ts-src/modes/candy_survival/rules/world.ts. Edit that file, not this one. [ffb6418b]

## One match. There are always four seats, and the rules do not know who plays them. A seat with no frame stands still.
@tool
extends Simulation
class_name CandyWorld

const PHASE_NAMES: Array[String] = ["countdown", "match", "finish", "results"]

var dice: Dice
var events: CandyEvents = CandyEvents.new()
var ground: CandyFloor = CandyFloor.new()
var mekton: CandyMekton = CandyMekton.new()
var players: Array[CandyPlayer] = []
## The seats, from the spawn furthest from Mekton to the nearest. The earlier seat wins a tie for a tile.
var turn_order: Array[int] = []
var phase: Phase = Phase.COUNTDOWN
var phase_ticks: int = 0
var beats_left: int = CandySurvivalContentTuning.MATCH_BEATS

func _init(setup: RunSetup) -> void:
	dice = Dice.new(setup.run_seed)
	for seat: int in range(CandySurvivalContentTuning.SEATS):
		players.append(CandyPlayer.new(seat))
		var turn: int = dice.roll(0, seat)
		JsArray.splice(turn_order, turn, 0, [seat])
	for turn: int in range(CandySurvivalContentTuning.SEATS):
		players[Js.index(turn_order[turn])].walker.put(CandyArena.SPAWNS[CandySurvivalContentTuning.SEATS - 1 - turn])
	ground.deal(dice)
	self.enter(Phase.COUNTDOWN)

func step(frames: Array[int]) -> void:
	tick += 1
	events.tick = tick
	phase_ticks += 1
	for player: CandyPlayer in players:
		player.read(frames[player.seat if player.seat >= 0 else Js.index(player.seat)] if player.seat < frames.size() else 0)
	if phase == Phase.COUNTDOWN:
		self.count_down()
	elif phase == Phase.MATCH:
		self.step_match()
	elif phase == Phase.FINISH and phase_ticks >= CandySurvivalContentTuning.FINISH_TICKS:
		self.enter(Phase.RESULTS)

func is_playing() -> bool:
	return phase == Phase.MATCH

func is_rushing() -> bool:
	for player: CandyPlayer in players:
		if player.rush_beats > 0:
			return true
	return false

func beats_per_tick() -> int:
	return CandySurvivalContentTuning.RUSH_SPEED if self.is_rushing() else 1

## From 1. Seats that tie share a place.
func place_of(seat: int) -> int:
	return 1 + players.filter(func(rival: CandyPlayer) -> bool: return rival.is_ahead_of(players[seat if seat >= 0 else Js.index(seat)])).size()

## The seats, leader first.
func standings() -> Array[int]:
	return Array(JsArray.to_sorted(range(CandySurvivalContentTuning.SEATS), func(one: int, other: int) -> int: return self.place_of(one) - self.place_of(other)), TYPE_INT, &"", null)

func take_events() -> Array[Dictionary]:
	return events.take()

## The result for player 1.
func result() -> String:
	if phase != Phase.RESULTS:
		return "unfinished"
	return "victory" if self.place_of(0) == 1 else "defeat"

func total_score() -> int:
	return players[0].points()

func rules_version() -> int:
	return CandySurvivalContentTuning.RULES_VERSION

func positions() -> Array[int]:
	var positions: Array[int] = []
	for player: CandyPlayer in players:
		positions.append_array([CandyArena.x_of(player.walker.cell), CandyArena.y_of(player.walker.cell)])
	return positions

## LAN snapshots rely on this always writing the same number of cells, all of them whole numbers.
func sync(tape: Tape) -> void:
	tick = tape.whole(tick)
	events.tick = tick
	phase = tape.whole(phase)
	phase_ticks = tape.whole(phase_ticks)
	beats_left = tape.whole(beats_left)
	for turn: int in range(CandySurvivalContentTuning.SEATS):
		Js.store(turn_order, turn, tape.whole(turn_order[turn]))
	dice.sync(tape)
	mekton.sync(tape)
	ground.sync(tape)
	for player: CandyPlayer in players:
		player.sync(tape)

func count_down() -> void:
	for player: CandyPlayer in players:
		player.walker.clear_buffered_tap()
	var left: int = CandySurvivalContentTuning.COUNTDOWN_TICKS - phase_ticks
	if left == 0:
		self.enter(Phase.MATCH)
	elif (left + 1) % Simulation.TICKS_PER_SECOND == 0:
		events.announce("count", "", ceili(float(left) / Simulation.TICKS_PER_SECOND))

## Ghost is applied before Knock, so a player who presses Ghost on the tick of a knock escapes it.
func step_match() -> void:
	var beats: int = self.beats_per_tick()
	for player: CandyPlayer in players:
		CandyGhost.activate_if_pressed(self, player)
	CandyKnocks.resolve(self)
	for _beat: int in range(mini(beats, beats_left)):
		self.play_beat()
	if beats_left > 0:
		return
	for player: CandyPlayer in players:
		player.rush_beats = 0
	self.enter(Phase.FINISH)

func step_rush_timers() -> void:
	if not self.is_rushing():
		return
	for player: CandyPlayer in players:
		player.rush_beats = maxi(player.rush_beats - 1, 0)
	if not self.is_rushing():
		events.announce("rush_end")

func play_beat() -> void:
	beats_left -= 1
	self.step_rush_timers()
	for seat: int in turn_order:
		var player: CandyPlayer = players[seat if seat >= 0 else Js.index(seat)]
		player.swing_beats = maxi(player.swing_beats - 1, 0)
		if player.is_dazed():
			player.daze_beats -= 1
			player.walker.clear_buffered_tap()
		else:
			player.walker.advance(player.is_ghost())
		CandyGhost.step_timer(self, player)
		CandyCrafting.step(self, player)
		mekton.take_delivery(self, player)
		if beats_left % CandySurvivalContentTuning.INCOME_BEATS == 0:
			player.earn(player.stack * CandySurvivalContentTuning.INCOME_PER_CANDY)
	if beats_left > 0:
		mekton.step(self)

func enter(phase: Phase) -> void:
	self.phase = phase
	phase_ticks = 0
	events.announce("phase", Js.item(CandyWorld.PHASE_NAMES, phase, ""))

enum Phase {
	COUNTDOWN,
	MATCH,
	FINISH,
	RESULTS,
}
