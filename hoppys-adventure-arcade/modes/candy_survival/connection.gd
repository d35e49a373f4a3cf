# Generated from ts-src/modes/candy_survival/connection.ts. Edit that file, not this one. [a25bfbe5]

## A host or a client, joined to a socket.
extends RefCounted
class_name CandyConnection

var peer: CandyPeer
var transport: LanTransport = LanTransport.new(CandySurvivalContentLan.LARGEST_HOST_PACKET)

func _init(peer: CandyPeer) -> void:
	self.peer = peer
	transport.opened.connect(peer.link_opened)
	transport.closed.connect(peer.link_closed)
	transport.failed.connect(peer.socket_failed)
	transport.received.connect(peer.receive)

## Ends a tick, as `transport.poll` begins it.
func send() -> void:
	peer.step()
	for letter: Dictionary in peer.take_letters():
		if (letter.bytes as Array).is_empty():
			transport.hang_up(letter.link)
		else:
			transport.send(letter.link, letter.bytes)
