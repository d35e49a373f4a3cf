# Generated from ts-src/modes/candy_survival/party.ts. Edit that file, not this one. [8de93a08]

## Owns the LAN connection across the lobby and match scenes, and closes it when any other scene opens.
extends Node
class_name CandyParty

const LOBBY_PATH: String = "res://scenes/candy_survival/lobby.tscn"
const MATCH_PATH: String = "res://scenes/candy_survival/lan_game.tscn"
## Building the match's scene may stall the host, so the host first spends this long announcing the match.
const SCENE_DELAY_TICKS: int = 18
static var current: CandyParty = null

var connection: CandyConnection
var peer: CandyPeer
## Loaded before the socket opens, because on a slow disk a later load could time the connection out.
var kept_scenes: Array[PackedScene] = [load(CandyParty.LOBBY_PATH), load(CandyParty.MATCH_PATH)]
## The host's address. On the host itself, only the port is set.
var address: LanAddress = LanAddress.new("")
var shown_match: CandyLanMatch = null
var scene_delay_ticks: int = 0

func _init(peer: CandyPeer) -> void:
	self.peer = peer
	connection = CandyConnection.new(peer)
	# Packets are read before the match's tick, and sent after it.
	process_physics_priority = -1

## Null when the port cannot be opened.
static func host(player_name: String, port: int) -> CandyParty:
	var party: CandyParty = CandyParty.new(CandyHost.new(player_name))
	party.address.port = port
	return CandyParty.install_if_open(party, party.connection.transport.listen(port))

## Null when there is no network to send on.
static func join(player_name: String, token: int, address: LanAddress) -> CandyParty:
	var party: CandyParty = CandyParty.new(CandyClient.new(player_name, token))
	party.address = address
	return CandyParty.install_if_open(party, party.connection.transport.connect_to(address))

func _exit_tree() -> void:
	self.close()

func _physics_process(_delta: float) -> void:
	self.receive()
	connection.send.call_deferred()

func receive() -> void:
	var scene: Node = self.get_tree().current_scene
	if scene != null and not [CandyParty.LOBBY_PATH, CandyParty.MATCH_PATH].has(scene.scene_file_path):
		self.close()
		return
	connection.transport.poll()
	scene_delay_ticks = maxi(scene_delay_ticks - 1, 0)
	if scene_delay_ticks > 0 or peer.current_match() == shown_match:
		return
	shown_match = peer.current_match()
	Navigator.change_scene(CandyParty.MATCH_PATH)

## Host only. The seed and the bots' difficulty come from `Navigator.next_options`.
func start_match() -> void:
	var options: LaunchOptions = Navigator.next_options
	var setup: RunSetup = RunSetup.new()
	var is_seeded: bool = options.has_seed or options.is_hands_free()
	setup.run_seed = options.setup.run_seed if is_seeded else randi_range(1, Routes.MAX_SEED)
	setup.difficulty = options.setup.difficulty
	setup.players = 0
	var world: CandyWorld = CandyWorld.new(setup)
	var bots: Array[Bot] = CandyBots.rivals(world, setup)
	(peer as CandyHost).start_match(world, bots)
	scene_delay_ticks = CandyParty.SCENE_DELAY_TICKS

func is_host() -> bool:
	return peer is CandyHost

## Whether leaving would end the game for someone else.
func has_clients() -> bool:
	return self.is_host() and peer.room.player_count() > 1

## The host's current addresses, as players type them. A host may have several, or none.
func addresses() -> Array[String]:
	var ips: Array[String] = LanTransport.own_ips() if self.is_host() else ([address.ip] as Array[String])
	return Array(ips.map(func(ip: String) -> String: return LanAddress.to_text(ip, address.port)), TYPE_STRING, &"", null)

## Calls `leave`, after a confirmation if clients are connected.
func leave_after_asking(menu: Node, leave: Callable) -> void:
	if self.has_clients():
		ConfirmScreen.ask(menu, "Close the game?", "The other players are sent away.", "Leave", leave)
	else:
		leave.call()

## Why play is over, in the player's language; empty while it is not.
func end_message() -> String:
	return self.tr(CandySurvivalContentLan.END_MESSAGES[peer.end_reason])

func close() -> void:
	connection.transport.close()
	self.set_physics_process(false)
	self.queue_free()
	if CandyParty.current == self:
		CandyParty.current = null

static func install_if_open(party: CandyParty, is_open: bool) -> CandyParty:
	if not is_open:
		party.free()
		return null
	CandyParty.current = party
	(Engine.get_main_loop() as SceneTree).root.add_child(party)
	return party
