# Generated from ts-src/modes/candy_survival/lan_game.ts. Edit that file, not this one. [6bdc6a18]

## Candy Survival's scene for a LAN match. The session has one player, who may be in any of the match's seats.
extends CandyGame
class_name CandyLanGame

@onready
var notices: NoticeBoard = self.get_node("%Notices")
var peer: CandyPeer = null
## The seats whose players have dropped out, as last announced.
var away_seats: Array[int] = []

func prepare() -> void:
	super.prepare()
	peer = CandyParty.current.peer
	session.keeps_running = true
	results.retry_button.text = "Back to lobby"
	pause_menu.question = "Leave this match?"
	pause_menu.loss = "It ends for every player." if CandyParty.current.is_host() else "A bot takes your seat."

func start_run(_setup: RunSetup) -> Simulation:
	var lan_match: CandyLanMatch = peer.current_match()
	world = lan_match.world
	roster = CandyRoster.new(0)
	roster.local_seats.append(lan_match.seat)
	for seat: int in range(roster.names.size()):
		roster.names[seat] = self.name_of(seat)
	return lan_match

func make_bot(bot_name: String, _seat: int, run_seed: int) -> Bot:
	return super.make_bot(bot_name, peer.seat, run_seed)

func fill_seats(_setup: RunSetup) -> void:
	self.refresh_key_hints()

func show_state() -> void:
	super.show_state()
	if simulation.result() != "unfinished" or CandyParty.current == null:
		return
	if peer.end_reason != CandyPeer.EndReason.NONE:
		self.abort_match(CandyParty.current)
	# Clients may leave once they have the result, so a disconnection is announced only while the match runs.
	elif world.beats_left > 0:
		self.announce_connections()

func restart() -> void:
	Navigator.open_lobby(route)

func leave() -> void:
	if CandyParty.current == null:
		session.leave_to_menu()
	else:
		CandyParty.current.leave_after_asking(self, session.leave_to_menu)

func is_earning() -> bool:
	return false

func rumble(seat: int, strength: float) -> void:
	if roster.is_local(seat):
		session.rumble(strength, 0.2)

func name_of(seat: int) -> String:
	return CandySeatCard.name_of(peer.room, seat)

func announce_connections() -> void:
	var missing: Array[String] = []
	var has_new_dropout: bool = false
	for seat: int in range(roster.names.size()):
		if peer.room.is_away(seat):
			missing.append(self.name_of(seat))
			if away_seats.has(seat):
				continue
			away_seats.append(seat)
			has_new_dropout = true
		elif away_seats.has(seat):
			away_seats.erase(seat)
			roster.names[seat] = self.name_of(seat)
			notices.post(self.tr("{0} is back.").format([self.name_of(seat)]))
	var notice: String = self.tr("Connection lost: {0}. A bot stands in.")
	if has_new_dropout:
		notices.post(notice.format([", ".join(missing)]))

func abort_match(party: CandyParty) -> void:
	var notice: String = party.end_message()
	party.close()
	if session.options.quits_at_end:
		printerr(notice)
		Navigator.quit(1)
		return
	if Saves.folder != null:
		Saves.folder.notices.append(notice)
	self.leave()
