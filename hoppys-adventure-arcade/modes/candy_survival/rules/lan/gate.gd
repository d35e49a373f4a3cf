# Generated from ts-src/modes/candy_survival/rules/lan/gate.ts. Edit that file, not this one. [62ca7525]

## Stands before one sender: it turns away what is too large or too frequent, and times the silence.
extends RefCounted
class_name CandyGate

## Its owner resets this for each packet that it could use.
var silent_ticks: int = 0
var allowance: int = CandyLan.PACKET_BURST
var largest_packet: int

func _init(largest_packet: int) -> void:
	self.largest_packet = largest_packet

func step() -> void:
	self.silent_ticks += 1
	self.allowance = mini(self.allowance + CandyLan.PACKETS_PER_TICK, CandyLan.PACKET_BURST)

## What is turned away is not even read.
func admit(bytes: Array[int]) -> CandyPacket:
	if self.allowance == 0 or bytes.size() > self.largest_packet:
		return CandyPacket.new(CandyPacket.Kind.RUBBISH)
	self.allowance -= 1
	return CandyPacket.read(bytes)
