# Generated from ts-src/tests/candy_survival_uitest.ts. Edit that file, not this one. [f5c79a89]

extends ModeUitest

func route() -> String:
	return "candy_survival"

## Skips to the end of the match. The playtest covers a whole one.
func reach_end(run: ModeRun) -> void:
	(run.game as CandyGame).world.beats_left = 30
	super.reach_end(run)

func test_the_card_shows_the_stack_its_multiplier_and_whether_to_deliver() -> void:
	var run: ModeRun = self.scene_in_play()
	var game: CandyGame = run.game
	var card: CandyCard = self.card_of(game, 0)
	game.world.players[0].add_candies(4, 1)
	run.hold(1)
	self.equal(
		[card.stack_label.text, card.multiplier_label.text, card.worth_label.text],
		["4", "×1.4", "+1120"],
		"the stack",
	)
	self.equal([card.indicator.text, game.hud.face_next.frame], ["Wanted in 5 s", 1], "the wait")
	game.world.mekton.face_beats = 1
	run.hold(1)
	self.equal([card.indicator.text, str(game.stage.mekton.body.animation)], ["Deliver now!", "diamond"], "the call")

func test_a_ghost_is_drawn_at_two_fifths() -> void:
	var run: ModeRun = self.scene_in_play()
	run.hold(1, Buttons.JUMP)
	self.near((run.game as CandyGame).stage.hoppys[0].body.modulate.a, 0.4, 0.001, "the opacity")

func test_the_view_draws_the_match_for_any_seat_under_any_name() -> void:
	var run: ModeRun = self.scene_in_play()
	var game: CandyGame = run.game
	game.roster.local_seats = [2]
	game.roster.names[2] = "[b]Back"
	run.hold(1)
	var card: CandyCard = game.hud.cards[0]
	self.equal(
		[card.icons.player.seat, card.icons.has_board, card.name_label.text],
		[2, true, "[b]Back"],
		"the first card",
	)
	self.check(not self.card_of(game, 0).icons.has_board, "player 1's board is hidden")

func test_the_lens_puts_mekton_where_the_scene_does() -> void:
	var game: CandyGame = self.scene().game
	self.equal(
		CandyProjection.of_cell(CandyArena.MEKTON).x,
		game.stage.mekton.position.x,
		"his place across the screen",
	)

func test_a_sugar_rush_shows_and_leaving_in_one_leaves_nothing_fast() -> void:
	var run: ModeRun = self.scene_in_play()
	var game: CandyGame = run.game
	game.world.players[0].add_candies(5, 0)
	game.world.players[0].walker.put(CandyArena.cell(8, 5))
	run.hold(30, Buttons.DOWN)
	self.check(game.hud.rush_sign.visible and self.card_of(game, 0).rush_bar.visible, "the sign and the bar are up")
	self.check(game.sound.music.pitch_scale > 1.3, "the music hurries")
	run.hands.flick(Key.KEY_ESCAPE)
	await self.frames()
	run.hands.click(game.pause_menu.get_node("%Leave"))
	UiQuestions.agree(self)
	await self.frames(2)
	var music: AudioStreamPlayer = current_scene.get_node("Music")
	self.equal([Engine.time_scale, float(Engine.physics_ticks_per_second), music.pitch_scale], [1.0, 60.0, 1.0], "the speeds")

func test_two_players_share_a_keyboard_from_the_menu_and_bots_fill_the_rest() -> void:
	await self.open_menu()
	for key: int in [
		Key.KEY_DOWN,
		Key.KEY_RIGHT,
		Key.KEY_DOWN,
		Key.KEY_RIGHT,
		Key.KEY_UP,
		Key.KEY_UP,
		Key.KEY_ENTER,
	]:
		await self.tap_key(key)
	await self.frames(2)
	var game: CandyGame = current_scene
	game.set_physics_process(false)
	self.equal([game.session.options.setup.players, game.session.options.setup.difficulty], [2, "hard"], "the match")
	while not game.world.is_playing():
		game.step()
	devices.key(Key.KEY_L, true)
	for _tick: int in range(180):
		game.step()
	var players: Array[CandyPlayer] = game.world.players
	self.equal([players[0].ghosts, players[1].ghosts], [5, 4], "the ghosts left")
	self.equal(self.card_of(game, 1).keys_label.text, "Knock: K   Ghost: L", "player 2's hint")
	self.check(players[2].board.total() > 0 and players[3].board.total() > 0, "both bots are collecting")

func test_the_menu_remembers_a_party_and_the_hub_forgets_it() -> void:
	var run: ModeRun = self.scene()
	run.setup.players = 3
	run.game.leave()
	await self.frames(3)
	self.equal((current_scene.get_node("%Players") as Button).text, "Players: 3", "the row after a match")
	await self.tap_key(Key.KEY_ESCAPE)
	self.equal(Navigator.next_options.setup.players, 1, "the players in the hub")

func test_a_key_changed_in_a_pause_shows_on_the_card() -> void:
	var run: ModeRun = self.scene_in_play()
	var game: CandyGame = run.game
	var settings: Settings = Settings.new()
	var keys: Bindings = InputBindings.in_force(settings, false)
	keys.bind(keys.first_slot_of("attack"), Key.KEY_P)
	settings.change_bindings(false, keys.codes)
	run.hands.flick(Key.KEY_ESCAPE)
	InputBindings.apply(settings)
	run.hands.flick(Key.KEY_ESCAPE)
	run.hold(1)
	InputBindings.apply(Settings.new())
	self.equal(self.card_of(game, 0).keys_label.text, "Knock: P   Ghost: Space", "the hint")

func test_how_to_play_opens_and_back_returns_to_the_menu() -> void:
	await self.open_menu()
	var button: Button = current_scene.get_node("%HowToPlay")
	button.grab_focus()
	await self.tap_key(Key.KEY_ENTER)
	self.check(Overlay.current != null, "the page is up")
	await self.tap_key(Key.KEY_ESCAPE)
	self.check(Overlay.current == null and button.has_focus(), "the menu has the focus back")

func test_the_results_rank_all_four_and_name_the_winner() -> void:
	var run: ModeRun = self.scene()
	var game: CandyGame = run.game
	game.world.players[2].score_tenths = 5000
	game.world.players[0].score_tenths = 3000
	self.reach_end(run)
	run.hold(game.result_delay_ticks)
	var lines: Array[ResultLine] = game.results.lines
	self.equal([game.results.title.text, game.results.retry_button.text], ["Berry wins!", "Rematch"], "the page")
	self.equal([lines[0].figure.text, lines[1].figure.text, lines[3].visible], ["500", "300", true], "the standings")

func card_of(game: CandyGame, seat: int) -> CandyCard:
	return game.hud.cards.filter(func(card: CandyCard) -> bool: return card.visible and card.icons.player.seat == seat)[0]

func scene_in_play() -> ModeRun:
	var run: ModeRun = self.scene()
	run.hold(CandySurvivalContentTuning.COUNTDOWN_TICKS)
	return run

func open_menu() -> void:
	Navigator.open_menu(self.route())
	await self.frames(3)
