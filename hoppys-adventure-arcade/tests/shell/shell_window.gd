# Generated from ts-src/tests/shell/shell_window.ts. Edit that file, not this one. [0cef6025]

## Fullscreen, and the mouse pointer.
extends SessionSuite

func after_each() -> void:
	super.after_each()
	Saves.settings = Settings.new()

func test_one_press_of_f11_leaves_a_fullscreen_that_the_desktop_made_and_the_reverse() -> void:
	var window: FakePlatform = self.fake_window()
	window.mode = DisplayServer.WINDOW_MODE_FULLSCREEN
	self.flick(Key.KEY_F11)
	self.equal(window.mode, DisplayServer.WINDOW_MODE_WINDOWED, "the window after F11")
	self.flick(Key.KEY_F11)
	window.mode = DisplayServer.WINDOW_MODE_WINDOWED
	self.flick(Key.KEY_F11)
	self.equal(window.mode, DisplayServer.WINDOW_MODE_FULLSCREEN, "the window after the desktop left fullscreen")

func test_the_setting_and_the_window_follow_each_other_but_minimising_changes_nothing() -> void:
	var window: FakePlatform = self.fake_window()
	for mode: int in [DisplayServer.WINDOW_MODE_FULLSCREEN, DisplayServer.WINDOW_MODE_MINIMIZED]:
		window.mode = mode
		await self.frames(FullscreenKeeper.POLL_FRAMES)
		self.equal([Saves.settings.is_on("fullscreen"), window.mode], [true, mode], "the setting and the window")
	Saves.settings.change("fullscreen", 0)
	await self.frames()
	self.equal(window.mode, DisplayServer.WINDOW_MODE_WINDOWED, "the window after the setting changed")

func test_the_pointer_hides_on_a_key_or_a_pad_and_comes_back_with_the_mouse() -> void:
	var keeper: WindowKeeper = self.window_keeper()
	self.start()
	devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_X, 0.1)
	self.check_pointer(keeper, false, "with a drifting stick")
	devices.pad_button(JoyButton.JOY_BUTTON_A, true)
	self.check_pointer(keeper, true, "after a pad button")
	self.move_mouse(Vector2.ZERO)
	self.check_pointer(keeper, true, "after a motion of no length")
	self.move_mouse(Vector2.ONE)
	self.check_pointer(keeper, false, "after the mouse moved")
	self.flick(Key.KEY_ESCAPE)
	self.check_pointer(keeper, true, "after a key")

func test_a_resting_pointer_hides_over_a_run_and_stays_over_a_menu() -> void:
	var keeper: WindowKeeper = self.window_keeper()
	self.start()
	self.pause_menu().open("")
	keeper.pointer._process(3.0)
	self.check_pointer(keeper, false, "over the pause menu")
	self.pause_menu().resume()
	keeper.pointer._process(3.0)
	self.check_pointer(keeper, true, "over the run")

func fake_window() -> FakePlatform:
	var platform: FakePlatform = FakePlatform.use()
	root.add_child(FullscreenKeeper.new())
	return platform

func window_keeper() -> WindowKeeper:
	var keeper: WindowKeeper = WindowKeeper.new()
	root.add_child(keeper)
	return keeper

func move_mouse(way: Vector2) -> void:
	var motion: InputEventMouseMotion = InputEventMouseMotion.new()
	motion.relative = way
	root.push_input(motion, true)

## Only a real window has a pointer to ask about.
func check_pointer(keeper: WindowKeeper, should_hide: bool, moment: String) -> void:
	var is_hidden: bool = Input.mouse_mode == Input.MOUSE_MODE_HIDDEN if self.is_rendered() else keeper.pointer.is_hidden
	self.equal(is_hidden, should_hide, "whether the pointer is hidden " + moment)
