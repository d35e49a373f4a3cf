# Generated from ts-src/modes/candy_survival/rules/lan/remote_client.ts. Edit that file, not this one. [d433cbf7]

## The host's record of one connected client, which may not have a seat yet.
@tool
extends RefCounted
class_name CandyRemoteClient

var link: int
var seat: int = CandyPeer.NO_SEAT
var filter: CandyPacketFilter = CandyPacketFilter.new(CandySurvivalContentLan.MAX_CLIENT_PACKET)

func _init(link: int) -> void:
	self.link = link

func is_seated() -> bool:
	return seat != CandyPeer.NO_SEAT
