# Generated from ts-src/modes/candy_survival/rules/lan/hosted_match.ts. Edit that file, not this one. [033d82bd]

## The authoritative match. It never waits for a client, and logs each tick's frames for the clients to play.
@tool
extends CandyLanMatch
class_name CandyHostedMatch

var bots: Array[Bot]
var input_buffers: Array[CandyInputBuffer] = []
var client_seats: Array[int] = []
## The last tick that each seat has acknowledged.
var acked_ticks: Array[int] = []
## The packed frames of every tick. Tick N is at index N - 1.
var rows: Array[int] = []
var check_tick: int = 0
var check_hash: int = 0
## How much longer the result is delayed for a client that has not acknowledged the last tick.
var result_wait_ticks: int = CandySurvivalContentLan.LOADING_TIMEOUT_TICKS

## `bots` has one for each seat, which plays whenever no person does.
func _init(world: CandyWorld, match_number: int, bots: Array[Bot]) -> void:
	super(world, CandyRoom.HOST_SEAT, match_number)
	self.bots = bots
	for _seat: int in range(CandySurvivalContentTuning.SEATS):
		input_buffers.append(CandyInputBuffer.new())
		acked_ticks.append(CandyPacket.NO_TICK)

func add_client(seat: int) -> void:
	client_seats.append(seat)
	Js.store(input_buffers, seat, CandyInputBuffer.new())
	Js.store(acked_ticks, seat, CandyPacket.NO_TICK)

func remove_client(seat: int) -> void:
	client_seats.erase(seat)

func is_loading(seat: int) -> bool:
	return client_seats.has(seat) and input_buffers[seat if seat >= 0 else Js.index(seat)].played() < CandySurvivalContentLan.LOADING_TICKS

func on_input(input: CandyPacket) -> void:
	if input.match_number != match_number or input.acked_tick > rows.size():
		return
	Js.store(acked_ticks, input.seat, input.acked_tick)
	input_buffers[input.seat if input.seat >= 0 else Js.index(input.seat)].accept(input.inputs_played, input.frames)

func play(frame: int) -> void:
	if self.has_ended():
		result_wait_ticks = result_wait_ticks - 1 if self.is_anyone_behind() else 0
		return
	var frames: Array[int] = []
	for seat: int in range(CandySurvivalContentTuning.SEATS):
		frames.append(frame if seat == self.seat else self.frame_of(seat))
	world.step(frames)
	rows.append(CandyPacket.row_of(frames))
	if world.tick % CandySurvivalContentLan.HASH_CHECK_TICKS != 0:
		return
	check_tick = world.tick
	check_hash = world.state_hash()

## The host may leave once the result shows, so the result waits until every client has the last tick.
func is_result_final() -> bool:
	return result_wait_ticks == 0

## The ticks or snapshot that a seat lacks, or null. Snapshots are large, so they are sent only on a resend tick.
func next_packet_for(seat: int, is_resend_tick: bool) -> CandyPacket:
	var acked_tick: Variant = Js.item(acked_ticks, seat)
	if not client_seats.has(seat) or acked_tick == rows.size():
		return null
	var needs_snapshot: bool = acked_tick == CandyPacket.NO_TICK or rows.size() - acked_tick > CandySurvivalContentLan.MAX_TICKS
	if needs_snapshot and not is_resend_tick:
		return null
	var packet: CandyPacket = CandyPacket.new(CandyPacket.Kind.SNAPSHOT if needs_snapshot else CandyPacket.Kind.TICKS)
	packet.match_number = match_number
	packet.inputs_played = input_buffers[seat if seat >= 0 else Js.index(seat)].played()
	if needs_snapshot:
		packet.cells = CandySnapshots.take(world)
		return packet
	packet.base_tick = acked_tick
	packet.rows = JsArray.slice(rows, acked_tick)
	packet.check_tick = check_tick
	packet.check_hash = check_hash
	return packet

func frame_of(seat: int) -> int:
	return input_buffers[seat if seat >= 0 else Js.index(seat)].next_frame() if client_seats.has(seat) else bots[seat if seat >= 0 else Js.index(seat)].next_frame()

func is_anyone_behind() -> bool:
	for seat: int in client_seats:
		if seat >= 0 and seat < acked_ticks.size() and acked_ticks[seat] < rows.size():
			return true
	return false
