# Generated from ts-src/modes/candy_survival/connection.ts. Edit that file, not this one. [d370b5fa]

## Connects a host or a client to a socket.
@tool
extends RefCounted
class_name CandyConnection

var peer: CandyPeer
var transport: LanTransport = LanTransport.new(CandySurvivalContentLan.MAX_HOST_PACKET)

func _init(peer: CandyPeer) -> void:
	self.peer = peer
	transport.opened.connect(peer.link_opened)
	transport.closed.connect(peer.link_closed)
	transport.failed.connect(peer.socket_failed)
	transport.received.connect(peer.receive)

## Call this at the end of each tick, and `transport.poll` at the start.
func send() -> void:
	peer.step()
	for outgoing: Dictionary in peer.take_outgoing():
		if (outgoing.bytes as Array).is_empty():
			transport.close_link(outgoing.link)
		else:
			transport.send(outgoing.link, outgoing.bytes)
