# Generated from ts-src/modes/candy_survival/lan_game.ts. Edit that file, not this one. [9c83bb92]

## Candy Survival's scene, showing the party's match. The session has one player, whichever seat that is.
extends CandyGame
class_name CandyLanGame

@onready
var notices: NoticeBoard = self.get_node("%Notices")
var peer: CandyPeer = null
## The seats whose players have dropped out, as last announced.
var away_seats: Array[int] = []

func prepare() -> void:
	super.prepare()
	self.peer = CandyParty.current.peer
	self.session.keeps_running = true
	self.results.retry_button.text = "Back to lobby"

func start_run(_setup: RunSetup) -> Simulation:
	var lan_match: CandyLanMatch = self.peer.current_match()
	self.world = lan_match.world
	self.roster = CandyRoster.new(0)
	self.roster.local_seats.append(lan_match.seat)
	for seat: int in range(self.roster.names.size()):
		self.roster.names[seat] = self.name_of(seat)
	return lan_match

func make_bot(bot_name: String, _seat: int, run_seed: int) -> Bot:
	return super.make_bot(bot_name, self.peer.seat, run_seed)

func fill_seats(_setup: RunSetup) -> void:
	self.name_keys()

func show_state() -> void:
	super.show_state()
	if self.simulation.result() != "unfinished" or CandyParty.current == null:
		return
	if self.peer.ending != CandyPeer.Ending.NONE:
		self.give_up(CandyParty.current)
	# Those who have the result may leave before the host shows it.
	elif self.world.beats_left > 0:
		self.announce_changes()

func restart() -> void:
	Navigator.open_lobby(self.route)

func is_earning() -> bool:
	return false

func rumble(seat: int, strength: float) -> void:
	if self.roster.is_local(seat):
		self.session.rumble(strength, 0.2)

func name_of(seat: int) -> String:
	return CandySeatCard.name_of(self.peer.room, seat)

func announce_changes() -> void:
	var missing: Array[String] = []
	var is_anyone_new: bool = false
	for seat: int in range(self.roster.names.size()):
		if self.peer.room.is_away(seat):
			missing.append(self.name_of(seat))
			if self.away_seats.has(seat):
				continue
			self.away_seats.append(seat)
			is_anyone_new = true
		elif self.away_seats.has(seat):
			self.away_seats.erase(seat)
			self.roster.names[seat] = self.name_of(seat)
			self.notices.post(self.tr("{0} is back.").format([self.name_of(seat)]))
	var notice: String = self.tr("Connection lost: {0}. A bot stands in.")
	if is_anyone_new:
		self.notices.post(notice.format([Words.joined(missing, ", ")]))

func give_up(party: CandyParty) -> void:
	var notice: String = party.ending()
	party.close()
	if self.session.options.quits_at_end:
		printerr(notice)
		Navigator.quit(1)
		return
	if Saves.folder != null:
		Saves.folder.notices.append(notice)
	self.leave()
