# Generated from ts-src/modes/candy_survival/rules/lan/gate.ts. Edit that file, not this one. [7de4faa0]

## Stands before one sender: it turns away what is too large or too frequent, and times the silence.
extends RefCounted
class_name CandyGate

## Its owner resets this for each packet that it could use.
var silent_ticks: int = 0
var allowance: int = CandySurvivalContentLan.PACKET_BURST
var largest_packet: int

func _init(largest_packet: int) -> void:
	self.largest_packet = largest_packet

func step() -> void:
	silent_ticks += 1
	allowance = mini(allowance + CandySurvivalContentLan.PACKETS_PER_TICK, CandySurvivalContentLan.PACKET_BURST)

## What is turned away is not even read.
func admit(bytes: Array[int]) -> CandyPacket:
	if allowance == 0 or bytes.size() > largest_packet:
		return CandyPacket.new(CandyPacket.Kind.RUBBISH)
	allowance -= 1
	return CandyPacket.read(bytes)
