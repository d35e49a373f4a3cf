# Generated from ts-src/tests/shell/shell_seats.ts. Edit that file, not this one. [f583f79b]

## Several players on one machine: who gets which device, joining, leaving, unplugging, and bots beside them.
extends SessionSuite

func test_two_share_a_keyboard_and_each_is_told_their_own_keys() -> void:
	self.seat(2)
	var left: Array[int] = [Key.KEY_A, Key.KEY_D, Key.KEY_W, Key.KEY_S, Key.KEY_SPACE, Key.KEY_F, Key.KEY_G, Key.KEY_R]
	var right: Array[int] = [Key.KEY_LEFT, Key.KEY_RIGHT, Key.KEY_UP, Key.KEY_DOWN, Key.KEY_L, Key.KEY_K, Key.KEY_O, Key.KEY_P]
	var buttons: Array[int] = [1, 2, 4, 8, Buttons.JUMP, Buttons.ATTACK, Buttons.DODGE, Buttons.SPECIAL]
	for index: int in range(buttons.size()):
		self.flick(left[index])
		self.equal(self.tick(), [buttons[index], 0], OS.get_keycode_string(left[index]))
		self.flick(right[index])
		self.equal(self.tick(), [0, buttons[index]], OS.get_keycode_string(right[index]))
	for key: int in [Key.KEY_E, Key.KEY_I, Key.KEY_J]:
		self.flick(key)
	self.equal(self.tick(), [Buttons.PICKUP, Buttons.PICKUP], "both pick up, and J is nobody")
	self.equal(
		[self.labels("move", 2), self.labels("attack", 2)],
		[
			["WASD", "Arrows"] as Array[String],
			["F", "K"] as Array[String],
		],
		"the prompts",
	)
	self.equal(InputGlyphs.label("attack"), "F", "a prompt for no seat in particular")
	self.stop()
	self.equal(InputGlyphs.label("attack"), "J", "the same after the run")

func test_four_play_on_two_pads_and_the_keyboard() -> void:
	self.seat(4)
	devices.pad_button(JoyButton.JOY_BUTTON_X, true, 5)
	devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_X, -1.0, 2)
	devices.key(Key.KEY_W, true)
	devices.key(Key.KEY_DOWN, true)
	devices.pad_button(JoyButton.JOY_BUTTON_A, true, 9)
	self.equal(
		self.tick(),
		[Buttons.UP, Buttons.DOWN, Buttons.ATTACK, Buttons.LEFT],
		"the frames, with a fifth left out",
	)
	self.equal(self.labels("jump", 4), ["Space", "L", "A", "A"], "the prompts")

func test_four_pads_take_four_seats() -> void:
	self.seat(4)
	for pad: int in range(4):
		self.jab(pad)
	self.play(2)
	var seats: Array[int] = []
	for pad: int in range(4):
		self.jab(pad)
		seats.append(self.tick().find(Buttons.ATTACK))
	JsArray.sort(seats, func(first: int, second: int) -> int: return first - second)
	self.flick(Key.KEY_F)
	self.equal(
		[seats, self.tick()],
		[
			[0, 1, 2, 3] as Array[int],
			[0, 0, 0, 0] as Array[int],
		],
		"the seats, and the frames from the spare keyboard",
	)

func test_beside_a_pad_the_keyboard_is_whole() -> void:
	self.seat(2)
	self.flick(Key.KEY_D)
	self.jab(0)
	self.flick(Key.KEY_SHIFT)
	self.equal(self.tick(), [Buttons.RIGHT | Buttons.DODGE, Buttons.ATTACK], "the frames")
	self.equal(self.labels("attack", 2), ["J", "X"], "the prompts")

func test_a_pad_that_comes_back_under_a_new_id_gets_its_hero_back() -> void:
	self.seat_two_pads()
	devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_X, 1.0, 0)
	Input.joy_connection_changed.emit(0, false)
	var reason: Label = self.pause_menu().get_node("%Reason")
	self.check(paused and reason.text.begins_with("Player 1's controller is unplugged"), "it says whose it was")
	Input.joy_connection_changed.emit(7, true)
	self.press(JoyButton.JOY_BUTTON_START, 1)
	self.jab(1)
	self.equal(self.tick(), [0, Buttons.ATTACK], "player 2's jab, with no drift")
	self.jab(7)
	self.equal(self.tick(), [Buttons.ATTACK, 0], "player 1's jab")

func test_the_pause_menu_shows_each_player_their_device_and_keys() -> void:
	self.seat(3)
	self.flick(Key.KEY_ESCAPE)
	var expected: Array[String] = ["Player 3", "Left keys", "No controller", "F", "K", ""]
	self.equal(self.cells(["Player3", "Device1", "Device3", "Attack1", "Attack2", "Attack3"]), expected, "the card")
	Input.joy_connection_changed.emit(2, true)
	self.equal(self.cells(["Device3", "Attack3", "Attack4"]), ["Controller", "X", "hidden"], "once a pad is in")

func test_a_rematch_keeps_everyone_in_their_seat() -> void:
	self.seat_two_pads()
	self.session().begin(self.session().options, game, [])
	self.jab(1)
	self.equal(self.tick(), [0, Buttons.ATTACK], "the frames")

func test_the_keyboard_stands_in_until_a_pad_is_back() -> void:
	self.seat_two_pads()
	Input.joy_connection_changed.emit(1, false)
	self.flick(Key.KEY_ENTER)
	self.flick(Key.KEY_J)
	self.equal(self.tick(), [0, Buttons.ATTACK], "the frames from the keyboard")
	self.press(JoyButton.JOY_BUTTON_A, 4)
	self.flick(Key.KEY_D)
	self.equal(self.tick(), [0, Buttons.JUMP], "the frames once a spare pad has taken over")

func test_with_no_spare_pad_the_join_key_shares_the_keyboard() -> void:
	self.seat(2)
	self.flick(Key.KEY_D)
	self.jab(0)
	Input.joy_connection_changed.emit(0, false)
	for key: int in [Key.KEY_BACKSPACE, Key.KEY_ENTER, Key.KEY_K]:
		self.flick(key)
	self.equal(self.tick(), [0, Buttons.ATTACK], "the frames")

func test_a_free_pad_joins_while_player_1_walks_on() -> void:
	self.seat(1, 2)
	devices.key(Key.KEY_D, true)
	self.jab(3)
	self.equal(self.tick(), [Buttons.RIGHT | Buttons.ATTACK], "a lone player's frame, from any device")
	self.press(JoyButton.JOY_BUTTON_BACK, 3)
	self.equal(
		[self.tick(), self.tick()],
		[
			[Buttons.RIGHT, Buttons.JOIN] as Array[int],
			[Buttons.RIGHT, 0] as Array[int],
		],
		"the frames",
	)
	self.jab(3)
	self.press(JoyButton.JOY_BUTTON_BACK, 4)
	self.flick(Key.KEY_BACKSPACE)
	self.equal(self.tick(), [Buttons.RIGHT, Buttons.ATTACK], "the frames, with no room for a third")

func test_nobody_joins_without_drop_in_under_a_menu_or_on_the_only_pad() -> void:
	InputGlyphs.device = InputGlyphs.PAD
	InputGlyphs.pad_id = 0
	self.seat(1)
	self.flick(Key.KEY_BACKSPACE)
	self.session().seating.drop_in_seats = 2
	self.press(JoyButton.JOY_BUTTON_BACK, 0)
	for key: int in [Key.KEY_ESCAPE, Key.KEY_BACKSPACE, Key.KEY_ESCAPE]:
		self.flick(key)
	self.session().set_muted(true)
	self.flick(Key.KEY_BACKSPACE)
	self.equal(self.tick(), [0], "the frames")

func test_either_player_can_leave_and_the_other_has_every_key_again() -> void:
	self.seat(1, 2)
	self.flick(Key.KEY_BACKSPACE)
	self.equal(self.tick(), [0, Buttons.JOIN], "the frames on joining")
	await self.choose_in_pause(1)
	self.equal(
		[self.tick(), self.tick()],
		[
			[Buttons.LEAVE, 0] as Array[int],
			[0, 0] as Array[int],
		],
		"the frames as player 1 leaves",
	)
	self.flick(Key.KEY_J)
	self.session().press(Buttons.JUMP)
	self.equal(self.tick(), [0, Buttons.ATTACK | Buttons.JUMP], "player 2's frame, with a menu's press")
	await self.tap_key(Key.KEY_ESCAPE)
	self.flick(Key.KEY_DOWN)
	self.equal(String(root.gui_get_focus_owner().name), "Leave", "what follows Resume for the last player")
	for key: int in [Key.KEY_ESCAPE, Key.KEY_BACKSPACE]:
		self.flick(key)
	self.equal(self.tick(), [Buttons.JOIN, 0], "the frames as the first seat is taken again")

func test_a_run_that_is_joined_and_left_replays_to_the_same_state() -> void:
	var folder: DirAccess = DirAccess.create_temp("hoppy seats")
	var options: LaunchOptions = LaunchOptions.new()
	options.record_path = folder.get_current_dir().path_join("run.json")
	self.start(options)
	self.session().seating.drop_in_seats = 2
	self.play(5)
	self.press(JoyButton.JOY_BUTTON_BACK, 1)
	self.jab(1)
	self.play(4)
	await self.choose_in_pause(2)
	self.flick(Key.KEY_SPACE)
	self.play(3)
	var played: int = game.state_hash()
	self.stop()
	var routes: Routes = Manifests.load_routes()
	routes.named("code_city_brawl").player_counts = [1, 2]
	var reader: ReplayReader = ReplayReader.new(JsonFile.new(options.record_path).value, routes)
	var late: InputTrack = reader.replay.tracks[1]
	self.equal([reader.problem, reader.replay.setup.players], ["", 1], "the problem and the players")
	self.equal(late.frames, [0, Buttons.JOIN, Buttons.ATTACK, 0, Buttons.LEAVE, 0], "the late track")
	var again: LaunchOptions = LaunchOptions.new()
	again.replay = reader.replay
	self.start(again)
	self.play(12)
	self.equal(game.state_hash(), played, "the hash")

func test_a_bot_takes_a_seat_and_gives_it_back() -> void:
	self.seat(3)
	for seat: int in [0, 2]:
		self.session().seat_bot(seat, self.walker())
	self.flick(Key.KEY_J)
	self.press(JoyButton.JOY_BUTTON_A, 6)
	self.equal(self.tick(), [Buttons.LEFT, Buttons.ATTACK | Buttons.JUMP, Buttons.LEFT], "one person has every device")
	self.session().seat_bot(2, null)
	self.flick(Key.KEY_D)
	self.equal(self.tick(), [Buttons.LEFT, 0, Buttons.RIGHT], "the frames once a second has sat down")
	for seat: int in [1, 2, 3]:
		self.session().seat_bot(seat, self.walker())
	self.lose_focus()
	self.equal([self.tick(), self.session().is_hands_free()], [[1, 1, 1, 1] as Array[int], true], "four bots, who need no focus")

func test_a_network_game_plays_on_under_the_pause_menu_and_without_focus() -> void:
	self.seat(2)
	self.session().keeps_running = true
	self.session().seat_bot(1, self.walker())
	devices.key(Key.KEY_D, true)
	self.lose_focus()
	self.equal([self.tick(), self.pause_menu().visible], [[0, Buttons.LEFT] as Array[int], false], "the frames and the menu")
	self.flick(Key.KEY_ESCAPE)
	devices.key(Key.KEY_A, true)
	self.flick(Key.KEY_J)
	self.equal([self.tick(), self.pause_menu().visible], [[0, Buttons.LEFT] as Array[int], true], "the frames and the menu")
	self.flick(Key.KEY_SPACE)
	self.equal([self.tick(), game.tick], [[Buttons.LEFT, Buttons.LEFT] as Array[int], 3], "the frames and ticks after Resume")

func seat(players: int, drop_in_seats: int = 0) -> void:
	var options: LaunchOptions = LaunchOptions.new()
	options.setup.players = players
	self.start(options)
	self.session().seating.drop_in_seats = drop_in_seats

func seat_two_pads() -> void:
	self.seat(2)
	for pad: int in range(2):
		self.jab(pad)
	self.play(2)

## Steps once, and gives every seat's frame.
func tick() -> Array[int]:
	self.play(1)
	return game.latest

func labels(action: String, seats: int) -> Array[String]:
	return Array(JsArray.map(range(seats), func(seat: int) -> String: return self.session().label(seat, action)), TYPE_STRING, &"", null)

func cells(names: Array[String]) -> Array[String]:
	var texts: Array[String] = []
	for cell_name: String in names:
		var cell: Label = self.pause_menu().get_node("%Seats/Rows/" + cell_name)
		texts.append(String(cell.text) if cell.is_visible_in_tree() else "hidden")
	return texts

func press(button: int, pad: int) -> void:
	for is_down: bool in [true, false]:
		devices.pad_button(button, is_down, pad)

func jab(pad: int) -> void:
	self.press(JoyButton.JOY_BUTTON_X, pad)

func choose_in_pause(rows_down: int) -> void:
	self.flick(Key.KEY_ESCAPE)
	await self.frames()
	for _row: int in range(rows_down):
		self.flick(Key.KEY_DOWN)
	self.flick(Key.KEY_ENTER)

func walker() -> ReplayPlayer:
	var track: InputTrack = InputTrack.new()
	track.add(100, Buttons.LEFT)
	return ReplayPlayer.new(track)
