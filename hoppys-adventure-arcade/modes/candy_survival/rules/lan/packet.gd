# Generated from ts-src/modes/candy_survival/rules/lan/packet.ts. Edit that file, not this one. [1c16c5cf]

## One message: the signature, the protocol's number, the kind, then that kind's fields (see `sync`). Packets are
## unreliable, so each repeats whatever is unacknowledged. A lost packet then costs a tick and not a round trip.
@tool
extends RefCounted
class_name CandyPacket

## A frame holds the four directions, Ghost and Knock.
const FRAME_VALUES: int = 64
const MAX_TOKEN: int = 281474976710655
## As `acked_tick`, this asks for a snapshot.
const NO_TICK: int = -1
## "HC". This and the protocol's number start a packet in every version of the game.
const SIGNATURE: Array[int] = [72, 67]
const MAX_COUNT: int = 2147483647
const MAX_ROW: int = 16777215
const MAX_CELL_VALUE: int = 4398046511103
const MAX_CELLS: int = 255
const LAST_REFUSAL: int = 3

@warning_ignore("enum_variable_without_default") var kind: Kind
var protocol: int = CandySurvivalContentLan.PROTOCOL
var rules_version: int = CandySurvivalContentTuning.RULES_VERSION
var token: int = 0
var player_name: String = ""
## A `CandyPeer.EndReason`.
var refusal: int = 1
var seat: int = 0
var room: CandyRoom = CandyRoom.new()
## From 1; 0 before the first.
var match_number: int = 0
## The last tick that the client has received.
var acked_tick: int = CandyPacket.NO_TICK
## How many of the client's frames the host has used. An input's `frames` follow those.
var inputs_played: int = 0
var frames: Array[int] = []
## `rows` are the ticks after this one, each with the frames of all four seats.
var base_tick: int = 0
var rows: Array[int] = []
var check_tick: int = 0
var check_hash: int = 0
var cells: Array[int] = []

func _init(kind: Kind) -> void:
	self.kind = kind

## The result is `INVALID` unless the bytes are exactly one valid packet, or start a packet of another protocol.
static func read(bytes: Array[int]) -> CandyPacket:
	var wire: CandyWire = CandyWire.new()
	wire.open(bytes)
	var packet: CandyPacket = CandyPacket.new(Kind.INVALID)
	packet.sync(wire)
	var is_complete: bool = wire.is_at_end() or packet.kind == Kind.OTHER_VERSION
	if not wire.is_valid or not is_complete:
		packet.kind = Kind.INVALID
	return packet

static func row_of(frames: Array[int]) -> int:
	var row: int = 0
	for seat: int in range(CandySurvivalContentTuning.SEATS - 1, -1, -1):
		row = Js.product(row, CandyPacket.FRAME_VALUES) + frames[seat]
	return row

static func frames_of(row: int) -> Array[int]:
	var frames: Array[int] = []
	var rest: int = row
	for _seat: int in range(CandySurvivalContentTuning.SEATS):
		frames.append(rest % CandyPacket.FRAME_VALUES)
		rest = floori(float(rest) / CandyPacket.FRAME_VALUES)
	return frames

func to_bytes() -> Array[int]:
	var wire: CandyWire = CandyWire.new()
	self.sync(wire)
	return wire.bytes

func sync(wire: CandyWire) -> void:
	for letter: int in CandyPacket.SIGNATURE:
		if wire.whole(letter, 0, letter) != letter:
			wire.is_valid = false
	protocol = CandyPacket.sync_count(wire, protocol)
	if wire.is_valid and protocol != CandySurvivalContentLan.PROTOCOL:
		kind = Kind.OTHER_VERSION
		return
	kind = wire.whole(kind, Kind.HELLO, Kind.SNAPSHOT)
	if kind == Kind.HELLO:
		self.sync_hello(wire)
	elif kind == Kind.INPUT:
		self.sync_input(wire)
	elif kind == Kind.ROOM:
		self.sync_room(wire)
	elif kind == Kind.TICKS:
		self.sync_ticks(wire)
	elif kind == Kind.SNAPSHOT:
		self.sync_snapshot(wire)
	else:
		refusal = wire.whole(refusal, 1, CandyPacket.LAST_REFUSAL)

func sync_hello(wire: CandyWire) -> void:
	rules_version = CandyPacket.sync_count(wire, rules_version)
	token = wire.whole(token, 0, CandyPacket.MAX_TOKEN)
	player_name = wire.player_name(player_name)

func sync_input(wire: CandyWire) -> void:
	seat = wire.whole(seat, 0, CandySurvivalContentTuning.SEATS - 1)
	match_number = CandyPacket.sync_count(wire, match_number)
	acked_tick = wire.whole(acked_tick, CandyPacket.NO_TICK, CandyPacket.MAX_COUNT)
	inputs_played = CandyPacket.sync_count(wire, inputs_played)
	frames = wire.wholes(frames, CandySurvivalContentLan.MAX_INPUTS, 0, CandyPacket.FRAME_VALUES - 1)

func sync_room(wire: CandyWire) -> void:
	seat = wire.whole(seat, 0, CandySurvivalContentTuning.SEATS - 1)
	room.sync(wire)

func sync_ticks(wire: CandyWire) -> void:
	match_number = CandyPacket.sync_count(wire, match_number)
	inputs_played = CandyPacket.sync_count(wire, inputs_played)
	base_tick = CandyPacket.sync_count(wire, base_tick)
	rows = wire.wholes(rows, CandySurvivalContentLan.MAX_TICKS, 0, CandyPacket.MAX_ROW)
	check_tick = CandyPacket.sync_count(wire, check_tick)
	check_hash = CandyPacket.sync_count(wire, check_hash)

func sync_snapshot(wire: CandyWire) -> void:
	match_number = CandyPacket.sync_count(wire, match_number)
	inputs_played = CandyPacket.sync_count(wire, inputs_played)
	cells = wire.wholes(cells, CandyPacket.MAX_CELLS, -1, CandyPacket.MAX_CELL_VALUE)

static func sync_count(wire: CandyWire, value: int) -> int:
	return wire.whole(value, 0, CandyPacket.MAX_COUNT)

## A client sends the first two kinds and the host the next four. The last two are only results of `read`.
enum Kind {
	HELLO,
	INPUT,
	REFUSAL,
	ROOM,
	TICKS,
	SNAPSHOT,
	OTHER_VERSION,
	INVALID,
}
