# Generated from ts-src/modes/candy_survival/content/lan.ts. Edit that file, not this one. [63af4c49]

extends RefCounted
class_name CandySurvivalContentLan

# The figures of LAN play. Sizes are in bytes.

## Raised whenever a packet changes its shape.
const PROTOCOL: int = 1
const LARGEST_CLIENT_PACKET: int = 96
const LARGEST_HOST_PACKET: int = 1024
## A sender earns this many packets a tick, and may save up a burst.
const PACKETS_PER_TICK: int = 3
const PACKET_BURST: int = 60

## 3.5 s without a sound packet ends a connection.
const SILENCE_TICKS: int = 210
## Longer than the silence, so that one who comes straight back outlasts their old connection.
const JOIN_TICKS: int = 360
## A slow device can stall while it first builds and draws a match, so in its opening ticks it may be silent longer.
const OPENING_TICKS: int = 30
const STALL_TICKS: int = 900
## How often a greeting, the room and a snapshot are repeated.
const REPEAT_TICKS: int = 6
const CHECK_TICKS: int = 60

## The most frames that a client repeats, and so the farthest that it predicts.
const MOST_INPUTS: int = 60
## The most ticks that the host repeats. A client that is farther behind gets a snapshot.
const MOST_TICKS: int = 120
## Each side lets this many ticks queue up before it hurries.
const SLACK_TICKS: int = 4
## The host holds a silent player's buttons down for this long.
const COAST_TICKS: int = 15

## What the player is told, by `CandyPeer.Ending`.
static var ENDINGS: Array[String] = [
	"",
	"That game is full.",
	"That match has begun. Join when it is over.",
	"The host has another version of the game.",
	"Nobody answers at that address. Check it, and that the host is in the lobby.",
	"The connection to the host is lost.",
	"The host has closed the connection.",
	"The network has failed, and the game is closed. Check the connection and host again.",
]
