# Generated from ts-src/modes/candy_survival/rules/lan/client.ts. Edit that file, not this one. [8c44c19e]

## Asks for a seat, then sends that seat's input and follows the host's matches.
extends CandyPeer
class_name CandyClient

const NO_LINK: int = -1
## A host that says goodbye was talking until then. After this much silence, it is the transport that gave up.
const GOODBYE_TICKS: int = 60

var hello: CandyPacket = CandyPacket.new(CandyPacket.Kind.HELLO)
var host_link: int = CandyClient.NO_LINK
var gate: CandyGate = CandyGate.new(CandyLan.LARGEST_HOST_PACKET)
var snapshots: CandySnapshots = CandySnapshots.new()
var joined: CandyJoinedMatch = null
var is_cut_off: bool = false
var cut_off_by: CandyPeer.Ending = CandyPeer.Ending.HOST_CLOSED

## The same `token` gets its seat back after a drop.
func _init(player_name: String, token: int) -> void:
	self.hello.player_name = player_name
	self.hello.token = token

func current_match() -> CandyLanMatch:
	return self.joined

func link_opened(link: int) -> void:
	self.host_link = link

func link_closed(_link: int) -> void:
	self.is_cut_off = true
	if self.gate.silent_ticks >= CandyClient.GOODBYE_TICKS:
		self.cut_off_by = CandyPeer.Ending.HOST_LOST

func receive(_link: int, bytes: Array[int]) -> void:
	if self.ending != CandyPeer.Ending.NONE:
		return
	var packet: CandyPacket = self.gate.admit(bytes)
	if packet.kind == CandyPacket.Kind.ROOM:
		self.hear_room(packet)
	elif self.seat == CandyPeer.NO_SEAT:
		self.hear_refusal(packet)
	elif packet.kind == CandyPacket.Kind.SNAPSHOT:
		self.hear_snapshot(packet)
	elif packet.kind == CandyPacket.Kind.TICKS:
		self.hear_ticks(packet)

func step() -> void:
	if self.ending != CandyPeer.Ending.NONE:
		return
	self.gate.step()
	if self.seat == CandyPeer.NO_SEAT:
		self.knock()
	elif self.is_overdue():
		self.ending = CandyPeer.Ending.HOST_LOST
	elif not self.is_cut_off:
		self.send_input()
	elif self.joined == null or not self.joined.can_play_on():
		self.ending = self.cut_off_by

func is_overdue() -> bool:
	var limit: int = CandyLan.JOIN_TICKS if self.seat == CandyPeer.NO_SEAT else CandyLan.SILENCE_TICKS
	if self.joined != null and self.joined.world.tick < CandyLan.OPENING_TICKS:
		limit = CandyLan.STALL_TICKS
	return self.gate.silent_ticks >= limit * self.patience

func knock() -> void:
	if self.is_cut_off or self.is_overdue():
		self.ending = CandyPeer.Ending.NO_ANSWER
	elif self.host_link != CandyClient.NO_LINK and self.gate.silent_ticks % CandyLan.REPEAT_TICKS == 0:
		self.post(self.host_link, self.hello)

## In the lobby it has no frames, and only shows that the client is still there.
func send_input() -> void:
	var input: CandyPacket = CandyPacket.new(CandyPacket.Kind.INPUT)
	input.seat = self.seat
	if self.joined != null:
		self.joined.write_input(input)
	self.post(self.host_link, input)

func hear_refusal(packet: CandyPacket) -> void:
	if packet.kind == CandyPacket.Kind.REFUSAL:
		self.ending = packet.refusal
	if packet.kind == CandyPacket.Kind.OTHER_VERSION:
		self.ending = CandyPeer.Ending.OTHER_VERSION

func hear_room(packet: CandyPacket) -> void:
	if self.seat != CandyPeer.NO_SEAT and packet.seat != self.seat:
		return
	self.gate.silent_ticks = 0
	self.seat = packet.seat
	self.room = packet.room

func hear_snapshot(packet: CandyPacket) -> void:
	var snapshot_tick: int = self.snapshots.tick_of(packet.cells)
	if snapshot_tick < 0:
		return
	self.gate.silent_ticks = 0
	if self.joined == null or packet.match_number > self.joined.match_number:
		self.joined = CandyJoinedMatch.new(self.seat, packet.match_number)
	if packet.match_number == self.joined.match_number:
		self.joined.hear_snapshot(packet, snapshot_tick)

func hear_ticks(packet: CandyPacket) -> void:
	if self.joined == null or packet.match_number != self.joined.match_number:
		return
	self.gate.silent_ticks = 0
	self.joined.hear_ticks(packet)
