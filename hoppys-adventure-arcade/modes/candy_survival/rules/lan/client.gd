# Generated from ts-src/modes/candy_survival/rules/lan/client.ts. Edit that file, not this one. [c692c42e]

## Asks for a seat, then sends that seat's input and follows the host's matches.
extends CandyPeer
class_name CandyClient

const NO_LINK: int = -1
## A host that says goodbye was talking until then. After this much silence, it is the transport that gave up.
const GOODBYE_TICKS: int = 60

var hello: CandyPacket = CandyPacket.new(CandyPacket.Kind.HELLO)
var host_link: int = CandyClient.NO_LINK
var gate: CandyGate = CandyGate.new(CandySurvivalContentLan.LARGEST_HOST_PACKET)
var snapshots: CandySnapshots = CandySnapshots.new()
var joined: CandyJoinedMatch = null
var is_cut_off: bool = false
var cut_off_by: CandyPeer.Ending = CandyPeer.Ending.HOST_CLOSED

## The same `token` gets its seat back after a drop.
func _init(player_name: String, token: int) -> void:
	hello.player_name = player_name
	hello.token = token

func current_match() -> CandyLanMatch:
	return joined

func link_opened(link: int) -> void:
	host_link = link

func link_closed(_link: int) -> void:
	is_cut_off = true
	if gate.silent_ticks >= CandyClient.GOODBYE_TICKS:
		cut_off_by = CandyPeer.Ending.HOST_LOST

func receive(_link: int, bytes: Array[int]) -> void:
	if ending != CandyPeer.Ending.NONE:
		return
	var packet: CandyPacket = gate.admit(bytes)
	if packet.kind == CandyPacket.Kind.ROOM:
		self.hear_room(packet)
	elif seat == CandyPeer.NO_SEAT:
		self.hear_refusal(packet)
	elif packet.kind == CandyPacket.Kind.SNAPSHOT:
		self.hear_snapshot(packet)
	elif packet.kind == CandyPacket.Kind.TICKS:
		self.hear_ticks(packet)

func step() -> void:
	if ending != CandyPeer.Ending.NONE:
		return
	gate.step()
	if seat == CandyPeer.NO_SEAT:
		self.knock()
	elif self.is_overdue():
		ending = CandyPeer.Ending.HOST_LOST
	elif not is_cut_off:
		self.send_input()
	elif joined == null or not joined.can_play_on():
		ending = cut_off_by

func is_overdue() -> bool:
	var limit: int = CandySurvivalContentLan.JOIN_TICKS if seat == CandyPeer.NO_SEAT else CandySurvivalContentLan.SILENCE_TICKS
	if joined != null and joined.world.tick < CandySurvivalContentLan.OPENING_TICKS:
		limit = CandySurvivalContentLan.STALL_TICKS
	return gate.silent_ticks >= Js.product(limit, patience)

func knock() -> void:
	if is_cut_off or self.is_overdue():
		ending = CandyPeer.Ending.NO_ANSWER
	elif host_link != CandyClient.NO_LINK and gate.silent_ticks % CandySurvivalContentLan.REPEAT_TICKS == 0:
		self.post(host_link, hello)

## In the lobby it has no frames, and only shows that the client is still there.
func send_input() -> void:
	var input: CandyPacket = CandyPacket.new(CandyPacket.Kind.INPUT)
	input.seat = seat
	if joined != null:
		joined.write_input(input)
	self.post(host_link, input)

func hear_refusal(packet: CandyPacket) -> void:
	if packet.kind == CandyPacket.Kind.REFUSAL:
		ending = packet.refusal
	if packet.kind == CandyPacket.Kind.OTHER_VERSION:
		ending = CandyPeer.Ending.OTHER_VERSION

func hear_room(packet: CandyPacket) -> void:
	if seat != CandyPeer.NO_SEAT and packet.seat != seat:
		return
	gate.silent_ticks = 0
	seat = packet.seat
	room = packet.room

func hear_snapshot(packet: CandyPacket) -> void:
	var snapshot_tick: int = snapshots.tick_of(packet.cells)
	if snapshot_tick < 0:
		return
	gate.silent_ticks = 0
	if joined == null or packet.match_number > joined.match_number:
		joined = CandyJoinedMatch.new(seat, packet.match_number)
	if packet.match_number == joined.match_number:
		joined.hear_snapshot(packet, snapshot_tick)

func hear_ticks(packet: CandyPacket) -> void:
	if joined == null or packet.match_number != joined.match_number:
		return
	gate.silent_ticks = 0
	joined.hear_ticks(packet)
