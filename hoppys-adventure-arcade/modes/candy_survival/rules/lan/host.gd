# Generated from ts-src/modes/candy_survival/rules/lan/host.ts. Edit that file, not this one. [f008cf31]

## Gives seats to clients, passes their input to the match, and sends each client the ticks that it lacks.
@tool
extends CandyPeer
class_name CandyHost

var clients: Array[CandyRemoteClient] = []
## Each seat's token, which only its player and the host know.
var tokens: Array[int] = [-1, -1, -1, -1]
var hosted: CandyHostedMatch = null
var clock: int = 0

func _init(player_name: String) -> void:
	seat = CandyRoom.HOST_SEAT
	room.take(CandyRoom.HOST_SEAT, CandyNames.sanitise(player_name))

## `bots` has one for each seat of `world`.
func start_match(world: CandyWorld, bots: Array[Bot]) -> void:
	self.free_reserved_seats()
	var hosted: CandyHostedMatch = CandyHostedMatch.new(world, 1 if self.hosted == null else self.hosted.match_number + 1, bots)
	for client: CandyRemoteClient in clients:
		if client.is_seated():
			hosted.add_client(client.seat)
	self.hosted = hosted

## A disconnected player's seat stays reserved until the host is back in the lobby.
func free_reserved_seats() -> void:
	for seat: int in range(CandySurvivalContentTuning.SEATS):
		if room.is_away(seat):
			room.vacate(seat)

func current_match() -> CandyLanMatch:
	return hosted

func link_opened(link: int) -> void:
	if self.client_on(link) == null:
		clients.append(CandyRemoteClient.new(link))

func link_closed(link: int) -> void:
	var client: CandyRemoteClient = self.client_on(link)
	if client == null:
		return
	clients.erase(client)
	if not client.is_seated():
		return
	if hosted != null:
		hosted.remove_client(client.seat)
	if self.is_under_way():
		Js.store(room.occupants, client.seat, CandyRoom.Occupant.AWAY)
	else:
		room.vacate(client.seat)

func receive(link: int, bytes: Array[int]) -> void:
	var client: CandyRemoteClient = self.client_on(link)
	if client == null:
		return
	var packet: CandyPacket = client.filter.read(bytes)
	if not client.is_seated():
		if packet.kind == CandyPacket.Kind.HELLO:
			self.on_hello(client, packet)
		if packet.kind == CandyPacket.Kind.OTHER_VERSION:
			self.refuse(client, CandyPeer.EndReason.OTHER_VERSION)
	elif packet.kind == CandyPacket.Kind.INPUT and packet.seat == client.seat:
		client.filter.silent_ticks = 0
		if hosted != null:
			hosted.on_input(packet)

func step() -> void:
	clock += 1
	for client: CandyRemoteClient in clients.duplicate():
		client.filter.step()
		if client.filter.silent_ticks >= Js.product(self.timeout_ticks(client), timeout_scale):
			self.link_closed(client.link)
			self.close_link(client.link)
		elif client.is_seated():
			self.send_updates(client)

func is_under_way() -> bool:
	return hosted != null and not hosted.is_result_final()

## Packets do not reset an unseated client's timeout, so such a client cannot hold a connection for long.
func timeout_ticks(client: CandyRemoteClient) -> int:
	if not client.is_seated():
		return CandySurvivalContentLan.JOIN_TIMEOUT_TICKS
	var is_loading: bool = hosted != null and hosted.is_loading(client.seat)
	return CandySurvivalContentLan.LOADING_TIMEOUT_TICKS if is_loading else CandySurvivalContentLan.TIMEOUT_TICKS

func client_on(link: int) -> CandyRemoteClient:
	for client: CandyRemoteClient in clients:
		if client.link == link:
			return client
	return null

func on_hello(client: CandyRemoteClient, hello: CandyPacket) -> void:
	var seat: int = self.seat_for(hello.token)
	# The token's old connection may be dead but not yet timed out, so a refusal waits for that timeout.
	var may_be_rejoining: bool = tokens.has(hello.token) and client.filter.silent_ticks <= Js.product(CandySurvivalContentLan.TIMEOUT_TICKS, timeout_scale)
	var refusal: CandyPeer.EndReason = CandyPeer.EndReason.UNDER_WAY if self.is_under_way() else CandyPeer.EndReason.FULL
	if hello.rules_version != CandySurvivalContentTuning.RULES_VERSION:
		self.refuse(client, CandyPeer.EndReason.OTHER_VERSION)
	elif seat != CandyPeer.NO_SEAT:
		self.give_seat(client, seat, hello)
	elif not may_be_rejoining:
		self.refuse(client, refusal)

func seat_for(token: int) -> int:
	for seat: int in range(CandySurvivalContentTuning.SEATS):
		if room.is_away(seat) and (seat < tokens.size() and tokens[seat] == token):
			return seat
	if self.is_under_way():
		return CandyPeer.NO_SEAT
	for seat: int in range(CandySurvivalContentTuning.SEATS):
		if not room.is_present(seat):
			return seat
	return CandyPeer.NO_SEAT

func give_seat(client: CandyRemoteClient, seat: int, hello: CandyPacket) -> void:
	client.seat = seat
	client.filter.silent_ticks = 0
	Js.store(tokens, seat, hello.token)
	room.take(seat, hello.player_name)
	if hosted != null and self.is_under_way():
		hosted.add_client(seat)

func refuse(client: CandyRemoteClient, cause: CandyPeer.EndReason) -> void:
	var packet: CandyPacket = CandyPacket.new(CandyPacket.Kind.REFUSAL)
	packet.refusal = cause
	self.send(client.link, packet)

func send_updates(client: CandyRemoteClient) -> void:
	var is_resend_tick: bool = clock % CandySurvivalContentLan.RESEND_TICKS == 0
	if is_resend_tick:
		var packet: CandyPacket = CandyPacket.new(CandyPacket.Kind.ROOM)
		packet.seat = client.seat
		packet.room = room
		self.send(client.link, packet)
	if hosted == null:
		return
	var update: CandyPacket = hosted.next_packet_for(client.seat, is_resend_tick)
	if update != null:
		self.send(client.link, update)
