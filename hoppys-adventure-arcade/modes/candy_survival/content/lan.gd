# Generated from ts-src/modes/candy_survival/content/lan.ts. Edit that file, not this one. [c09ba3a6]

@tool
extends RefCounted
class_name CandySurvivalContentLan

# Limits and timeouts of LAN play. Sizes are in bytes.

## Raise this when a packet's layout changes. To join, this and `CandyTuning.RULES_VERSION` must both match.
const PROTOCOL: int = 1
const MAX_CLIENT_PACKET: int = 96
const MAX_HOST_PACKET: int = 1024
## Each sender's rate limit, as a token bucket: the refill for each tick, and the bucket's size.
const PACKETS_PER_TICK: int = 3
const PACKET_BURST: int = 60

## A connection times out after 3.5 s without a valid packet.
const TIMEOUT_TICKS: int = 210
## Longer than `TIMEOUT_TICKS`, so that a player who rejoins at once can wait for their old connection to time out.
const JOIN_TIMEOUT_TICKS: int = 360
## A slow device can stall while it loads and first draws a match, so a match's first ticks have a longer timeout.
const LOADING_TICKS: int = 30
const LOADING_TIMEOUT_TICKS: int = 900
## How often `HELLO`, `ROOM` and `SNAPSHOT` packets are sent again.
const RESEND_TICKS: int = 6
const HASH_CHECK_TICKS: int = 60

## The most unacknowledged frames that a client resends, which also limits how far it predicts.
const MAX_INPUTS: int = 60
## The most unacknowledged ticks that the host resends. A client that is further behind gets a snapshot.
const MAX_TICKS: int = 120
## With more ticks than this queued, the host drops repeated input and a client plays extra ticks to catch up.
const MAX_QUEUED_TICKS: int = 4
## When a client's input stops arriving, the host repeats its last frame for this long.
const INPUT_HOLD_TICKS: int = 15

## The message for each `CandyPeer.EndReason`.
static var END_MESSAGES: Array[String] = [
	"",
	"That game is full.",
	"That match has begun. Join when it is over.",
	"The host has another version of the game.",
	"Nobody answers at that address. Check it, and that the host is in the lobby.",
	"The connection to the host is lost.",
	"The host has closed the connection.",
	"The network has failed, and the game is closed. Check the connection and host again.",
]
