# Generated from ts-src/tests/shell/shell_pads.ts. Edit that file, not this one. [a857018a]

## Pads as systems really report them: in the background, twice over, and with a stick that trembles.
extends SessionSuite

## Long enough that the next press is no second report of the last.
const GAP_TICKS: int = 5

func before_each() -> void:
	root.add_child(WindowKeeper.new())

func after_each() -> void:
	super.after_each()
	Saves.settings = Settings.new()
	InputBindings.apply(Saves.settings)

func test_a_pad_works_no_menu_until_the_window_is_in_front_again() -> void:
	self.start()
	self.lose_focus()
	await self.frames()
	await self.press_on([0], JoyButton.JOY_BUTTON_DPAD_DOWN)
	for tilt: float in [1.0, 0.0]:
		devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_Y, tilt)
	self.equal(self.focus_name(), "Resume", "the focus")
	for button: int in [JoyButton.JOY_BUTTON_A, JoyButton.JOY_BUTTON_B, JoyButton.JOY_BUTTON_START]:
		await self.press_on([0], button)
		self.check(paused, "button " + str(button) + " does not resume")
	root.propagate_notification(Node.NOTIFICATION_APPLICATION_FOCUS_IN)
	await self.press_on([0], JoyButton.JOY_BUTTON_A)
	self.check(not paused, "A resumes once the window is in front")

func test_a_game_that_runs_on_in_the_background_neither_hears_nor_shakes_the_pad() -> void:
	self.start()
	self.session().keeps_running = true
	await self.press_on([5], JoyButton.JOY_BUTTON_X)
	self.lose_focus()
	devices.pad_button(JoyButton.JOY_BUTTON_A, true, 5)
	devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_X, 1.0, 5)
	self.session().rumble(1.0, 1.0)
	self.equal(self.play(2), [0, 0], "the frames")
	self.equal(Input.get_joy_vibration_strength(5), Vector2.ZERO, "the rumble")

func test_a_pad_listed_twice_makes_one_move_whichever_id_reports_first() -> void:
	self.start()
	await self.press_on([0, 1], JoyButton.JOY_BUTTON_X)
	self.equal(self.play(4), [Buttons.ATTACK, 0, 0, 0], "the frames")
	await self.press_on([1, 0], JoyButton.JOY_BUTTON_A)
	self.equal(self.play(4), [Buttons.JUMP, 0, 0, 0], "the frames, with the ids the other way round")

func test_the_second_report_may_come_a_frame_late_and_two_quick_taps_stay_two() -> void:
	self.start()
	await process_frame
	for pad: int in [0, 1]:
		for is_down: bool in [true, false, true, false]:
			devices.pad_button(JoyButton.JOY_BUTTON_X, is_down, pad)
		await process_frame
	self.equal(self.play(6), [Buttons.ATTACK, 0, Buttons.ATTACK, 0, 0, 0], "the frames")

func test_a_pad_listed_twice_pauses_once_and_makes_one_step_in_the_menu() -> void:
	self.start()
	await self.press_on([0, 1], JoyButton.JOY_BUTTON_START)
	if not self.check(paused, "Start pauses"):
		return
	await self.press_on([0, 1], JoyButton.JOY_BUTTON_DPAD_DOWN)
	self.equal(self.focus_name(), "Leave", "the focus after the D-pad")
	for pad: int in [0, 1]:
		devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_Y, 1.0, pad)
	self.equal(self.focus_name(), "Settings", "the focus after the stick")

func test_a_trigger_of_a_pad_listed_twice_is_one_press() -> void:
	var trigger: InputEventJoypadMotion = InputEventJoypadMotion.new()
	trigger.device = -1
	trigger.axis = JoyAxis.JOY_AXIS_TRIGGER_RIGHT
	trigger.axis_value = 1.0
	InputMap.action_add_event("attack", trigger)
	self.start()
	for pull: float in [1.0, 0.0]:
		for pad: int in [0, 1]:
			devices.pad_axis(JoyAxis.JOY_AXIS_TRIGGER_RIGHT, pull, pad)
	self.equal(self.play(4), [Buttons.ATTACK, 0, 0, 0], "the frames")

func test_a_pad_listed_twice_gives_up_the_second_seat_that_it_was_dealt() -> void:
	self.start_pair()
	var seats: Array[Seat] = self.session().seating.seats
	for pad: int in [0, 1]:
		seats[pad].assign("pad " + str(pad))
	for button: int in [JoyButton.JOY_BUTTON_X, JoyButton.JOY_BUTTON_BACK]:
		await self.press_on([0, 1], button)
	self.play(1)
	self.equal(game.latest, [Buttons.ATTACK, 0], "the frames")
	self.flick(Key.KEY_J)
	self.equal([seats[0].device, seats[1].device], ["pad 0", "keyboard"], "the devices, once the keyboard is used")

func test_a_pad_listed_twice_cannot_join_its_own_player() -> void:
	InputGlyphs.device = InputGlyphs.PAD
	InputGlyphs.pad_id = 0
	self.start()
	await self.press_on([0, 1], JoyButton.JOY_BUTTON_X)
	await self.press_on([1, 0], JoyButton.JOY_BUTTON_X)
	await self.press_on([0, 1], JoyButton.JOY_BUTTON_BACK)
	self.equal(self.session().seating.people().size(), 1, "the players")

func test_two_players_who_press_together_both_move_and_pause_once() -> void:
	self.start_pair()
	for pad: int in [0, 1]:
		await self.press_on([pad], JoyButton.JOY_BUTTON_A)
	self.play(2)
	await self.press_on([0, 1], JoyButton.JOY_BUTTON_X)
	self.play(1)
	self.equal(game.latest, [Buttons.ATTACK, Buttons.ATTACK], "the frames")
	await self.press_on([0, 1], JoyButton.JOY_BUTTON_START)
	self.check(paused, "Start pauses")

func test_two_pads_whose_first_presses_fall_together_are_told_apart_by_the_next() -> void:
	self.start_pair()
	await self.press_on([0, 1], JoyButton.JOY_BUTTON_X)
	devices.pad_button(JoyButton.JOY_BUTTON_A, true, 1)
	await self.ticks(GAP_TICKS)
	await self.frames(2)
	devices.pad_button(JoyButton.JOY_BUTTON_A, false, 1)
	self.play(4)
	await self.press_on([1], JoyButton.JOY_BUTTON_Y)
	self.play(1)
	self.equal(game.latest, [0, Buttons.PICKUP], "the frames")

func test_a_stick_that_trembles_at_half_tilt_makes_one_step_until_it_is_let_go() -> void:
	self.start()
	self.flick(Key.KEY_ESCAPE)
	await self.frames()
	for expected: String in ["Leave", "Settings"]:
		await self.tremble_down()
		self.equal(self.focus_name(), expected, "the focus")

func test_a_trembling_stick_moves_a_slider_by_one_step() -> void:
	self.start()
	self.flick(Key.KEY_ESCAPE)
	(SettingsScreen.open(self.pause_menu()).find_child("MasterVolume") as Control).grab_focus()
	for tilt: float in [-0.49, -0.51, -0.49, -0.51, 0.0]:
		devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_X, tilt)
	await self.frames()
	self.equal(Saves.settings.value("master_volume"), 95, "the volume")

func start_pair() -> void:
	var options: LaunchOptions = LaunchOptions.new()
	options.setup.players = 2
	self.start(options)

## One tap, as each of these ids reports it.
func press_on(pads: Array[int], button: int) -> void:
	for is_down: bool in [true, false]:
		for pad: int in pads:
			devices.pad_button(button, is_down, pad)
	await self.ticks(GAP_TICKS)
	await self.frames(2)

func tremble_down() -> void:
	for tilt: float in [0.3, 0.49, 0.51, 0.49, 0.51, 0.48, 0.52, 0.0]:
		devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_Y, tilt)
		await self.frames()

func focus_name() -> String:
	return String(root.gui_get_focus_owner().name)
