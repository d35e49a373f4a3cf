# Generated from ts-src/tests/mode_support/pointer_uitest.ts. Edit that file, not this one. [138316f4]

## The further cases that the scene of a game with a `point` control must pass.
@abstract
extends ModeUitest
class_name ModePointerUitest

## Such a game has no stick, and a touch button only for a control with an icon.
func test_each_control_reaches_the_rules_from_fingers() -> void:
	var run: ModeRun = self.scene()
	var twin: ModeRun = self.rules()
	var touch: TouchControls = run.game.touch
	run.use_touch()
	await self.frames()
	for played: ModeRun in [run, twin]:
		played.drag(200, 400, 400, 500)
	var shown: Array[String] = []
	for row: Dictionary in run.game.controls():
		if row.icon == "":
			continue
		shown.append(row.action)
		TestThumbs.new(devices, touch).tap(row.action)
		run.hold(1)
		twin.hold(1, ButtonNames.to_frame([row.action]))
	self.equal(run.simulation.state_hash(), twin.simulation.state_hash(), "the state")
	self.equal([touch.layout.ring.visible, touch.layout.buttons.size()], [false, shown.size() + 1], "the controls")

func test_a_click_reaches_the_point_that_is_drawn_under_it_in_any_window() -> void:
	for screen: Vector2i in [Vector2i(1920, 720), Vector2i(800, 600), Vector2i(540, 1200), Vector2i(1280, 720)]:
		var run: ModeRun = self.scene()
		root.size = screen
		await self.ticks(3)
		var point: Vector2 = (root.canvas_transform * Vector2(101.0, 601.0))
		for is_down: bool in [true, false]:
			devices.mouse_button(point, is_down)
		for is_down: bool in [true, false]:
			devices.finger(0, point, is_down)
		var outside: Vector2 = (root.canvas_transform * Vector2(-5.0, 601.0))
		for is_down: bool in [true, false]:
			devices.mouse_button(outside, is_down)
		run.hold(8)
		var taps: Array[String] = ["down 100,600", "up 100,600", "down 100,600", "up 100,600"]
		self.equal(self.actions_of(run), taps, "two taps within one tick, at " + str(screen.x) + "x" + str(screen.y))

func test_a_second_finger_does_not_move_a_drag() -> void:
	var run: ModeRun = self.scene()
	run.use_touch()
	run.step(PointerFrames.at(100, 600))
	devices.finger(1, Vector2(640.0, 360.0), true)
	devices.slide_finger(1, Vector2(600.0, 300.0))
	devices.finger(1, Vector2(600.0, 300.0), false)
	run.hold(2, PointerFrames.at(200, 600))
	run.hold(2)
	self.equal(self.actions_of(run), ["down 100,600", "up 200,600"], "what the rules got")

func test_a_pause_or_lost_focus_cancels_a_drag() -> void:
	for is_focus: bool in [false, true]:
		var run: ModeRun = self.scene()
		run.step(PointerFrames.at(100, 600))
		run.step(PointerFrames.at(140, 600))
		if is_focus:
			root.propagate_notification(Node.NOTIFICATION_APPLICATION_FOCUS_OUT)
		else:
			run.hands.flick(Key.KEY_ESCAPE)
		root.propagate_notification(Node.NOTIFICATION_APPLICATION_FOCUS_IN)
		run.hands.flick(Key.KEY_ESCAPE)
		run.hold(2, PointerFrames.at(300, 600))
		run.hold(2)
		self.equal(self.actions_of(run), ["down 100,600", "cancel 140,600"], "what the rules got")

func test_a_click_on_pause_or_on_its_menu_does_not_reach_the_rules() -> void:
	for is_finger: bool in [false, true]:
		var run: ModeRun = self.scene()
		await self.frames(2)
		var pause: TouchButton = run.game.touch.button_for("pause")
		if is_finger:
			TestThumbs.new(devices, run.game.touch).tap("pause")
		else:
			devices.click(pause.global_position)
		self.check(paused, "the pause button pauses")
		await self.frames(2)
		var resume: Control = root.gui_get_focus_owner()
		if is_finger:
			run.hands.touch(resume)
		else:
			run.hands.click(resume)
		run.hold(4)
		self.equal([run.simulation.tick, run.count("pointer")], [4, 0], "the ticks after Resume, and the taps")

func actions_of(run: ModeRun) -> Array[String]:
	var actions: Array[String] = []
	for event: Dictionary in run.events:
		var change: Dictionary = event
		if event.type == "pointer":
			actions.append(str(change.action) + " " + str(change.x) + "," + str(change.y))
	return actions
