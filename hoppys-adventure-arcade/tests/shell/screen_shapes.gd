# Generated from ts-src/tests/shell/screen_shapes.ts. Edit that file, not this one. [2023c81a]

## Layouts from 4:3 to 21:9, and round a phone's cut-out.
extends PhoneSuite

func test_hud_and_buttons_keep_out_of_a_cut_out_on_either_side() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	self.take_up(run)
	for left_handed: int in [0, 1]:
		Saves.settings.change("left_handed", left_handed)
		await self.use_screen(2400, 1080, 120, 0)
		self.check_within(run, Rect2(80.0, 0.0, 1520.0, 720.0))
		await self.use_screen(2400, 1080, 0, 120)
		self.check_within(run, Rect2(0.0, 0.0, 1520.0, 720.0))

func test_buttons_are_48_dp_and_apart_at_the_smallest_size_on_a_dense_phone() -> void:
	Saves.settings.change("touch_size", 80)
	FakePlatform.use().screen_dpi = 480
	await self.use_screen(2400, 1080)
	var run: BrawlSceneRun = self.scene_arena()
	self.take_up(run)
	var buttons: Array[TouchButton] = run.game.touch.layout.buttons
	for button: TouchButton in buttons:
		# 48 dp are 144 of this screen's pixels, and 96 of the scene's.
		self.check(2.0 * button.radius() > 95.99, button.action + " is 48 dp across")
		for other: TouchButton in buttons:
			var gap: float = button.global_position.distance_to(other.global_position) - button.radius() - other.radius()
			self.check(other == button or gap > 0.0, button.action + " is clear of " + other.action)

func test_a_small_menu_button_answers_a_tap_within_48_dp_and_none_beyond() -> void:
	FakePlatform.use().screen_dpi = 480
	await self.use_screen(2400, 1080)
	root.add_child(WindowKeeper.new())
	var run: BrawlSceneRun = self.scene("")
	await self.frames()
	var pages: Array[int] = []
	for above: float in [52.0, 44.0]:
		var point: Vector2 = (run.game.story.next_button.get_global_rect().get_center() - Vector2(0.0, above))
		devices.finger(0, point, true)
		devices.finger(0, point, false)
		run.hold(2)
		pages.append(run.world.flow.page)
	self.equal(pages, [0, 1], "the page after each tap")

func test_every_shape_shows_the_same_street_in_its_middle() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	await self.ticks(2)
	var usual: Array[Vector2] = self.scenery_places(run)
	for shape: Vector2i in [Vector2i(1280, 960), Vector2i(1680, 720)]:
		await self.use_screen(shape.x, shape.y)
		await self.ticks(2)
		self.equal(root.get_visible_rect().size, Vector2(shape), "the area in use")
		self.equal(self.scenery_places(run), usual, "the layers at " + str(shape.x) + "x" + str(shape.y))

func test_menus_are_centred_on_a_backdrop_that_fills_the_screen() -> void:
	for shape: Vector2i in [Vector2i(1280, 960), Vector2i(1680, 720)]:
		await self.use_screen(shape.x, shape.y)
		for path: String in [Navigator.HUB_PATH, BrawlSuite.MENU_PATH]:
			var menu: Control = self.open_scene(path)
			var backdrop: Control = menu.get_child(0)
			await self.frames()
			self.equal(menu.get_global_rect().get_center(), root.get_visible_rect().get_center(), path)
			self.equal(backdrop.get_global_rect(), root.get_visible_rect(), "the backdrop of " + path)
			menu.free()

func check_within(run: BrawlSceneRun, area: Rect2) -> void:
	run.hold(1)
	var hud: BrawlHud = run.game.hud
	self.check(area.encloses(hud.player_panel.get_global_rect()), "the player panel is in the safe area")
	self.check(area.encloses(hud.minimap.get_global_rect()), "the minimap is in the safe area")
	self.near(hud.minimap.get_global_rect().end.x, area.end.x, 24.0, "the right edge of the minimap")
	for button: TouchButton in run.game.touch.layout.buttons:
		var place: Rect2 = Rect2(button.global_position, Vector2.ZERO).grow(button.radius())
		self.check(area.encloses(place), button.action + " is in the safe area")

## From the middle of the screen.
func scenery_places(run: BrawlSceneRun) -> Array[Vector2]:
	var places: Array[Vector2] = []
	for layer: Node in (run.game.stage.district.get_node("Scenery") as Node).get_children():
		if not layer is Parallax2D:
			continue
		var place: Vector2 = (layer as Parallax2D).get_global_transform_with_canvas().origin
		places.append((place - root.get_visible_rect().get_center()).round())
	self.check(places.size() > 3, "the district has its layers")
	return places
