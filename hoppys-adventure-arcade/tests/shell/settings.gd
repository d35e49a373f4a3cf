# Generated from ts-src/tests/shell/settings.ts. Edit that file, not this one. [54a51c26]

## Each setting does what it says. `uitest` covers the controls that change them.
extends SaveSuite

func before_each() -> void:
	super.before_each()
	self.launch()

func test_volumes_scale_their_buses_and_keep_the_mix() -> void:
	var settings: Array[String] = ["master_volume", "music_volume", "effects_volume"]
	for bus: int in range(settings.size()):
		var plain: float = AudioServer.get_bus_volume_linear(bus)
		for volume: int in [50, 0, 100]:
			await self.choose(settings[bus], volume)
			self.near(AudioServer.get_bus_volume_linear(bus), (plain * volume * volume) / 10000, 0.001, settings[bus])

func test_f11_switches_fullscreen_and_is_remembered() -> void:
	root.add_child(WindowKeeper.new())
	await self.tap_key(Key.KEY_F11)
	if self.is_rendered():
		self.equal(root.mode, Window.MODE_FULLSCREEN, "the window")
	self.launch()
	self.check(Saves.settings.is_on("fullscreen"), "it is on after a restart")

func test_a_stick_within_the_dead_zone_does_not_walk() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	for dead_zone: int in [30, 60]:
		await self.choose("dead_zone", dead_zone)
		var before: float = run.hero.x
		devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_X, 0.55)
		run.hold(5)
		self.equal(run.hero.x > before, dead_zone == 30, "whether he walks, at " + str(dead_zone))
		devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_X, 0.0)
		run.hold(30)

func test_rumble_shake_and_flash_are_scaled_each_by_its_own_setting() -> void:
	var full: Array[float] = self.force_of_a_hit()
	var settings: Array[String] = ["rumble", "shake", "flash"]
	for lowered: int in range(settings.size()):
		Saves.settings.change(settings[lowered], 50)
		var force: Array[float] = self.force_of_a_hit()
		for index: int in range(settings.size()):
			self.near(force[index] / full[index], 0.5 if index == lowered else 1.0, 0.01, settings[index])
		Saves.settings.change(settings[lowered], 100)

func test_on_a_phone_rumble_scales_the_phones_own_motor_for_touch_and_for_a_pad() -> void:
	FakePlatform.use().is_a_phone = true
	var session: PlaySession = self.scene_arena().game.session
	for device: String in ["touch", "pad 0"]:
		session.seating.note_press(device)
		for rumble: int in [100, 50, 0]:
			Saves.settings.change("rumble", rumble)
			session.rumble(1.0, 0.2)
	self.equal(FakePlatform.use().vibrations, [1.0, 0.5, 1.0, 0.5], "what the motor was asked for")

func test_a_phone_is_not_offered_fullscreen_or_v_sync() -> void:
	FakePlatform.use().is_a_phone = true
	SettingsScreen.open(self.open_scene(Navigator.HUB_PATH))
	await self.frames()
	var rows: Array[String] = []
	for _row: int in range(5):
		await self.tap_key(Key.KEY_DOWN)
		rows.append(String(root.gui_get_focus_owner().name))
	self.equal(rows, ["MasterVolume", "MusicVolume", "EffectsVolume", "Quality", "Back"], "the rows")

func test_game_speed_slows_the_ticks_changes_none_and_ends_with_the_run() -> void:
	var hashes: Array[int] = []
	for speed: int in [100, 50]:
		Saves.settings.change("game_speed", speed)
		var run: BrawlSceneRun = self.scene("1-1")
		run.hold(90, "right")
		hashes.append(run.world.state_hash())
		self.equal(Engine.physics_ticks_per_second, 30 if speed == 50 else 60, "the ticks in a second")
		await self.leave(run)
		self.equal(Engine.physics_ticks_per_second, 60, "the ticks in a second, in the menu")
	self.equal(hashes[0], hashes[1], "the state")

func test_extra_hearts_are_played_shown_and_healed() -> void:
	Saves.settings.change("extra_hearts", 5)
	var run: BrawlSceneRun = self.scene_arena()
	var hearts: IconRow = run.game.hud.player_panel.hearts
	run.take_a_hit()
	self.equal([run.hero.hp, hearts.count, hearts.total], [7, 7, 8], "his HP and the HUD")
	run.collect("coffee")
	self.equal(run.hero.hp, 8, "his HP after a coffee")

func test_hold_to_attack_chains_the_combo() -> void:
	for is_on: int in [0, 1]:
		Saves.settings.change("hold_to_attack", is_on)
		var run: BrawlSceneRun = self.scene_arena()
		run.hold(55, "attack")
		self.equal(run.values_of("swing", "step").slice(0, 3), [1, 2, 3].slice(0, 3 if is_on == 1 else 1), "the steps")

func test_text_size_enlarges_the_small_print_and_every_menu_still_fits() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	await self.choose("text_size", 130)
	run.hold(1)
	self.equal(run.game.story.caption.get_theme_font_size("font_size"), 31, "the story's captions")
	self.equal(run.game.hud.hints.get_theme_font_size("normal_font_size"), 20, "the hints")
	var font: Font = run.game.story.caption.get_theme_font("font")
	for pages: Array[Dictionary] in [run.world.campaign.story, run.world.campaign.ending]:
		for page: Dictionary in pages:
			self.check(font.get_string_size(page.caption, 0, -1.0, 31).x < 1280, page.caption)
	run.hands.flick(Key.KEY_ESCAPE)
	await self.check_fit(run.game.pause_menu)
	var screen: SettingsScreen = SettingsScreen.open(run.game.pause_menu)
	for tab: int in range(screen.tabs.get_tab_count()):
		screen.tabs.current_tab = tab
		await self.check_fit(screen)

func test_touch_settings_changed_in_a_pause_show_on_resuming() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	var attack: TouchButton = run.game.touch.button_for("attack")
	run.hands.touch(run.game.hud.minimap)
	run.hold(1)
	var plain_scale: float = attack.global_scale.x
	run.game.pause_menu.open("")
	Saves.settings.change("touch_size", 140)
	Saves.settings.change("touch_opacity", 30)
	Saves.settings.change("left_handed", 1)
	run.game.pause_menu.resume()
	run.hold(1)
	self.check(attack.global_scale.x > plain_scale and attack.global_position.x < 640, "attack is larger, on the left")
	self.near(attack.modulate.a, 0.3, 0.01, "its opacity")

func test_a_key_in_use_is_swapped_at_once_and_the_hints_follow() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	var screen: SettingsScreen = await self.rebind(run, "JumpKey")
	run.hands.flick(Key.KEY_J)
	self.equal(screen.help.text, "Jump is now J. Attack had it, and gets Space.", "the message")
	await self.resume(run)
	for key: int in [Key.KEY_J, Key.KEY_SPACE]:
		run.events.clear()
		run.hands.flick(key)
		run.hold(70)
		self.equal([run.count("jump"), run.count("swing")], ([1, 0] as Array[int]) if key == Key.KEY_J else ([0, 1] as Array[int]), "jumps and swings")
	self.check(run.game.hud.hints.get_parsed_text().contains("J Jump"), "the hint names J")

func test_no_action_loses_its_last_key_and_escape_only_cancels() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	var screen: SettingsScreen = await self.rebind(run, "JumpSecondKey")
	run.hands.flick(Key.KEY_L)
	self.equal(screen.help.text, "L is the only key for Special. Give Special another first.", "the message")
	for key: int in [Key.KEY_F11, Key.KEY_VOLUMEUP, Key.KEY_ESCAPE]:
		run.hands.flick(Key.KEY_ENTER)
		run.hands.flick(key)
	self.equal([screen.visible, paused, Saves.settings.revision], [true, true, 0], "screen, pause and changes")

func test_a_trigger_can_be_bound_and_the_stick_still_moves() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	await self.rebind(run, "JumpButton")
	for pull: float in [1.0, 0.0]:
		devices.pad_axis(JoyAxis.JOY_AXIS_TRIGGER_RIGHT, pull, 2)
	await self.resume(run)
	run.hands.flick_pad(JoyButton.JOY_BUTTON_A)
	run.hold(5)
	self.equal(run.count("jump"), 0, "the jumps from A")
	devices.pad_axis(JoyAxis.JOY_AXIS_TRIGGER_RIGHT, 1.0)
	devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_X, 1.0)
	run.hold(5)
	self.check(run.count("jump") == 1 and run.hero.x > 600.0, "he jumps forward")

func test_back_closes_the_settings_and_leaves_the_pause_menu_up() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	await self.rebind(run, "JumpKey")
	for _echo: int in range(2):
		root.propagate_notification(Node.NOTIFICATION_WM_GO_BACK_REQUEST)
	await self.frames(2)
	self.equal([Overlay.current != null, paused], [false, true], "the settings and the pause")
	self.check(root.gui_get_focus_owner().is_visible_in_tree(), "the focus is back")

func test_escape_and_back_close_only_the_question_before_a_reset() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	var screen: SettingsScreen = await self.rebind(run, "JumpKey")
	run.hands.flick(Key.KEY_P)
	for is_back: bool in [false, true]:
		run.hands.click(screen.find_child("ResetKeys"))
		run.hands.flick(Key.KEY_E)
		OS.delay_msec(200)
		await self.frames(6)
		self.equal(UiQuestions.asked(), "Reset the keys?", "the question")
		if is_back:
			root.propagate_notification(Node.NOTIFICATION_WM_GO_BACK_REQUEST)
		else:
			run.hands.flick(Key.KEY_ESCAPE)
		await self.frames(2)
		self.check(Overlay.current == screen and screen.tabs.current_tab == 1, "the same page is up")
		self.check(not Saves.settings.keyboard.codes.is_empty(), "the keys are kept")

func choose(setting: String, value: int) -> void:
	Saves.settings.change(setting, value)
	await self.frames()

## The rumble, shake and flash as Hoppy is hurt.
func force_of_a_hit() -> Array[float]:
	var run: BrawlSceneRun = self.scene_arena()
	run.hands.flick_pad(JoyButton.JOY_BUTTON_Y)
	run.threat("injection_bomb")
	run.until_event("hurt")
	var flash: ColorRect = run.game.cinema.flash
	return [Input.get_joy_vibration_strength(0).x, run.game.stage.camera.shake, flash.color.a * flash.modulate.a]

## Opens the settings from pause, and presses a binding's button.
func rebind(run: BrawlSceneRun, button_name: String) -> SettingsScreen:
	run.hands.flick(Key.KEY_ESCAPE)
	run.game.pause_menu.open_settings()
	var screen: SettingsScreen = run.game.pause_menu.get_node("SettingsScreen")
	run.hands.flick(Key.KEY_E)
	if button_name.ends_with("Button"):
		run.hands.flick_pad(JoyButton.JOY_BUTTON_RIGHT_SHOULDER)
	await self.frames()
	run.hands.click(screen.find_child(button_name, true, false))
	return screen

func resume(run: BrawlSceneRun) -> void:
	for _menu: int in range(2):
		run.hands.flick(Key.KEY_ESCAPE)
	await self.frames()

func check_fit(menu: Node) -> void:
	await self.frames(2)
	for node: Node in menu.find_children("*", "Control", true, false):
		var control: Control = node
		if not control.is_visible_in_tree():
			continue
		self.check(root.get_visible_rect().encloses(control.get_global_rect()), control.name + " is on the screen")
