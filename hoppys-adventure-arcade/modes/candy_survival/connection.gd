# Generated from ts-src/modes/candy_survival/connection.ts. Edit that file, not this one. [db7ce381]

## A host or a client, joined to a socket.
extends RefCounted
class_name CandyConnection

var peer: CandyPeer
var transport: LanTransport = LanTransport.new(CandyLan.LARGEST_HOST_PACKET)

func _init(peer: CandyPeer) -> void:
	self.peer = peer
	self.transport.opened.connect(peer.link_opened)
	self.transport.closed.connect(peer.link_closed)
	self.transport.received.connect(peer.receive)

## Ends a tick, as `transport.poll` begins it.
func send() -> void:
	self.peer.step()
	for letter: Dictionary in self.peer.take_letters():
		if (letter.bytes as Array).is_empty():
			self.transport.hang_up(letter.link)
		else:
			self.transport.send(letter.link, letter.bytes)
