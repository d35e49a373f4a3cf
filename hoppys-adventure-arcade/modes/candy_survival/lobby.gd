# Generated from ts-src/modes/candy_survival/lobby.ts. Edit that file, not this one. [c6fb20b1]

## LAN play's two pages: the door, where a player hosts or joins, and the room, where the seats fill.
extends MenuScreen
class_name CandyLobby

const ROUTE: String = "candy_survival"
## A computer can have many addresses, of which the page has room for these.
const MOST_ADDRESSES: int = 3
## A listening socket outlives its network, so the host's addresses are read again this often.
const ADDRESS_TICKS: int = 60

var port: int = LanAddress.USUAL_PORT
var cards: Array[CandySeatCard] = []
@onready
var door: Control = self.get_node("%Door")
@onready
var room: Control = self.get_node("%Room")
@onready
var name_field: LineEdit = self.get_node("%NameField")
@onready
var address_field: LineEdit = self.get_node("%AddressField")
@onready
var message: Label = self.get_node("%Message")
@onready
var address_label: Label = self.get_node("%Address")
@onready
var host_button: Button = self.get_node("%Host")
@onready
var start_button: Button = self.get_node("%Start")
@onready
var message_plate: Control = self.get_node("%MessagePlate")
@onready
var leave_button: Button = self.get_node("%Leave")
@onready
var waiting_label: Label = self.get_node("%Waiting")
var profile: LanProfile = LanProfile.new()
## The match starts by itself once so many are seated; 0 leaves it to the host.
var awaited_players: int = 0
var seated_ticks: int = 0

func _ready() -> void:
	for card: Node in (self.get_node("%Seats") as HBoxContainer).get_children():
		cards.append(card)
	for button: Node in door.find_children("*", "Button"):
		(button as Button).gui_input.connect(func(event: InputEvent) -> void: MenuList.follow_mouse(button, event))
	name_field.max_length = CandyNames.LONGEST
	name_field.text = CandyNames.plain(profile.player_name)
	address_field.text = profile.address
	host_button.grab_focus()
	var party: CandyParty = CandyParty.current
	if party != null and party.is_host():
		(party.peer as CandyHost).free_kept_seats()
	self.refresh()
	# The tree cannot take the party while it is still adding this scene.
	if Navigator.next_options.wants_lan():
		follow_arguments.call_deferred()

func _physics_process(_delta: float) -> void:
	self.refresh()

func host() -> void:
	self.start_afresh()
	if CandyParty.host(profile.player_name, port) != null:
		self.refresh()
	elif LanTransport.try_port(0) == 0:
		self.report_no_network()
	else:
		self.report(self.tr("Port {0} is in use. Is another game being hosted here?").format([port]))

func join() -> void:
	var address: LanAddress = LanAddress.new(address_field.text)
	if address.ip == "" or address.port == 0:
		self.report(self.tr("Type the address in the host's lobby, such as 192.168.1.20."))
		address_field.grab_focus()
		return
	profile.address = LanAddress.spell(address.ip, address.port)
	self.start_afresh()
	if CandyParty.join(profile.player_name, profile.token, address) == null:
		self.report_no_network()
	else:
		self.say(self.tr("Joining {0}...").format([profile.address]))

func start() -> void:
	awaited_players = 0
	if CandyParty.current != null:
		CandyParty.current.start_match()

func go_back() -> void:
	MenuSounds.ask_for("back")
	var party: CandyParty = CandyParty.current
	if party == null:
		Navigator.open_menu(CandyLobby.ROUTE)
	else:
		party.leave_after_asking(self, leave_party)

func refresh() -> void:
	var party: CandyParty = CandyParty.current
	if party != null and party.ending() != "":
		self.report(party.ending())
		party.close()
	var is_seated: bool = CandyParty.current != null and CandyParty.current.peer.seat != CandyPeer.NO_SEAT
	if is_seated != room.visible:
		self.turn_page(is_seated)
	if party == null or not is_seated:
		return
	seated_ticks += 1
	if seated_ticks % CandyLobby.ADDRESS_TICKS == 0:
		self.show_addresses(party)
	for card: CandySeatCard in cards:
		card.show_room(party.peer.room, party.peer.seat)
	if awaited_players > 0 and party.peer.room.player_count() >= awaited_players:
		self.start()

func follow_arguments() -> void:
	var options: LaunchOptions = Navigator.next_options
	if options.host_port > 0:
		if options.setup.players > 1 or options.is_hands_free():
			awaited_players = options.setup.players
		port = options.host_port
		self.host()
	else:
		address_field.text = options.join_address
		self.join()
	options.setup.players = 1
	options.host_port = 0
	options.join_address = ""

func start_afresh() -> void:
	if CandyParty.current != null:
		CandyParty.current.close()
	profile.player_name = CandyNames.plain(name_field.text)
	name_field.text = profile.player_name
	profile.store()
	self.say("")

func leave_party() -> void:
	awaited_players = 0
	if CandyParty.current != null:
		CandyParty.current.close()
	self.say("")

func show_addresses(party: CandyParty) -> void:
	var addresses: String = "   ".join(party.addresses().slice(0, CandyLobby.MOST_ADDRESSES))
	address_label.text = String(self.tr("This device is on no network")) if addresses == "" else addresses

func turn_page(is_seated: bool) -> void:
	Overlay.close_all()
	door.visible = not is_seated
	room.visible = is_seated
	var party: CandyParty = CandyParty.current
	if party == null or not is_seated:
		host_button.grab_focus()
		return
	# A LAN match has one player at each screen, whatever a couch match had.
	Navigator.next_options.setup.players = 1
	self.show_addresses(party)
	start_button.visible = party.is_host()
	waiting_label.visible = not party.is_host()
	if party.is_host():
		start_button.grab_focus()
	else:
		leave_button.grab_focus()
	self.say("")

func report_no_network() -> void:
	if Navigator.bind_ip == "":
		self.report(self.tr("The network cannot be used."))
	else:
		self.report(self.tr("This device does not have the address {0}.").format([Navigator.bind_ip]))

## With `--quit-at-end`, nobody is there to read it.
func report(problem: String) -> void:
	awaited_players = 0
	self.say(problem)
	if not Navigator.next_options.quits_at_end:
		return
	printerr(problem)
	Navigator.quit(1)

func say(words: String) -> void:
	message.text = words
	message_plate.visible = words != ""
