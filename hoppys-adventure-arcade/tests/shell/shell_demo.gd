# Generated from ts-src/tests/shell/shell_demo.ts. Edit that file, not this one. [b4f774da]

## The bot's run that the hub shows when it is left idle. The cases pass its time themselves.
extends SaveSuite

var demo: IdleDemo = null

func before_each() -> void:
	super.before_each()
	var demo: IdleDemo = (load(IdleDemo.SCENE_PATH) as PackedScene).instantiate()
	demo.keeper = self.launch()
	root.add_child(demo)
	demo.set_process(false)
	self.demo = demo
	Navigator.next_options = LaunchOptions.new()
	Navigator.open_hub()
	await scene_changed

func test_a_bot_plays_after_30_seconds_for_40_and_leaves_no_trace() -> void:
	var waiting: LaunchOptions = Navigator.next_options
	waiting.record_path = self.path_of("run.json")
	Navigator.last_route = "runner"
	self.equal(await self.place_after(29.5), "hub", "just before")
	self.equal(await self.place_after(0.5), "demo", "at 30 s")
	var game: BrawlGame = current_scene
	while game.world.total_score() == 0 and game.world.tick < 2000:
		game.step()
	self.check(game.world.total_score() > 0, "the bot scores")
	self.equal([await self.place_after(39.5), await self.place_after(0.5)], ["demo", "hub"], "either side of 40 s")
	var folder: String = self.path_of("")
	self.equal(DirAccess.get_files_at(folder).size() + DirAccess.get_directories_at(folder).size(), 0, "the files")
	self.check(Navigator.next_options == waiting and Navigator.last_route == "runner", "the player's choices wait on")

func test_a_press_returns_to_the_hub_and_does_nothing_else() -> void:
	await self.place_after(30.0)
	devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_X, 0.2)
	self.equal(await self.place_after(0.0), "demo", "with a drifting stick")
	devices.key(Key.KEY_ESCAPE, true)
	self.check(not paused, "Escape does not pause it")
	self.equal(await self.place_after(0.0), "hub", "after Escape")

func test_a_press_as_the_demo_loads_returns_too() -> void:
	var waiting: LaunchOptions = Navigator.next_options
	demo.pass_time(30.0)
	devices.pad_button(JoyButton.JOY_BUTTON_A, true)
	await self.frames(3)
	self.equal([await self.place_after(0.0), Navigator.next_options == waiting], ["hub", true], "place and options")

func test_input_settings_notices_menus_and_lost_focus_hold_it_off() -> void:
	await self.place_after(20.0)
	await self.tap_pad(JoyButton.JOY_BUTTON_DPAD_RIGHT)
	self.equal(await self.place_after(20.0), "hub", "after a press")
	(current_scene as Hub).open_settings()
	self.equal(await self.place_after(60.0), "hub", "under the settings")
	await self.tap_key(Key.KEY_ESCAPE)
	root.propagate_notification(Node.NOTIFICATION_APPLICATION_FOCUS_OUT)
	self.equal(await self.place_after(60.0), "hub", "behind another window")
	root.propagate_notification(Node.NOTIFICATION_APPLICATION_FOCUS_IN)
	self.folder().notices.append("Read this.")
	self.equal(await self.place_after(60.0), "hub", "under a notice")
	demo.keeper.board.hide()
	Navigator.open_menu(SaveSuite.MODE)
	await scene_changed
	self.equal(await self.place_after(60.0), "elsewhere", "in a game's menu")

func place_after(seconds: float) -> String:
	demo.pass_time(seconds)
	await self.frames(2)
	var scene: Node = current_scene
	if scene is BrawlGame and (scene as BrawlGame).session.is_hands_free() and demo.visible:
		return "demo"
	return "hub" if scene is Hub and not demo.visible else "elsewhere"
