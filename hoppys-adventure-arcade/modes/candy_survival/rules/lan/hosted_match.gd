# Generated from ts-src/modes/candy_survival/rules/lan/hosted_match.ts. Edit that file, not this one. [4c86de2c]

## The match that counts. It never waits for a client, and logs each tick's frames for them to follow.
extends CandyLanMatch
class_name CandyHostedMatch

var bots: Array[Bot]
var inboxes: Array[CandyInbox] = []
## The seats that clients are playing.
var followers: Array[int] = []
## The last tick that each seat is known to have.
var known_ticks: Array[int] = []
## Tick N is at N - 1.
var rows: Array[int] = []
var check_tick: int = 0
var check_hash: int = 0
## How much longer it holds its result back for a client that lacks the last tick.
var patience_ticks: int = CandySurvivalContentLan.STALL_TICKS

## `bots` has one for each seat, which plays whenever no person does.
func _init(world: CandyWorld, match_number: int, bots: Array[Bot]) -> void:
	super(world, CandyRoom.HOST_SEAT, match_number)
	self.bots = bots
	for _seat: int in range(CandySurvivalContentTuning.SEATS):
		inboxes.append(CandyInbox.new())
		known_ticks.append(CandyPacket.NO_TICK)

func add_follower(seat: int) -> void:
	followers.append(seat)
	Js.store(inboxes, seat, CandyInbox.new())
	Js.store(known_ticks, seat, CandyPacket.NO_TICK)

func remove_follower(seat: int) -> void:
	followers.erase(seat)

func is_opening_for(seat: int) -> bool:
	return followers.has(seat) and inboxes[seat if seat >= 0 else Js.index(seat)].played() < CandySurvivalContentLan.OPENING_TICKS

func hear(input: CandyPacket) -> void:
	if input.match_number != match_number or input.known_tick > rows.size():
		return
	Js.store(known_ticks, input.seat, input.known_tick)
	inboxes[input.seat if input.seat >= 0 else Js.index(input.seat)].accept(input.inputs_played, input.frames)

func play(frame: int) -> void:
	if self.has_ended():
		patience_ticks = patience_ticks - 1 if self.is_anyone_behind() else 0
		return
	var frames: Array[int] = []
	for seat: int in range(CandySurvivalContentTuning.SEATS):
		frames.append(frame if seat == self.seat else self.frame_of(seat))
	world.step(frames)
	rows.append(CandyPacket.row_of(frames))
	if world.tick % CandySurvivalContentLan.CHECK_TICKS != 0:
		return
	check_tick = world.tick
	check_hash = world.state_hash()

## A host that left as soon as it had the result would take the last ticks with it.
func is_settled() -> bool:
	return patience_ticks == 0

## What a seat lacks, or null. A snapshot is dear, so it goes only when `may_repeat` allows.
func news_for(seat: int, may_repeat: bool) -> CandyPacket:
	var known_tick: Variant = Js.item(known_ticks, seat)
	if not followers.has(seat) or known_tick == rows.size():
		return null
	var is_lost: bool = known_tick == CandyPacket.NO_TICK or rows.size() - known_tick > CandySurvivalContentLan.MOST_TICKS
	if is_lost and not may_repeat:
		return null
	var packet: CandyPacket = CandyPacket.new(CandyPacket.Kind.SNAPSHOT if is_lost else CandyPacket.Kind.TICKS)
	packet.match_number = match_number
	packet.inputs_played = inboxes[seat if seat >= 0 else Js.index(seat)].played()
	if is_lost:
		packet.cells = CandySnapshots.take(world)
		return packet
	packet.base_tick = known_tick
	packet.rows = JsArray.slice(rows, known_tick, rows.size())
	packet.check_tick = check_tick
	packet.check_hash = check_hash
	return packet

func frame_of(seat: int) -> int:
	return inboxes[seat if seat >= 0 else Js.index(seat)].next_frame() if followers.has(seat) else bots[seat if seat >= 0 else Js.index(seat)].next_frame()

func is_anyone_behind() -> bool:
	for seat: int in followers:
		if seat >= 0 and seat < known_ticks.size() and known_ticks[seat] < rows.size():
			return true
	return false
