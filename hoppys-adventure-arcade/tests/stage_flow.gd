# Generated from ts-src/tests/stage_flow.ts. Edit that file, not this one. [4804f357]

## The way from one district into the next: its order, its clocks, its veil and its music.
extends BrawlSuite

func test_exit_and_entry_follow_the_hop_and_take_two_to_three_seconds() -> void:
	var run: BrawlSceneRun = self.scene_in("boss_down")
	self.equal(run.until_phase("exit"), 84, "the ticks of the hop")
	var ticks: int = run.until_phase("combat")
	self.check(ticks >= 120 and ticks <= 180, str(ticks) + " ticks are 2 to 3 s")
	self.equal(JsArray.slice(run.values_of("phase", "name"), -4), ["boss_down", "exit", "entry", "combat"], "the phases")
	self.check(run.world.camera.shows(run.hero.x, 100.0) and run.veil() == 0.0, "he has run in, in plain view")

func test_the_stage_is_rebuilt_once_on_black_with_fresh_health_and_equipment() -> void:
	var run: BrawlSceneRun = self.scene_arena("1-3")
	run.take_a_hit()
	run.beat_boss("debug_stick")
	var veils_at_rebuild: Array[float] = []
	while run.phase() != "combat":
		var scenery: int = run.game.stage.district.get_instance_id()
		var veil: float = run.veil()
		run.hold(1, "left")
		self.check(absf(run.veil() - veil) < 0.1, "the veil never cuts")
		if run.game.stage.district.get_instance_id() != scenery:
			veils_at_rebuild.append(minf(veil, run.veil()))
	self.equal(veils_at_rebuild, [1.0], "the veil at each rebuild")
	self.equal(run.game.stage.district.scene_file_path.get_file(), "security.tscn", "the scenery")
	self.equal([run.hero.hp, run.hero_pose()], [3, "hoppy idle"], "his HP and pose")

func test_the_title_stays_2_8_seconds_fades_over_combat_and_holds_messages_back() -> void:
	var run: BrawlSceneRun = self.scene_in("entry")
	var messages: BrawlMessages = run.game.hud.messages
	var alpha: float = 1.0
	for _tick: int in range(168):
		self.equal([run.banner(), messages.is_visible_in_tree()], ["CLI/IDE District", false], "title and message")
		alpha = run.game.cinema.banner.modulate.a
		run.hold(1)
	self.check(alpha < 0.2 and run.phase() == "combat", "it faded out during combat")
	self.equal([run.banner(), messages.is_visible_in_tree()], ["", true], "title and message after 2.8 s")
	self.check(messages.text.begins_with("ENCOUNTER 1 / 3"), "the encounter counter has waited")

func test_enemies_wait_0_8_seconds_before_their_first_telegraph() -> void:
	var run: BrawlArena = self.rules("")
	run.until_phase("combat")
	run.enemy("cli_gremlin", 60.0)
	self.equal(run.until_event("warning"), 48, "the ticks to the first warning of an enemy in reach")

func test_pause_freezes_each_phase_and_adds_nothing_to_it() -> void:
	var unpaused: BrawlSceneRun = self.scene_in("boss_down")
	var usual_ticks: int = unpaused.until_phase("combat")
	var run: BrawlSceneRun = self.scene_in("boss_down")
	var ticks: int = 0
	for phase: String in ["boss_down", "exit", "entry"]:
		ticks += run.until_phase(phase) + 10
		run.hold(10)
		await self.check_pause_freezes(run)
	self.equal(ticks + run.until_phase("combat"), usual_ticks, "the ticks to the next fight")

func test_a_pause_on_each_tick_shows_the_menu_above_the_veil_and_the_district_still_loads_once() -> void:
	var run: BrawlSceneRun = self.scene_in("exit")
	var menu: PauseMenu = run.game.pause_menu
	var sceneries: Array[int] = []
	self.check(menu.layer > run.game.cinema.layer, "the menu is drawn over the veil")
	for _tick: int in range(180):
		var tick: int = run.world.tick
		run.hands.flick(Key.KEY_ESCAPE)
		run.hold(2)
		self.check(menu.visible and run.world.tick == tick, "paused in " + run.phase() + " at " + str(run.world.flow.clock))
		run.hands.flick(Key.KEY_ENTER)
		run.hold(1)
		var scenery: int = run.game.stage.district.get_instance_id()
		if not sceneries.has(scenery):
			sceneries.append(scenery)
	self.equal([run.phase(), sceneries.size()], ["combat", 2], "the phase, and the sceneries seen")
	self.equal(
		[run.values_of("encounter", "district").back(), run.values_of("phase", "name").count("entry")],
		[2, 1],
		"next",
	)

func test_the_music_fades_out_with_the_exit_changes_in_silence_and_comes_back_up() -> void:
	var run: BrawlSceneRun = self.scene_in("boss_down")
	var levels_at_change: Array[float] = []
	while run.phase() != "combat":
		var track: String = run.ears.track()
		var level: float = run.ears.level()
		run.hold(1)
		self.check(absf(run.ears.level() - level) < 0.15, "the level never jumps")
		if run.ears.track() != track:
			levels_at_change.append(maxf(level, run.ears.level()))
	self.check(not levels_at_change.is_empty(), "the track changed")
	for level: float in levels_at_change:
		self.near(level, 0.0, 0.12, "the level at a change")
	self.equal([run.ears.track(), run.ears.level()], ["code_city_security_sector", 1.0], "the music in combat")

func test_boss_music_dips_swaps_at_the_bottom_and_is_back_up_in_0_6_seconds() -> void:
	var run: BrawlSceneRun = self.scene_arena("1-3")
	run.hold(60)
	run.drop_waves()
	var levels: Array[float] = []
	var tracks: Array[String] = []
	for _tick: int in range(40):
		run.hold(1)
		levels.append(run.ears.level())
		tracks.append(run.ears.track())
	var swap: int = tracks.find("code_city_district_boss")
	self.near(swap, 18.0, 2.0, "the tick of the swap")
	self.near(levels[swap], 0.0, 0.1, "the level at the swap")
	self.check(levels[0] > 0.85 and levels[9] < 0.8 and levels[27] > 0.2 and levels[32] < 1.0, "it dips and rises")
	self.equal(levels[37], 1.0, "the level after 0.6 s")

func test_a_retry_uses_the_same_run_in() -> void:
	var run: BrawlSceneRun = self.scene_in("entry")
	var first_ticks: int = run.until_phase("combat")
	var first_x: float = run.hero.x
	run.fall()
	run.until_phase("game_over")
	run.hold(30)
	run.hands.flick(Key.KEY_ENTER)
	run.until_phase("entry")
	self.equal([run.veil(), run.banner(), run.hero_pose()], [1.0, "CLI/IDE District", "hoppy run"], "its start")
	self.equal([float(run.until_phase("combat")), run.hero.x], [float(first_ticks), first_x], "its length and its end")
	self.equal([run.ears.track(), run.ears.level()], ["code_city_cli_ide_district", 1.0], "the music")

func test_a_game_over_cancels_the_title_and_a_music_dip() -> void:
	var run: BrawlSceneRun = self.scene_in("entry")
	run.until_phase("combat")
	run.hero.hp = 1
	run.threat("injection_bomb").clock = 70
	run.hold(2)
	run.world.crowd.call_boss(run.world, run.world.campaign.bosses[0])
	run.until_phase("knockout")
	self.equal(run.banner(), "", "the banner in the knockout")
	run.until_phase("game_over")
	run.hold(600)
	self.equal([run.phase(), run.banner(), run.veil()], ["game_over", "", 0.0], "ten seconds into the game over")
	run.hands.flick(Key.KEY_ENTER)
	run.until_phase("combat")
	self.equal([run.ears.track(), run.ears.level()], ["code_city_cli_ide_district", 1.0], "the music after a retry")

func test_leaving_on_black_cancels_the_transition() -> void:
	var run: BrawlSceneRun = self.scene_in("exit")
	run.until(func() -> bool: return run.veil() == 1.0)
	await self.leave(run)
	await self.ticks(15)
	self.check_in_menu()
	self.equal(run.world.encounter.district_index, 0, "the district that was left")

func test_both_result_menus_ignore_confirm_click_and_touch_for_half_a_second() -> void:
	for phase: String in ["game_over", "victory"]:
		var run: BrawlSceneRun = self.scene_in(phase)
		var button: Button = run.game.results.leave_button
		await self.frames()
		for _tick: int in range(30):
			run.hands.flick(Key.KEY_SPACE)
			run.hands.flick_pad(JoyButton.JOY_BUTTON_A)
			run.hands.click(button)
			run.hands.touch(button)
			run.hold(1)
		await self.frames()
		if not self.check(current_scene == run.game and run.phase() == phase, phase + " is still up"):
			return
		if phase == "victory":
			self.check(run.game.victory.is_counting, "the count goes on")
		if phase == "victory":
			run.hands.click(button)
		run.hands.click(button)
		await self.frames()
		self.check_in_menu()

func test_the_victory_screen_counts_up_for_1_8_seconds_and_then_gives_its_button_the_focus() -> void:
	var run: BrawlSceneRun = self.scene_in("victory")
	var screen: BrawlVictoryScreen = run.game.victory
	var points: int = run.world.total_score()
	self.equal(screen.score.text, "000,000", "the score at first")
	run.hold(107)
	self.check(screen.counted > 0.9 * points and screen.counted < points, "it is nearly there")
	self.check(not screen.leave_button.has_focus(), "the button waits")
	run.hold(1)
	self.equal(screen.score.text.replace(",", "").to_int(), points, "the score after 1.8 s")
	self.equal([screen.leave_button.has_focus(), screen.leave_button.text], [true, "Return to Beat'em Up menu"], "it")
	self.equal(screen.time.text, "Time 0:0" + str(floori(run.world.flow.play_ticks / 60.0)), "the time taken")

func test_the_first_press_after_the_guard_only_lands_the_count() -> void:
	var run: BrawlSceneRun = self.scene_in("victory")
	run.hold(30)
	run.hands.flick(Key.KEY_ENTER)
	await self.frames()
	if not self.check(current_scene == run.game, "the screen is still up"):
		return
	self.equal(run.game.victory.counted, run.world.total_score(), "the count")
	run.hands.flick(Key.KEY_ENTER)
	await self.frames()
	self.check_in_menu()
