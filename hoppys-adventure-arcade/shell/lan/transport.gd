# Generated from ts-src/shell/lan/transport.ts. Edit that file, not this one. [a6eb01d5]

## Carries bytes over ENet. It keeps their order but repeats nothing, so a lost packet never holds up the next.
@tool
extends RefCounted
class_name LanTransport

## More than a game has seats, so that a host can tell an extra client that it is full.
const MAX_LINKS: int = 16
## ENet's default throttle interval. Only its dropping of packets is turned off.
const THROTTLE_MS: int = 5000
const FULL_THROTTLE: int = 32
## ENet by itself drops a silent link within seconds. These outlast every wait that a game allows.
const TIMEOUT_RESENDS: int = 32
const LEAST_TIMEOUT_MS: int = 20000
const MAX_TIMEOUT_MS: int = 30000
const STATE_CONNECTED: int = 5
const HOST_LINK: int = 1

signal opened(link: int)
signal closed(link: int)
## The socket that was listening has failed, and every link with it.
signal failed
signal received(link: int, bytes: Array[int])

## The transpiler's typings lack the engine's modules, so ENet's own methods are called by name.
var enet: MultiplayerPeer = ClassDB.instantiate("ENetMultiplayerPeer")
var links: Array[int] = []
var largest_packet: int
var is_connecting: bool = false
var is_listening: bool = false

func _init(largest_packet: int) -> void:
	self.largest_packet = largest_packet
	enet.peer_connected.connect(on_connected)
	enet.peer_disconnected.connect(on_disconnected)
	enet.transfer_mode = MultiplayerPeer.TRANSFER_MODE_UNRELIABLE_ORDERED
	enet.call("set_bind_ip", LanTransport.local_ip())

## The addresses at which others can join this computer, likeliest first.
static func own_ips() -> Array[String]:
	if Navigator.bind_ip != "" and Navigator.bind_ip != "0.0.0.0":
		return [Navigator.bind_ip]
	var addresses: Array[String] = []
	for address: String in IP.get_local_addresses():
		addresses.append(address)
	return LanAddress.reachable(addresses)

## The port, if it can be opened, or else 0. Given 0, it finds a free one. ENet would log an error instead.
static func try_port(port: int) -> int:
	var probe: PacketPeerUDP = PacketPeerUDP.new()
	var found: int = probe.get_local_port() if probe.bind(port, LanTransport.local_ip()) == Error.OK else 0
	probe.close()
	return found

func listen(port: int) -> bool:
	if LanTransport.try_port(port) == 0:
		return false
	is_listening = enet.call("create_server", port, LanTransport.MAX_LINKS) == Error.OK
	return is_listening

## Returns at once. `opened` follows if the host replies.
func connect_to(address: LanAddress) -> bool:
	# ENet binds a client to an address only when it is given a port too.
	var local_port: int = 0 if Navigator.bind_ip == "" else LanTransport.try_port(0)
	if Navigator.bind_ip != "" and local_port == 0:
		return false
	is_connecting = enet.call("create_client", address.ip, address.port, 0, 0, 0, local_port) == Error.OK
	return is_connecting

func poll() -> void:
	if self.is_open():
		enet.poll()
	while self.is_open() and enet.get_available_packet_count() > 0:
		var link: int = enet.get_packet_peer()
		var packet: PackedByteArray = enet.get_packet()
		if packet.size() > largest_packet:
			continue
		var bytes: Array[int] = []
		for byte: int in packet:
			bytes.append(byte)
		received.emit(link, bytes)
	if self.is_open():
		return
	# ENet closes itself on a socket error, with no signal.
	if is_connecting:
		closed.emit(LanTransport.HOST_LINK)
	if is_listening:
		failed.emit()
	self.close()

func send(link: int, bytes: Array[int]) -> void:
	if not self.is_live(link):
		return
	enet.set_target_peer(link)
	enet.put_packet(PackedByteArray(bytes))

## Sends one disconnect packet, and does not wait for a reply.
func close_link(link: int) -> void:
	if self.is_live(link):
		self.peer_on(link).call("peer_disconnect_now")
	links.erase(link)

func close() -> void:
	is_connecting = false
	is_listening = false
	links.clear()
	enet.close()

static func local_ip() -> String:
	return "*" if Navigator.bind_ip == "" else Navigator.bind_ip

func is_open() -> bool:
	return enet.get_connection_status() != MultiplayerPeer.CONNECTION_DISCONNECTED

func peer_on(link: int) -> PacketPeer:
	return enet.call("get_peer", link)

func is_live(link: int) -> bool:
	if not self.is_open() or not links.has(link):
		return false
	return self.peer_on(link).call("get_state") == LanTransport.STATE_CONNECTED

func on_connected(link: int) -> void:
	links.append(link)
	var peer: PacketPeer = self.peer_on(link)
	peer.call("throttle_configure", LanTransport.THROTTLE_MS, LanTransport.FULL_THROTTLE, 0)
	peer.call("set_timeout", LanTransport.TIMEOUT_RESENDS, LanTransport.LEAST_TIMEOUT_MS, LanTransport.MAX_TIMEOUT_MS)
	opened.emit(link)

func on_disconnected(link: int) -> void:
	links.erase(link)
	if not is_connecting:
		closed.emit(link)
