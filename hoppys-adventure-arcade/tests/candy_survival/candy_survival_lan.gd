# Generated from ts-src/tests/candy_survival/candy_survival_lan.ts. Edit that file, not this one. [23531936]

extends LanSuite

const MENU_PATH: String = "res://scenes/candy_survival/menu.tscn"

func test_the_port_is_open_only_from_host_until_leave() -> void:
	self.open_scene(MENU_PATH)
	(current_scene.get_node("%Lan") as Button).grab_focus()
	await self.tap_key(Key.KEY_ENTER)
	await self.frames(3)
	var lobby: CandyLobby = current_scene
	self.check(CandyParty.current == null, "the connect page has no connection")
	lobby.port = port
	await self.tap_key(Key.KEY_ENTER)
	self.equal(LanTransport.try_port(port), 0, "the port while hosting")
	self.equal(lobby.address_label.text, "127.0.0.1:" + str(port), "the address")
	self.other_client("[b]Zoë\n")
	self.equal([lobby.cards[1].name_label.text, lobby.cards[2].role_label.text], ["bZoë", "Bot"], "the seats")
	await self.tap_key(Key.KEY_ESCAPE)
	self.run(5)
	self.equal(LanTransport.try_port(port), 0, "the port while the host is asked about its guest")
	UiQuestions.agree(self)
	self.run(5)
	self.equal(LanTransport.try_port(port), port, "the port after leaving")
	self.check(lobby.connect_page.visible and lobby.host_button.has_focus(), "the connect page is back")

func test_an_address_may_have_spaces_a_port_or_be_localhost() -> void:
	var host: CandyHost = self.other_host()
	var lobby: CandyLobby = self.open_lobby()
	for address: String in ["  127. 0.0.1 : " + str(port) + " ", "127.0.0.1:" + str(port), "LocalHost:" + str(port)]:
		await self.join(lobby, address)
		self.check(lobby.room_page.visible and not lobby.start_button.visible, "\"" + address + "\" joins")
		await self.tap_key(Key.KEY_ESCAPE)
		self.run(5)
		self.equal(host.room.player_count(), 1, "the players after leaving")

func test_a_bad_address_or_one_where_nothing_listens_ends_in_a_message() -> void:
	var lobby: CandyLobby = self.open_lobby()
	await self.join(lobby, "my house")
	self.check(lobby.message.text.begins_with("Type the address"), "it asks for an address")
	await self.join(lobby, "localhost:" + str(port))
	await self.tap_key(Key.KEY_DOWN)
	self.check(lobby.message.text.begins_with("Joining"), "it says that it is trying")
	self.equal(str(root.gui_get_focus_owner().name), "Join", "the focus, which still moves")
	self.run(360)
	self.check(lobby.message.text.begins_with("Nobody answers") and CandyParty.current == null, "it gives up")

func test_a_host_of_another_version_ends_in_a_message() -> void:
	self.other_host()
	var transport: LanTransport = others[0].transport
	transport.received.disconnect(others[0].peer.receive)
	var next_protocol: Array[int] = [72, 67, CandySurvivalContentLan.PROTOCOL + 1]
	var answer: Callable = func(link: int, _bytes: Array[int]) -> void: transport.send(link, next_protocol)
	transport.received.connect(answer)
	var lobby: CandyLobby = self.open_lobby()
	await self.join(lobby, "localhost:" + str(port))
	transport.received.disconnect(answer)
	self.equal(lobby.message.text, "The host has another version of the game.", "the message")

func test_a_port_in_use_and_a_full_lobby_end_in_a_message() -> void:
	self.other_host()
	var lobby: CandyLobby = self.open_lobby()
	await self.tap_key(Key.KEY_ENTER)
	self.check(lobby.message.text.begins_with("Port " + str(port) + " is in use"), "hosting says why it cannot")
	for player_name: String in ["Bo", "Cy", "Di"]:
		self.other_client(player_name)
	await self.join(lobby, "localhost:" + str(port))
	self.equal(lobby.message.text, "That game is full.", "the message")

func test_a_clients_key_moves_its_hoppy_at_once_and_then_on_the_host() -> void:
	var game: CandyLanGame = await self.joined_game()
	var on_host: CandyWalker = others[0].peer.current_match().world.players[1].walker
	var before: float = game.stage.hoppys[1].position.x
	var column: float = on_host.column()
	devices.key(Key.KEY_A, true)
	game.step()
	self.check(
		game.stage.hoppys[1].position.x < before and on_host.column() == column,
		"he has moved on this screen only",
	)
	devices.key(Key.KEY_A, false)
	self.run(30)
	self.equal([on_host.column(), game.world.players[1].walker.column()], [column - 1.0, column - 1.0], "his columns")

func test_pause_and_lost_focus_stop_nobody() -> void:
	var game: CandyLanGame = await self.joined_game()
	var host: CandyPeer = others[0].peer
	game.propagate_notification(Node.NOTIFICATION_APPLICATION_FOCUS_OUT)
	await self.tap_key(Key.KEY_ESCAPE)
	var tick: int = game.world.tick
	self.run(240)
	self.check(game.pause_menu.visible and not paused, "the menu is up over a running tree")
	self.near(game.world.tick - tick, 240.0, 4.0, "the ticks under the menu")
	self.check(host.room.is_present(1), "the host has not missed the player")

func test_random_bytes_and_input_for_the_hosts_seat_change_nothing() -> void:
	var game: CandyLanGame = await self.hosted_game()
	var forged: CandyPacket = CandyPacket.new(CandyPacket.Kind.INPUT)
	forged.match_number = 1
	forged.inputs_played = 5000
	forged.frames = [63, 0, 63]
	var noise: RandomNumberGenerator = RandomNumberGenerator.new()
	noise.seed = 8
	for size: int in range(1, 1300, 11):
		var bytes: Array[int] = [72, 67, 1, size % 6]
		for _byte: int in range(size):
			bytes.append(noise.randi_range(0, 255))
		others[0].transport.send(1, bytes)
		var value: LanTransport = others[0].transport
		value.send(1, forged.to_bytes())
		self.run(1)
	for player: CandyPlayer in game.world.players.slice(0, 2):
		self.equal([player.ghosts, player.knocks, player.walker.heading], [5, 5, 8], "seat " + str(player.seat))
	self.check(CandyParty.current.peer.room.is_present(1), "the sender still has its seat")

func test_the_host_says_who_has_gone_and_who_is_back() -> void:
	var game: CandyLanGame = await self.hosted_game()
	var silent: CandyConnection = others.pop_back()
	self.run(300)
	self.equal(game.notices.label.text, "Connection lost: Bo. A bot stands in.", "the notice after 5 s")
	silent.transport.close()
	self.equal(self.other_client("Bo").seat, 1, "the seat that Bo gets back")
	self.equal(game.notices.label.text, "Bo is back.", "the notice")

func test_a_silent_host_sends_the_client_to_the_menu() -> void:
	await self.joined_game()
	var silent: CandyConnection = others.pop_back()
	self.run(240)
	await self.frames(3)
	self.equal(current_scene.scene_file_path, MENU_PATH, "the scene after 4 s")
	silent.transport.close()

func test_a_player_who_stalls_for_12_s_while_building_the_match_keeps_the_seat() -> void:
	self.open_lobby()
	await self.tap_key(Key.KEY_ENTER)
	var guest: CandyClient = self.other_client("Bo")
	await self.tap_key(Key.KEY_ENTER)
	self.run(20)
	await self.frames(3)
	var stalled: CandyConnection = others.pop_back()
	# The game counts ticks. ENet counts real time, which `npm run test:full` lets pass too.
	var second_ms: int = self.setting("second_ms", "0").to_int()
	for _second: int in range(12):
		self.run(60)
		OS.delay_msec(second_ms)
	others.append(stalled)
	self.run(60)
	var host: CandyPeer = CandyParty.current.peer
	self.check(host.room.is_present(1) and guest.end_reason == CandyPeer.EndReason.NONE, "Bo is still in the match")

func test_a_host_whose_socket_fails_is_told_in_the_lobby() -> void:
	var lobby: CandyLobby = self.open_lobby()
	await self.tap_key(Key.KEY_ENTER)
	self.fail_socket()
	self.check(
		lobby.connect_page.visible and lobby.message.text.begins_with("The network has failed"),
		"the connect page says why",
	)
	await self.tap_key(Key.KEY_ENTER)
	self.check(lobby.room_page.visible, "it can host again")

func test_a_host_whose_socket_fails_in_a_match_returns_to_the_menu() -> void:
	await self.hosted_game()
	self.fail_socket()
	await self.frames(3)
	self.equal(current_scene.scene_file_path, MENU_PATH, "the scene")

func test_the_lobby_follows_a_change_of_the_hosts_address() -> void:
	var lobby: CandyLobby = self.open_lobby()
	await self.tap_key(Key.KEY_ENTER)
	Navigator.bind_ip = "127.0.0.2"
	self.run(60)
	self.equal(lobby.address_label.text, "127.0.0.2:" + str(port), "the address")

func test_a_guest_is_asked_before_leaving_a_match() -> void:
	await self.joined_game()
	for key: int in [Key.KEY_ESCAPE, Key.KEY_DOWN, Key.KEY_ENTER]:
		await self.tap_key(key)
	self.run(30)
	self.check(others[0].peer.room.is_present(1), "the seat is kept while the question is up")
	UiQuestions.agree(self)
	await self.frames(3)
	self.equal(current_scene.scene_file_path, MENU_PATH, "the scene")

func test_the_results_replace_an_unanswered_question_and_ask_a_host_with_guests_again() -> void:
	var game: CandyLanGame = await self.hosted_game()
	for key: int in [Key.KEY_ESCAPE, Key.KEY_DOWN, Key.KEY_ENTER]:
		await self.tap_key(key)
	self.equal(UiQuestions.asked(), "Leave this match?", "the question in the match")
	game.world.beats_left = 100
	self.run(280)
	self.equal([UiQuestions.asked(), game.pause_menu.visible], ["", false], "the question and the pause menu")
	await self.frames()
	for key: int in [Key.KEY_DOWN, Key.KEY_ENTER]:
		await self.tap_key(key)
	self.equal(UiQuestions.asked(), "Close the game?", "the question at the results")

func test_the_results_lead_back_to_the_lobby_and_a_rematch() -> void:
	var game: CandyLanGame = await self.hosted_game()
	game.world.beats_left = 100
	self.run(280)
	var guest: CandyPeer = others[0].peer
	self.check(game.results.is_listening() and guest.current_match().has_ended(), "both have the result")
	await self.tap_key(Key.KEY_ENTER)
	await self.frames(3)
	self.check((current_scene as CandyLobby).cards[1].name_label.text == "Bo", "Bo is in the lobby")
	await self.tap_key(Key.KEY_ENTER)
	var rematch: CandyLanGame = await self.game_after_countdown()
	self.check(rematch.world.is_playing() and guest.current_match().match_number == 2, "both are in the rematch")

func test_leaving_in_a_sugar_rush_closes_the_port_and_leaves_the_speed_alone() -> void:
	var game: CandyLanGame = await self.hosted_game()
	var player: CandyPlayer = game.world.players[0]
	player.add_candies(5, game.world.mekton.face)
	player.walker.put(116)
	self.run(2)
	self.check(game.world.is_rushing(), "the delivery began a rush")
	game.pause_menu.open("")
	game.pause_menu.leave()
	UiQuestions.agree(self)
	await self.frames(3)
	self.run(5)
	self.equal(LanTransport.try_port(port), port, "the port")
	Navigator.play("code_city_brawl")
	await self.frames(3)
	self.equal([Engine.time_scale, Engine.physics_ticks_per_second, paused], [1.0, 60, false], "the next game")
