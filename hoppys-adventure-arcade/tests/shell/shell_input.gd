# Generated from ts-src/tests/shell/shell_input.ts. Edit that file, not this one. [7e5ae5b6]

## From keys and pads to input frames, and what pausing does to them.
extends SessionSuite

func test_every_key_of_the_controls_table() -> void:
	self.start()
	for key: int in [Key.KEY_A, Key.KEY_LEFT]:
		self.expect_key(key, Buttons.LEFT)
	for key: int in [Key.KEY_D, Key.KEY_RIGHT]:
		self.expect_key(key, Buttons.RIGHT)
	for key: int in [Key.KEY_W, Key.KEY_UP]:
		self.expect_key(key, Buttons.UP)
	for key: int in [Key.KEY_S, Key.KEY_DOWN]:
		self.expect_key(key, Buttons.DOWN)
	for key: int in [Key.KEY_J, Key.KEY_X]:
		self.expect_key(key, Buttons.ATTACK)
	for key: int in [Key.KEY_E, Key.KEY_K]:
		self.expect_key(key, Buttons.PICKUP)
	self.expect_key(Key.KEY_SPACE, Buttons.JUMP)
	self.expect_key(Key.KEY_SHIFT, Buttons.DODGE)
	self.expect_key(Key.KEY_L, Buttons.SPECIAL)

func test_every_pad_button_of_the_controls_table() -> void:
	self.start()
	self.expect_pad(JoyButton.JOY_BUTTON_DPAD_LEFT, Buttons.LEFT)
	self.expect_pad(JoyButton.JOY_BUTTON_DPAD_RIGHT, Buttons.RIGHT)
	self.expect_pad(JoyButton.JOY_BUTTON_DPAD_UP, Buttons.UP)
	self.expect_pad(JoyButton.JOY_BUTTON_DPAD_DOWN, Buttons.DOWN)
	self.expect_pad(JoyButton.JOY_BUTTON_A, Buttons.JUMP)
	self.expect_pad(JoyButton.JOY_BUTTON_X, Buttons.ATTACK)
	self.expect_pad(JoyButton.JOY_BUTTON_Y, Buttons.PICKUP)
	self.expect_pad(JoyButton.JOY_BUTTON_RIGHT_SHOULDER, Buttons.DODGE)
	self.expect_pad(JoyButton.JOY_BUTTON_B, Buttons.SPECIAL)

func test_taps_between_two_ticks_are_each_one_press() -> void:
	self.start()
	self.flick(Key.KEY_J)
	self.equal(self.play(3), [Buttons.ATTACK, 0, 0], "one tap")
	self.flick(Key.KEY_J)
	self.flick(Key.KEY_J)
	self.equal(self.play(4), [Buttons.ATTACK, 0, Buttons.ATTACK, 0], "two taps")

func test_two_keys_for_one_direction_are_one_hold() -> void:
	self.start()
	devices.key(Key.KEY_D, true)
	self.play(1)
	devices.key(Key.KEY_RIGHT, true)
	devices.key(Key.KEY_D, false)
	self.equal(self.play(2), [Buttons.RIGHT, Buttons.RIGHT], "the frames")

func test_a_stick_that_trembles_at_its_threshold_is_one_hold() -> void:
	self.start()
	for tilt: float in [0.2, 0.38, 0.42, 0.38, 0.42, 0.2, -1.0]:
		devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_X, tilt)
		self.play(1)
	self.equal(game.frames, [0, 0, Buttons.RIGHT, Buttons.RIGHT, Buttons.RIGHT, 0, Buttons.LEFT], "the frames")

func test_resume_with_space_does_not_jump_until_it_is_pressed_afresh() -> void:
	self.start()
	self.flick(Key.KEY_ESCAPE)
	self.equal(self.play(2), [], "the frames while paused")
	devices.key(Key.KEY_SPACE, true)
	self.check(not paused, "Space resumes")
	self.send_key(Key.KEY_SPACE, Key.KEY_SPACE, true)
	self.equal(self.play(2), [0, 0], "the frames while it is held and repeats")
	devices.key(Key.KEY_SPACE, false)
	self.expect_key(Key.KEY_SPACE, Buttons.JUMP)

func test_resume_with_pad_a_or_b_does_nothing_in_the_game() -> void:
	self.start()
	for button: int in [JoyButton.JOY_BUTTON_A, JoyButton.JOY_BUTTON_B]:
		devices.pad_button(JoyButton.JOY_BUTTON_START, true)
		devices.pad_button(JoyButton.JOY_BUTTON_START, false)
		self.check(paused, "Start pauses")
		devices.pad_button(button, true)
		self.equal(self.play(2), [0, 0], "the frames while it is held")
		devices.pad_button(button, false)

func test_losing_focus_pauses_and_lets_go_of_everything() -> void:
	self.start()
	devices.key(Key.KEY_D, true)
	self.equal(self.play(1), [Buttons.RIGHT], "the frame before")
	self.lose_focus()
	self.check(paused and self.pause_menu().visible, "the pause menu is up")
	self.flick(Key.KEY_ENTER)
	self.equal(self.play(2), [0, 0], "the frames after resuming")

func test_unplugging_the_pad_pauses_and_says_why() -> void:
	self.start()
	devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_X, 1.0, 3)
	Input.joy_connection_changed.emit(1, false)
	self.equal(self.play(1), [Buttons.RIGHT], "the frame after an idle pad left")
	Input.joy_connection_changed.emit(3, false)
	var reason: Label = self.pause_menu().get_node("%Reason")
	self.check(paused and reason.is_visible_in_tree() and reason.text.contains("unplugged"), "the menu says why")
	self.flick(Key.KEY_ENTER)
	self.equal(self.play(2), [0, 0], "the frames after the keyboard resumed")

func test_azerty_walks_up_on_z_and_says_so_from_any_device_id() -> void:
	self.start()
	self.send_key(Key.KEY_W, Key.KEY_Z, false)
	self.equal(self.play(1), [Buttons.UP], "the frame")
	# With a window, the system's own layout is asked instead.
	if not self.is_rendered():
		self.equal(InputGlyphs.label("up"), "Z", "the hint")

func test_hints_follow_the_device_used_last() -> void:
	self.start()
	devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_X, 0.1)
	self.equal(InputGlyphs.label("jump"), "Space", "with a drifting stick")
	devices.pad_button(JoyButton.JOY_BUTTON_X, true)
	self.equal(InputGlyphs.label("jump"), "A", "after a pad button")
	InputGlyphs.pad_name = "PS5 Controller"
	self.equal(InputGlyphs.label("attack"), "Square", "on a PlayStation pad")
	self.flick(Key.KEY_J)
	self.equal(InputGlyphs.label("pause"), "Esc", "after a key")

func test_back_reported_twice_opens_pause_once() -> void:
	self.start()
	root.propagate_notification(Node.NOTIFICATION_WM_GO_BACK_REQUEST)
	root.propagate_notification(Node.NOTIFICATION_WM_GO_BACK_REQUEST)
	self.check(paused, "the game is paused")

func test_muted_devices_give_nothing_but_a_menu_can_press() -> void:
	self.start()
	self.session().set_muted(true)
	devices.key(Key.KEY_SPACE, true)
	self.session().press(Buttons.ATTACK)
	self.equal(self.play(2), [Buttons.ATTACK, 0], "the frames while muted")
	self.session().set_muted(false)
	self.equal(self.play(1), [0], "the frame with Space still held")

func expect_key(key: int, button: int) -> void:
	self.flick(key)
	self.equal(self.play(2), [button, 0], OS.get_keycode_string(key))

func expect_pad(pad_button: int, button: int) -> void:
	devices.pad_button(pad_button, true, 2)
	devices.pad_button(pad_button, false, 2)
	self.equal(self.play(2), [button, 0], "pad button " + str(pad_button))

## With the device id that Godot 4.7 gives a keyboard.
func send_key(physical: int, printed: int, is_repeat: bool) -> void:
	var event: InputEventKey = InputEventKey.new()
	event.device = 16
	event.physical_keycode = physical
	event.keycode = printed
	event.key_label = printed
	event.pressed = true
	event.echo = is_repeat
	root.push_input(event)
