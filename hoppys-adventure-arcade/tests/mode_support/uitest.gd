# Generated from ts-src/tests/mode_support/uitest.ts. Edit that file, not this one. [c4255b37]

## The cases that every game's scene must pass, with keys, a pad, touch and the mouse.
@abstract
extends ModeSuite
class_name ModeUitest

const LONGEST_IDLE_TICKS: int = 36000
const PRESS_TICKS: int = 12

func passing_line() -> String:
	return "UITEST OK"

## Plays to victory or defeat by pressing nothing. Override this if that never ends a run.
func reach_end(run: ModeRun) -> void:
	while not run.is_over() and run.simulation.tick < ModeUitest.LONGEST_IDLE_TICKS:
		run.step(0)

## The scene at its results screen, while that still ignores presses.
func scene_at_results() -> ModeRun:
	var run: ModeRun = self.scene()
	self.reach_end(run)
	self.check(run.is_over(), "the run has ended")
	run.hold(run.game.result_delay_ticks)
	self.check(run.game.results.visible, "the results are up")
	return run

func test_each_control_reaches_the_rules_from_keys_and_from_a_pad() -> void:
	for is_pad: bool in [false, true]:
		var run: ModeRun = self.scene()
		var twin: ModeRun = self.rules()
		if is_pad:
			run.hands.take_up("d_pad")
		for frame: int in self.frames_of_controls(run.game):
			run.hold(ModeUitest.PRESS_TICKS, frame)
			twin.hold(ModeUitest.PRESS_TICKS, frame)
			self.equal(run.simulation.state_hash(), twin.simulation.state_hash(), "the state after frame " + str(frame))

func test_each_control_reaches_the_rules_from_fingers() -> void:
	var run: ModeRun = self.scene()
	var touch: TouchControls = run.game.touch
	var thumbs: TestThumbs = TestThumbs.new(devices, touch)
	await self.frames()
	thumbs.plant()
	run.hold(1)
	self.check(touch.visible, "a touch brings the controls up")
	var twin: ModeRun = self.rules()
	twin.hold(1)
	for frame: int in self.frames_of_controls(run.game):
		var is_stick: bool = touch.layout.has_stick and frame <= Buttons.RIGHT
		var actions: Array[String] = ButtonNames.of_frame(0 if is_stick else frame)
		if touch.layout.has_stick:
			thumbs.hold(frame if is_stick else 0)
		for action: String in actions:
			thumbs.press(action, true)
		run.hold(ModeUitest.PRESS_TICKS)
		twin.hold(ModeUitest.PRESS_TICKS, frame)
		for action: String in actions:
			thumbs.press(action, false)
		self.equal(run.simulation.state_hash(), twin.simulation.state_hash(), "the state after frame " + str(frame))
	self.equal(run.count("pointer"), 0, "the touches that reached the rules as a pointer")
	thumbs.tap("pause")
	self.check(paused, "the pause button pauses")

func test_pause_freezes_the_run_and_resuming_with_jump_does_not_jump() -> void:
	var run: ModeRun = self.scene()
	var twin: ModeRun = self.rules()
	run.hold(5)
	twin.hold(10)
	run.hands.flick(Key.KEY_ESCAPE)
	run.hold(30)
	self.check(paused and run.game.pause_menu.visible, "the pause menu is up")
	self.equal(run.simulation.tick, 5, "the tick while paused")
	await self.frames()
	devices.key(Key.KEY_SPACE, true)
	self.check(not paused, "Space resumes")
	run.hold(5)
	self.equal(run.simulation.state_hash(), twin.simulation.state_hash(), "the state, with Space still held")

func test_losing_focus_pauses() -> void:
	var run: ModeRun = self.scene()
	run.hold(5)
	root.propagate_notification(Node.NOTIFICATION_APPLICATION_FOCUS_OUT)
	self.check(paused and run.game.pause_menu.visible, "the pause menu is up")

func test_the_results_ignore_a_stray_press_and_then_restart() -> void:
	var run: ModeRun = self.scene_at_results()
	var results: ResultScreen = run.game.results
	await self.frames()
	run.hands.flick(Key.KEY_SPACE)
	run.hands.click(results.retry_button)
	self.check(results.visible, "a press during the guard does nothing")
	run.hold(ResultScreen.GUARD_TICKS)
	run.hands.click(results.retry_button)
	run.hold(1)
	self.check(not results.visible and not run.is_over(), "a new run is under way")
	self.equal(run.simulation.tick, 1, "the new run's tick")

func test_the_results_and_the_pause_menu_both_lead_out() -> void:
	var ended: ModeRun = self.scene_at_results()
	ended.hold(ResultScreen.GUARD_TICKS)
	await self.frames()
	ended.hands.click(ended.game.results.leave_button)
	await self.check_has_left()

	var run: ModeRun = self.scene()
	run.hands.flick(Key.KEY_ESCAPE)
	await self.frames()
	run.hands.click(run.game.pause_menu.get_node("%Leave"))
	UiQuestions.agree(self)
	await self.check_has_left()

func test_leaving_or_quitting_a_run_asks_first_and_a_press_too_many_keeps_it() -> void:
	var run: ModeRun = self.scene()
	run.hold(5)
	run.hands.flick(Key.KEY_ESCAPE)
	for button_name: String in ["Leave", "Quit"]:
		var button: Button = run.game.pause_menu.find_child(button_name)
		for device: String in UiOperator.DEVICES:
			var operator: UiOperator = UiOperator.new(devices, device)
			await self.frames(2)
			operator.reach(button)
			operator.work(button)
			await self.frames(2)
			if not self.equal(UiQuestions.asked(), "End this run?", "the question after " + button_name + " by " + device):
				return
			operator.work(root.gui_get_focus_owner())
			self.check(paused and button.has_focus(), "the pause menu is back after " + button_name + " by " + device)
	run.hands.flick(Key.KEY_ESCAPE)
	run.hold(1)
	self.equal(run.simulation.tick, 6, "the tick of the same run")

func check_has_left() -> void:
	await self.frames(2)
	var menu_path: String = self.manifest().menu_path
	self.equal(current_scene.scene_file_path, Navigator.HUB_PATH if menu_path == "" else menu_path, "the scene")
	self.equal([paused, Engine.time_scale], [false, 1.0], "the pause and the speed")
	self.equal(root.canvas_transform, Transform2D.IDENTITY, "the camera")

## An input frame for each of the game's controls, each followed by an empty frame.
func frames_of_controls(game: GameScene) -> Array[int]:
	var frames: Array[int] = []
	for row: Dictionary in game.controls():
		if row.action == "point":
			frames.append(PointerFrames.at(360, 360))
		else:
			frames.append(Buttons.RIGHT if row.action == "move" else ButtonNames.to_frame([row.action]))
		frames.append(0)
	return frames
