# Generated from ts-src/modes/candy_survival/lobby.ts. Edit that file, not this one. [f5d97deb]

## The LAN lobby's two pages: the connect page, for hosting or joining, and the room page, which shows the seats.
extends MenuScreen
class_name CandyLobby

const ROUTE: String = "candy_survival"
## A computer can have many addresses, and the page has room for this many.
const MAX_ADDRESSES: int = 3
## A listening socket stays open when the network changes, so the host's addresses are polled.
const ADDRESS_REFRESH_TICKS: int = 60

var port: int = LanAddress.DEFAULT_PORT
var cards: Array[CandySeatCard] = []
@onready
var connect_page: Control = self.get_node("%ConnectPage")
@onready
var room_page: Control = self.get_node("%Room")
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
## The match starts by itself once this many players are seated. With 0, the host starts it.
var awaited_players: int = 0
var seated_ticks: int = 0

func _ready() -> void:
	for card: Node in (self.get_node("%Seats") as HBoxContainer).get_children():
		cards.append(card)
	for button: Node in connect_page.find_children("*", "Button"):
		(button as Button).gui_input.connect(func(event: InputEvent) -> void: MenuList.focus_on_hover(button, event))
	name_field.max_length = CandyNames.MAX_LENGTH
	name_field.text = CandyNames.sanitise(profile.player_name)
	address_field.text = profile.address
	host_button.grab_focus()
	var party: CandyParty = CandyParty.current
	if party != null and party.is_host():
		(party.peer as CandyHost).free_reserved_seats()
	self.refresh()
	# Deferred, because the party cannot be added to the root while the root is still adding this scene.
	if Navigator.next_options.wants_lan():
		apply_arguments.call_deferred()

func _physics_process(_delta: float) -> void:
	self.refresh()

func host() -> void:
	self.prepare_to_connect()
	if CandyParty.host(profile.player_name, port) != null:
		self.refresh()
	elif LanTransport.try_port(0) == 0:
		self.report_no_network()
	else:
		self.report_problem(self.tr("Port {0} is in use. Is another game being hosted here?").format([port]))

func join() -> void:
	var address: LanAddress = LanAddress.new(address_field.text)
	if address.ip == "" or address.port == 0:
		self.report_problem(self.tr("Type the address in the host's lobby, such as 192.168.1.20."))
		address_field.grab_focus()
		return
	profile.address = LanAddress.to_text(address.ip, address.port)
	self.prepare_to_connect()
	if CandyParty.join(profile.player_name, profile.token, address) == null:
		self.report_no_network()
	else:
		self.show_message(self.tr("Joining {0}...").format([profile.address]))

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
	if party != null and party.end_message() != "":
		self.report_problem(party.end_message())
		party.close()
	var is_seated: bool = CandyParty.current != null and CandyParty.current.peer.seat != CandyPeer.NO_SEAT
	if is_seated != room_page.visible:
		self.show_page(is_seated)
	if party == null or not is_seated:
		return
	seated_ticks += 1
	if seated_ticks % CandyLobby.ADDRESS_REFRESH_TICKS == 0:
		self.show_addresses(party)
	for card: CandySeatCard in cards:
		card.show_room(party.peer.room, party.peer.seat)
	if awaited_players > 0 and party.peer.room.player_count() >= awaited_players:
		self.start()

func apply_arguments() -> void:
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

func prepare_to_connect() -> void:
	if CandyParty.current != null:
		CandyParty.current.close()
	profile.player_name = CandyNames.sanitise(name_field.text)
	name_field.text = profile.player_name
	profile.store()
	self.show_message("")

func leave_party() -> void:
	awaited_players = 0
	if CandyParty.current != null:
		CandyParty.current.close()
	self.show_message("")

func show_addresses(party: CandyParty) -> void:
	var addresses: String = "   ".join(party.addresses().slice(0, CandyLobby.MAX_ADDRESSES))
	address_label.text = String(self.tr("This device is on no network")) if addresses == "" else addresses

func show_page(is_seated: bool) -> void:
	Overlay.close_all()
	connect_page.visible = not is_seated
	room_page.visible = is_seated
	var party: CandyParty = CandyParty.current
	if party == null or not is_seated:
		host_button.grab_focus()
		return
	# A LAN match has one player on each device, whatever the last local match had.
	Navigator.next_options.setup.players = 1
	self.show_addresses(party)
	start_button.visible = party.is_host()
	waiting_label.visible = not party.is_host()
	if party.is_host():
		start_button.grab_focus()
	else:
		leave_button.grab_focus()
	self.show_message("")

func report_no_network() -> void:
	if Navigator.bind_ip == "":
		self.report_problem(self.tr("The network cannot be used."))
	else:
		self.report_problem(self.tr("This device does not have the address {0}.").format([Navigator.bind_ip]))

## With `--quit-at-end` nobody is watching, so the problem is also printed and the game exits.
func report_problem(problem: String) -> void:
	awaited_players = 0
	self.show_message(problem)
	if not Navigator.next_options.quits_at_end:
		return
	printerr(problem)
	Navigator.quit(1)

func show_message(text: String) -> void:
	message.text = text
	message_plate.visible = text != ""
