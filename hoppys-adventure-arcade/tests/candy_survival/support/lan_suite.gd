# Generated from ts-src/tests/candy_survival/support/lan_suite.ts. Edit that file, not this one. [823456c2]

## The base of the LAN suites. One side is the real scenes and the others are bare connections, over real sockets on
## loopback. A case steps every side by hand.
extends TestSuite
class_name LanSuite

## A port that was free when this case began.
var port: int = 0
## The other players' connections. Removing one from the list makes it go silent.
var others: Array[CandyConnection] = []
## Keeps the scenes loaded between cases, because loading their art takes longer than any case.
var kept_scenes: Array[PackedScene] = []

func before_each() -> void:
	Navigator.bind_ip = LanAddress.LOOPBACK
	port = LanTransport.try_port(0)
	kept_scenes = [load(CandyParty.LOBBY_PATH), load(CandyParty.MATCH_PATH)]

func after_each() -> void:
	for other: CandyConnection in others:
		other.transport.close()
	others.clear()
	InputGlyphs.device = InputGlyphs.KEYBOARD
	Navigator.next_options = LaunchOptions.new()

func open_lobby() -> CandyLobby:
	var lobby: CandyLobby = self.open_scene(CandyParty.LOBBY_PATH)
	lobby.port = port
	return lobby

func other_host() -> CandyHost:
	var host: CandyHost = CandyHost.new("Ada")
	var connection: CandyConnection = CandyConnection.new(host)
	self.check(connection.transport.listen(port), "the other host listens")
	others.append(connection)
	return host

func other_client(player_name: String) -> CandyClient:
	var client: CandyClient = CandyClient.new(player_name, player_name.hash())
	var connection: CandyConnection = CandyConnection.new(client)
	connection.transport.connect_to(LanAddress.new("localhost:" + str(port)))
	others.append(connection)
	self.run(30)
	return client

## Types an address into its field, and presses Enter.
func join(lobby: CandyLobby, address: String) -> void:
	lobby.address_field.grab_focus()
	lobby.address_field.text = address
	await self.tap_key(Key.KEY_ENTER)
	self.run(30)

## Hosts a match for the client Bo, and returns just after the countdown.
func hosted_game() -> CandyLanGame:
	self.open_lobby()
	await self.tap_key(Key.KEY_ENTER)
	self.other_client("Bo")
	await self.tap_key(Key.KEY_ENTER)
	return await self.game_after_countdown()

## Joins the match of the host Ada, and returns just after the countdown.
func joined_game() -> CandyLanGame:
	var host: CandyHost = self.other_host()
	await self.join(self.open_lobby(), "localhost:" + str(port))
	var setup: RunSetup = RunSetup.new()
	setup.players = 0
	var world: CandyWorld = CandyWorld.new(setup)
	host.start_match(world, CandyBots.rivals(world, setup))
	return await self.game_after_countdown()

func game_after_countdown() -> CandyLanGame:
	self.run(24)
	await self.frames(3)
	self.run(190)
	return current_scene

## Closes this side's socket, as ENet does after a socket error.
func fail_socket() -> void:
	(CandyParty.current.connection.transport.get("enet") as MultiplayerPeer).close()
	self.run(2)

## Ticks every side, in the order that the engine would.
func run(count: int) -> void:
	for _tick: int in range(count):
		self.step_own_side()
		for other: CandyConnection in others:
			other.transport.poll()
			var lan_match: CandyLanMatch = other.peer.current_match()
			if lan_match != null:
				lan_match.step([])
			other.send()

func step_own_side() -> void:
	var party: CandyParty = CandyParty.current
	var scene: Node = current_scene
	if party != null:
		party.set_physics_process(false)
		party.receive()
	if scene != null:
		scene.set_physics_process(false)
	if scene is CandyLanGame:
		(scene as CandyLanGame).step()
	if scene is CandyLobby:
		(scene as CandyLobby).refresh()
	if party != null:
		party.connection.send()
