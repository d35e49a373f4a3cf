# Generated from ts-src/modes/candy_survival/rules/lan/peer.ts. Edit that file, not this one. [b65c1dba]

# interface CandyOutgoing {
#   /** The transport's number for a connection. */
#   link: int;
#   /** Empty means that the connection is to be closed. */
#   bytes: int[];
# }

## A host or a client, with no socket and no clock. Received bytes and ticks go in, and bytes to send come out.
@tool
@abstract
extends RefCounted
class_name CandyPeer

const NO_SEAT: int = -1

var room: CandyRoom = CandyRoom.new()
var seat: int = CandyPeer.NO_SEAT
var end_reason: EndReason = EndReason.NONE
## Multiplies every timeout, for a computer so overloaded that a live peer would look disconnected.
var timeout_scale: int = 1
var outbox: Array[Dictionary] = []

@abstract
func link_opened(link: int) -> void

@abstract
func link_closed(link: int) -> void

@abstract
func receive(link: int, bytes: Array[int]) -> void

## Call this once a tick, after the match's own step.
@abstract
func step() -> void

## The match that is being played, or was played last.
@abstract
func current_match() -> CandyLanMatch

func socket_failed() -> void:
	end_reason = EndReason.SOCKET_FAILED

func take_outgoing() -> Array[Dictionary]:
	var outgoing: Array[Dictionary] = outbox
	outbox = []
	return outgoing

func send(link: int, packet: CandyPacket) -> void:
	outbox.append({"link": link, "bytes": packet.to_bytes()})

func close_link(link: int) -> void:
	outbox.append({"link": link, "bytes": [] as Array[int]})

## Why play is over. `FULL` to `OTHER_VERSION` are the host's refusals. A host can end only with `SOCKET_FAILED`.
enum EndReason {
	NONE,
	FULL,
	UNDER_WAY,
	OTHER_VERSION,
	NO_ANSWER,
	HOST_LOST,
	HOST_CLOSED,
	SOCKET_FAILED,
}
