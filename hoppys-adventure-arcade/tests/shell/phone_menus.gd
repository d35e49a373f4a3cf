# Generated from ts-src/tests/shell/phone_menus.ts. Edit that file, not this one. [2efa0970]

## Android's Back, and menus whose buttons answer the touch itself, as they do from Godot 4.8.
extends PhoneSuite

const SLOW_LOAD_MS: int = 300

func after_each() -> void:
	super.after_each()
	Input.emulate_mouse_from_touch = true

func test_back_reported_on_both_sides_of_a_slow_load_is_one_step_and_the_next_press_another() -> void:
	var run: BrawlSceneRun = self.scene_in("game_over")
	run.hold(30)
	self.report_back()
	await scene_changed
	OS.delay_msec(SLOW_LOAD_MS)
	await process_frame
	self.report_back()
	await self.frames(10)
	self.check_in_menu()
	self.report_back()
	await self.frames(2)
	self.equal(current_scene.scene_file_path, Navigator.HUB_PATH, "the scene after another press")

func test_a_touch_that_just_misses_a_button_is_moved_onto_it() -> void:
	FakePlatform.use().screen_dpi = 480
	await self.use_screen(2400, 1080)
	root.add_child(WindowKeeper.new())
	var run: BrawlSceneRun = self.scene("")
	var button: Button = run.game.story.next_button
	self.answer_only_touches(button)
	await self.frames()
	var pages: Array[int] = []
	for above: float in [52.0, 44.0]:
		self.tap((button.get_global_rect().get_center() - Vector2(0.0, above)))
		run.hold(2)
		pages.append(run.world.flow.page)
	self.equal(pages, [0, 1], "the page after each tap")

func test_a_touch_on_either_arrow_of_a_choice_steps_that_way() -> void:
	var choice: ChoiceButton = self.open_scene(BrawlSuite.MENU_PATH).get_node("%Difficulty")
	self.answer_only_touches(choice)
	await self.frames()
	var area: Rect2 = choice.get_global_rect()
	var chosen: Array[int] = []
	for across: float in [0.1, 0.9, 0.9]:
		self.tap(Vector2(area.position.x + across * area.size.x, area.get_center().y))
		chosen.append(choice.index)
	self.equal(chosen, [0, 1, 2], "the choice after each tap, from the middle one")

func report_back() -> void:
	root.propagate_notification(Node.NOTIFICATION_WM_GO_BACK_REQUEST)

func tap(point: Vector2) -> void:
	for is_down: bool in [true, false]:
		devices.finger(0, point, is_down)

## Stands in for a newer engine's button. The press comes after the button's script has seen the event.
func answer_only_touches(button: BaseButton) -> void:
	Input.emulate_mouse_from_touch = false
	button.disabled = true
	button.gui_input.connect(func(event: InputEvent) -> void: press_on_release(button, event))

static func press_on_release(button: BaseButton, event: InputEvent) -> void:
	if not event is InputEventScreenTouch or (event as InputEventScreenTouch).pressed:
		return
	if not Rect2(Vector2.ZERO, button.size).has_point((event as InputEventScreenTouch).position):
		return
	if button is ChoiceButton:
		(button as ChoiceButton)._gui_input(event)
		(button as ChoiceButton)._pressed()
	button.pressed.emit()
