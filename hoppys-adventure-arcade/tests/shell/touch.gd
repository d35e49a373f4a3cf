# Generated from ts-src/tests/shell/touch.ts. Edit that file, not this one. [3be14d64]

## The touch controls, in the brawler's own scene.
extends PhoneSuite

func test_the_first_encounter_is_won_by_touches_alone() -> void:
	var run: BrawlSceneRun = self.scene("1-1")
	run.until_phase("combat")
	var thumbs: TestThumbs = self.take_up(run)
	var bot: Bot = BrawlBots.make(run.world, "expert", 0, 1)
	while run.phase() == "combat" and not run.world.encounter.is_gate_open and run.world.tick < 9000:
		thumbs.hold(bot.next_frame())
		run.hold(1)
	self.check(run.world.encounter.is_gate_open and run.count("hit") > 0, "the gate is open")
	self.equal(InputGlyphs.device, InputGlyphs.TOUCH, "the device")

func test_one_finger_walks_while_another_jumps_three_times() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	run.stand(60.0, 120.0)
	var thumbs: TestThumbs = self.take_up(run)
	thumbs.lean(50.0)
	for _jump: int in range(3):
		var from_x: float = run.hero.x
		thumbs.tap("jump")
		run.hold(60)
		self.check(run.hero.x > from_x + 100.0 and run.hero.heading_x == 1, "he walks on")
	devices.finger(0, TestThumbs.STICK_SPOT, false)
	run.hold(1)
	self.equal([run.count("jump"), run.hero.heading_x], [3, 0], "the jumps, and his heading once the stick is let go")

func test_each_button_gives_its_own_press_and_a_thumb_can_roll_between_two() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	var thumbs: TestThumbs = self.take_up(run)
	var devices: InputDevices = run.game.session.devices
	var frames: Array[int] = []
	for action: String in ["jump", "attack", "pickup", "dodge", "special"]:
		thumbs.tap(action)
		frames.append(devices.next_frame())
	self.equal(frames, [Buttons.JUMP, Buttons.ATTACK, Buttons.PICKUP, Buttons.DODGE, Buttons.SPECIAL], "the frames")
	self.devices.finger(1, run.game.touch.button_for("jump").global_position, true)
	self.devices.slide_finger(1, run.game.touch.button_for("attack").global_position)
	self.equal([devices.next_frame(), devices.next_frame()], [Buttons.JUMP | Buttons.ATTACK, Buttons.ATTACK], "a roll")

func test_a_flick_dashes_once_and_the_same_stroke_made_slowly_walks() -> void:
	for stroke_ticks: int in [1, 4, 20]:
		var run: BrawlSceneRun = self.scene_arena()
		var thumbs: TestThumbs = self.take_up(run)
		for tick: int in range(stroke_ticks):
			thumbs.lean((-190.0 * (tick + 1)) / stroke_ticks)
			run.hold(1)
		run.hold(10)
		self.equal([run.count("dash"), run.hero.facing], [1 if stroke_ticks < 20 else 0, -1], "over " + str(stroke_ticks) + " ticks")

func test_no_wiggle_of_the_stick_is_a_double_tap() -> void:
	var dice: Dice = Dice.new(5)
	var stick: TouchStick = TouchStick.new()
	var controls: BrawlControls = BrawlControls.new()
	var walking_ticks: int = 0
	stick.grab(Vector2.ZERO)
	for wiggle: int in range(2000):
		# From side to side well past the ring, and then all round it.
		var point: Vector2 = Vector2(dice.between(-100.0, 100.0), 0.0 if wiggle < 1000 else dice.between(-100.0, 100.0))
		stick.drag(point if wiggle < 1000 else point.limit_length(78.0))
		for _tick: int in range(dice.roll(0, 5)):
			controls.read(stick.next_frame())
			walking_ticks += absi(controls.axis_x())
	self.equal(controls.dash_x, 0, "the dash")
	self.check(walking_ticks > 2500, "the wiggles do walk")

func test_the_controls_and_their_names_come_with_a_touch_and_go_with_a_key_or_pad() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	var touch: TouchControls = run.game.touch
	run.item("debug_stick")
	self.check(not touch.visible, "they start hidden")
	self.take_up(run)
	self.check(touch.visible and run.game.hud.hints.text.contains("flick"), "a touch shows them, and their hints")
	self.equal(run.game.stage.callouts.prompt.key_cap.text, "Use", "the pickup prompt")
	run.hands.flick(Key.KEY_VOLUMEUP)
	run.hold(1)
	self.check(touch.visible, "the volume key leaves them")
	run.tap("attack")
	self.check(not touch.visible, "a key hides them")
	self.take_up(run)
	run.hands.flick_pad(JoyButton.JOY_BUTTON_X)
	run.hold(1)
	self.check(not touch.visible, "a pad hides them")

func test_pause_and_resume_by_touch_press_nothing_in_the_game() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	var thumbs: TestThumbs = self.take_up(run)
	thumbs.lean(50.0)
	thumbs.tap("pause")
	self.check(paused and not run.game.touch.visible, "the menu is up, and the controls are away")
	devices.finger(0, TestThumbs.STICK_SPOT, false)
	await self.tap_control(run.game.pause_menu.get_node("%Resume"))
	run.hold(2)
	self.equal([paused, run.game.touch.visible, run.hero.controls.held], [false, true, 0], "after Resume")

func test_going_to_the_background_pauses_and_lifts_every_finger() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	var thumbs: TestThumbs = self.take_up(run)
	thumbs.hold(Buttons.RIGHT | Buttons.ATTACK)
	run.hold(1)
	self.equal(run.hero.controls.held, Buttons.RIGHT | Buttons.ATTACK, "the frame before")
	root.propagate_notification(Node.NOTIFICATION_APPLICATION_PAUSED)
	self.check(paused and run.game.pause_menu.visible, "the pause menu is up")
	run.game.pause_menu.resume()
	run.hold(1)
	self.equal(run.hero.controls.held, 0, "the frame after")

func test_the_story_is_skipped_by_touch_and_a_thumb_put_down_early_steers() -> void:
	var run: BrawlSceneRun = self.scene("")
	await self.tap_control(run.game.story.skip_button)
	run.hold(2)
	var thumbs: TestThumbs = self.take_up(run)
	self.equal([run.phase(), run.game.touch.visible], ["entry", false], "the phase, and whether the controls show")
	run.until_phase("combat")
	thumbs.lean(1.0)
	thumbs.lean(50.0)
	run.hold(2)
	self.equal(run.hero.heading_x, 1, "his heading")

func test_back_reported_twice_goes_from_the_results_to_the_menu_and_no_further() -> void:
	var run: BrawlSceneRun = self.scene_in("game_over")
	run.hold(30)
	for _report: int in range(2):
		root.propagate_notification(Node.NOTIFICATION_WM_GO_BACK_REQUEST)
	await self.frames(2)
	self.check_in_menu()

func test_a_click_from_a_mouse_whose_id_is_not_zero_works_a_menu() -> void:
	var run: BrawlSceneRun = self.scene("")
	await self.frames()
	InputGlyphs.device = InputGlyphs.TOUCH
	for is_down: bool in [true, false]:
		var click: InputEventMouseButton = InputEventMouseButton.new()
		click.device = 32
		click.button_index = MouseButton.MOUSE_BUTTON_LEFT
		click.position = run.game.story.next_button.get_global_rect().get_center()
		click.pressed = is_down
		root.push_input(click)
	run.hold(2)
	self.equal([run.world.flow.page, InputGlyphs.device], [1, InputGlyphs.KEYBOARD], "the page and the device")

func test_the_settings_swap_the_sides_and_change_size_and_opacity() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	var attack: TouchButton = run.game.touch.button_for("attack")
	var usual_radius: float = attack.radius()
	Saves.settings.change("left_handed", 1)
	Saves.settings.change("touch_size", 140)
	Saves.settings.change("touch_opacity", 30)
	devices.finger(0, Vector2(900.0, 500.0), true)
	run.hold(1)
	devices.slide_finger(0, Vector2(840.0, 500.0))
	run.hold(2)
	self.check(attack.global_position.x < 320.0 and run.hero.heading_x == -1, "buttons left, stick right")
	self.near(attack.radius() / usual_radius, 1.4, 0.001, "the growth")
	self.near(attack.modulate.a, 0.3, 0.001, "the opacity")
