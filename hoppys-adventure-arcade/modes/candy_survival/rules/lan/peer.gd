# Generated from ts-src/modes/candy_survival/rules/lan/peer.ts. Edit that file, not this one. [3398c7b7]

# interface CandyLetter {
#   /** The transport's number for a connection. */
#   link: int;
#   /** With none, the connection is to be closed. */
#   bytes: int[];
# }

## One side of LAN play, with no socket and no clock: bytes and ticks go in, and letters come out.
@abstract
extends RefCounted
class_name CandyPeer

const NO_SEAT: int = -1

var room: CandyRoom = CandyRoom.new()
var seat: int = CandyPeer.NO_SEAT
var ending: Ending = Ending.NONE
## Multiplies every timeout. The tests that run many processes raise it on an overloaded computer.
var patience: int = 1
var outbox: Array[Dictionary] = []

@abstract
func link_opened(link: int) -> void

@abstract
func link_closed(link: int) -> void

@abstract
func receive(link: int, bytes: Array[int]) -> void

## Once a tick, after the match's own step.
@abstract
func step() -> void

## The match that is being played, or was played last.
@abstract
func current_match() -> CandyLanMatch

func socket_failed() -> void:
	ending = Ending.SOCKET_FAILED

func take_letters() -> Array[Dictionary]:
	var letters: Array[Dictionary] = outbox
	outbox = []
	return letters

func post(link: int, packet: CandyPacket) -> void:
	outbox.append({"link": link, "bytes": packet.to_bytes()})

func hang_up(link: int) -> void:
	outbox.append({"link": link, "bytes": [] as Array[int]})

## Why play is over. The first three causes are the host's refusals, and only the last can befall a host.
enum Ending {
	NONE,
	FULL,
	UNDER_WAY,
	OTHER_VERSION,
	NO_ANSWER,
	HOST_LOST,
	HOST_CLOSED,
	SOCKET_FAILED,
}
