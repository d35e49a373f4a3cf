# Generated from ts-src/modes/candy_survival/rules/lan/host.ts. Edit that file, not this one. [d4eebfae]

## Seats those who ask, passes their input to the match, and tells each what it lacks.
extends CandyPeer
class_name CandyHost

var guests: Array[CandyGuest] = []
## Each seat's token, which only its player and the host know.
var tokens: Array[int] = [-1, -1, -1, -1]
var hosted: CandyHostedMatch = null
var clock: int = 0

func _init(player_name: String) -> void:
	seat = CandyRoom.HOST_SEAT
	room.take(CandyRoom.HOST_SEAT, CandyNames.plain(player_name))

## `bots` has one for each seat of `world`.
func start_match(world: CandyWorld, bots: Array[Bot]) -> void:
	self.free_kept_seats()
	var hosted: CandyHostedMatch = CandyHostedMatch.new(world, 1 if self.hosted == null else self.hosted.match_number + 1, bots)
	for guest: CandyGuest in guests:
		if guest.is_seated():
			hosted.add_follower(guest.seat)
	self.hosted = hosted

## A seat is kept for a player who dropped out until the host is back in the lobby.
func free_kept_seats() -> void:
	for seat: int in range(CandySurvivalContentTuning.SEATS):
		if room.is_away(seat):
			room.vacate(seat)

func current_match() -> CandyLanMatch:
	return hosted

func link_opened(link: int) -> void:
	if self.guest_on(link) == null:
		guests.append(CandyGuest.new(link))

func link_closed(link: int) -> void:
	var guest: CandyGuest = self.guest_on(link)
	if guest == null:
		return
	guests.erase(guest)
	if not guest.is_seated():
		return
	if hosted != null:
		hosted.remove_follower(guest.seat)
	if self.is_under_way():
		Js.store(room.sitters, guest.seat, CandyRoom.Sitter.AWAY)
	else:
		room.vacate(guest.seat)

func receive(link: int, bytes: Array[int]) -> void:
	var guest: CandyGuest = self.guest_on(link)
	if guest == null:
		return
	var packet: CandyPacket = guest.gate.admit(bytes)
	if not guest.is_seated():
		if packet.kind == CandyPacket.Kind.HELLO:
			self.greet(guest, packet)
		if packet.kind == CandyPacket.Kind.OTHER_VERSION:
			self.refuse(guest, CandyPeer.Ending.OTHER_VERSION)
	elif packet.kind == CandyPacket.Kind.INPUT and packet.seat == guest.seat:
		guest.gate.silent_ticks = 0
		if hosted != null:
			hosted.hear(packet)

func step() -> void:
	clock += 1
	var guests: Array[CandyGuest] = self.guests.duplicate()
	for guest: CandyGuest in guests:
		guest.gate.step()
		if guest.gate.silent_ticks >= Js.product(self.longest_silence(guest), patience):
			self.link_closed(guest.link)
			self.hang_up(guest.link)
		elif guest.is_seated():
			self.inform(guest)

func is_under_way() -> bool:
	return hosted != null and not hosted.is_settled()

## One without a seat counts as silent from the start, so that it cannot hold a connection for long.
func longest_silence(guest: CandyGuest) -> int:
	if not guest.is_seated():
		return CandySurvivalContentLan.JOIN_TICKS
	return CandySurvivalContentLan.STALL_TICKS if hosted != null and hosted.is_opening_for(guest.seat) else CandySurvivalContentLan.SILENCE_TICKS

func guest_on(link: int) -> CandyGuest:
	for guest: CandyGuest in guests:
		if guest.link == link:
			return guest
	return null

func greet(guest: CandyGuest, hello: CandyPacket) -> void:
	var seat: int = self.seat_for(hello.token)
	if hello.rules_version != CandySurvivalContentTuning.RULES_VERSION:
		self.refuse(guest, CandyPeer.Ending.OTHER_VERSION)
	elif seat != CandyPeer.NO_SEAT:
		self.give_seat(guest, seat, hello)
	# The token's old connection may be dead and not yet missed, so the answer waits until that is known.
	elif tokens.has(hello.token) and guest.gate.silent_ticks <= Js.product(CandySurvivalContentLan.SILENCE_TICKS, patience):
		return
	else:
		self.refuse(guest, CandyPeer.Ending.UNDER_WAY if self.is_under_way() else CandyPeer.Ending.FULL)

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

func give_seat(guest: CandyGuest, seat: int, hello: CandyPacket) -> void:
	guest.seat = seat
	guest.gate.silent_ticks = 0
	Js.store(tokens, seat, hello.token)
	room.take(seat, hello.player_name)
	if hosted != null and self.is_under_way():
		hosted.add_follower(seat)

func refuse(guest: CandyGuest, cause: CandyPeer.Ending) -> void:
	var packet: CandyPacket = CandyPacket.new(CandyPacket.Kind.REFUSAL)
	packet.refusal = cause
	self.post(guest.link, packet)

func inform(guest: CandyGuest) -> void:
	var may_repeat: bool = clock % CandySurvivalContentLan.REPEAT_TICKS == 0
	if may_repeat:
		var packet: CandyPacket = CandyPacket.new(CandyPacket.Kind.ROOM)
		packet.seat = guest.seat
		packet.room = room
		self.post(guest.link, packet)
	if hosted == null:
		return
	var news: CandyPacket = hosted.news_for(guest.seat, may_repeat)
	if news != null:
		self.post(guest.link, news)
