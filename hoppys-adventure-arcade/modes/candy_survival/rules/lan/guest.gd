# Generated from ts-src/modes/candy_survival/rules/lan/guest.ts. Edit that file, not this one. [7601c819]

## A connection to the host, with or without a seat.
extends RefCounted
class_name CandyGuest

var link: int
var seat: int = CandyPeer.NO_SEAT
var gate: CandyGate = CandyGate.new(CandySurvivalContentLan.LARGEST_CLIENT_PACKET)

func _init(link: int) -> void:
	self.link = link

func is_seated() -> bool:
	return seat != CandyPeer.NO_SEAT
