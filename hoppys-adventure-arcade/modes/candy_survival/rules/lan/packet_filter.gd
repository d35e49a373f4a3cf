# Generated from ts-src/modes/candy_survival/rules/lan/packet_filter.ts. Edit that file, not this one. [a8481602]

## Enforces the size and rate limits for one sender, and counts the ticks since that sender's last valid packet.
@tool
extends RefCounted
class_name CandyPacketFilter

## The host or client resets this for each packet that it accepts.
var silent_ticks: int = 0
var budget: int = CandySurvivalContentLan.PACKET_BURST
var max_bytes: int

func _init(max_bytes: int) -> void:
	self.max_bytes = max_bytes

func step() -> void:
	silent_ticks += 1
	budget = mini(budget + CandySurvivalContentLan.PACKETS_PER_TICK, CandySurvivalContentLan.PACKET_BURST)

## A packet over either limit is `INVALID`, and is not parsed.
func read(bytes: Array[int]) -> CandyPacket:
	if budget == 0 or bytes.size() > max_bytes:
		return CandyPacket.new(CandyPacket.Kind.INVALID)
	budget -= 1
	return CandyPacket.read(bytes)
