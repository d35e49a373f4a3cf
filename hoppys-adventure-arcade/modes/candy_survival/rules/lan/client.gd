# Generated from ts-src/modes/candy_survival/rules/lan/client.ts. Edit that file, not this one. [21df6751]

## Asks the host for a seat, then sends that seat's input and receives the host's matches.
@tool
extends CandyPeer
class_name CandyClient

const NO_LINK: int = -1
## A link that closes within this long of the last packet was closed by the host. Any later, the link was lost.
const CLEAN_CLOSE_TICKS: int = 60

var hello: CandyPacket = CandyPacket.new(CandyPacket.Kind.HELLO)
var host_link: int = CandyClient.NO_LINK
var filter: CandyPacketFilter = CandyPacketFilter.new(CandySurvivalContentLan.MAX_HOST_PACKET)
var snapshots: CandySnapshots = CandySnapshots.new()
var joined: CandyJoinedMatch = null
var is_link_closed: bool = false
var close_reason: CandyPeer.EndReason = CandyPeer.EndReason.HOST_CLOSED

## Joining with the same `token` reclaims the seat after a disconnection.
func _init(player_name: String, token: int) -> void:
	hello.player_name = player_name
	hello.token = token

func current_match() -> CandyLanMatch:
	return joined

func link_opened(link: int) -> void:
	host_link = link

func link_closed(_link: int) -> void:
	is_link_closed = true
	if filter.silent_ticks >= CandyClient.CLEAN_CLOSE_TICKS:
		close_reason = CandyPeer.EndReason.HOST_LOST

func receive(_link: int, bytes: Array[int]) -> void:
	if end_reason != CandyPeer.EndReason.NONE:
		return
	var packet: CandyPacket = filter.read(bytes)
	if packet.kind == CandyPacket.Kind.ROOM:
		self.on_room(packet)
	elif seat == CandyPeer.NO_SEAT:
		self.on_refusal(packet)
	elif packet.kind == CandyPacket.Kind.SNAPSHOT:
		self.on_snapshot(packet)
	elif packet.kind == CandyPacket.Kind.TICKS:
		self.on_ticks(packet)

func step() -> void:
	if end_reason != CandyPeer.EndReason.NONE:
		return
	filter.step()
	if seat == CandyPeer.NO_SEAT:
		self.send_hello()
	elif self.has_timed_out():
		end_reason = CandyPeer.EndReason.HOST_LOST
	elif not is_link_closed:
		self.send_input()
	elif joined == null or not joined.has_ticks_to_play():
		end_reason = close_reason

func has_timed_out() -> bool:
	var limit: int = CandySurvivalContentLan.JOIN_TIMEOUT_TICKS if seat == CandyPeer.NO_SEAT else CandySurvivalContentLan.TIMEOUT_TICKS
	if joined != null and joined.world.tick < CandySurvivalContentLan.LOADING_TICKS:
		limit = CandySurvivalContentLan.LOADING_TIMEOUT_TICKS
	return filter.silent_ticks >= Js.product(limit, timeout_scale)

func send_hello() -> void:
	if is_link_closed or self.has_timed_out():
		end_reason = CandyPeer.EndReason.NO_ANSWER
	elif host_link != CandyClient.NO_LINK and filter.silent_ticks % CandySurvivalContentLan.RESEND_TICKS == 0:
		self.send(host_link, hello)

## In the lobby the packet has no frames, and serves as a keep-alive.
func send_input() -> void:
	var input: CandyPacket = CandyPacket.new(CandyPacket.Kind.INPUT)
	input.seat = seat
	if joined != null:
		joined.write_input(input)
	self.send(host_link, input)

func on_refusal(packet: CandyPacket) -> void:
	if packet.kind == CandyPacket.Kind.REFUSAL:
		end_reason = packet.refusal
	if packet.kind == CandyPacket.Kind.OTHER_VERSION:
		end_reason = CandyPeer.EndReason.OTHER_VERSION

func on_room(packet: CandyPacket) -> void:
	if seat != CandyPeer.NO_SEAT and packet.seat != seat:
		return
	filter.silent_ticks = 0
	seat = packet.seat
	room = packet.room

func on_snapshot(packet: CandyPacket) -> void:
	var snapshot_tick: int = snapshots.validated_tick(packet.cells)
	if snapshot_tick < 0:
		return
	filter.silent_ticks = 0
	if joined == null or packet.match_number > joined.match_number:
		joined = CandyJoinedMatch.new(seat, packet.match_number)
	if packet.match_number == joined.match_number:
		joined.on_snapshot(packet, snapshot_tick)

func on_ticks(packet: CandyPacket) -> void:
	if joined == null or packet.match_number != joined.match_number:
		return
	filter.silent_ticks = 0
	joined.on_ticks(packet)
