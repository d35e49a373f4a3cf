# Generated from ts-src/tests/shell/credits_screen.ts. Edit that file, not this one. [eab31d5a]

## What the Credits screen carries, and how each device reads it. `uitest` reaches it with each.
extends TestSuite

const FONTS_PAGE: int = 1
const LICENCES_PAGE: int = 3

var settings: SettingsScreen = null

func after_each() -> void:
	Input.emulate_touch_from_mouse = false

func test_it_carries_every_notice_of_the_engine_whole() -> void:
	await self.open(0)
	self.check_holds(await self.read_page(), Engine.get_license_text(), "Godot's licence")
	await self.turn_to(2)
	var components: String = await self.read_page()
	for component: Dictionary in Engine.get_copyright_info():
		self.check_holds(components, component.get("name"), "a component")
		for part: Dictionary in Array(component.get("parts"), TYPE_DICTIONARY, &"", null):
			for holder: String in Array(part.get("copyright"), TYPE_STRING, &"", null):
				self.check_holds(components, holder, "a holder")
	await self.turn_to(LICENCES_PAGE)
	var licences: String = await self.read_page()
	for text: Variant in Engine.get_license_info().values():
		self.check_holds(licences, text, "a licence")

func test_it_carries_the_licence_of_every_font_under_a_title_in_that_font() -> void:
	await self.open(FONTS_PAGE)
	var shown: String = await self.read_page()
	var titles: Array[String] = Array(self.labels().map(func(label: Label) -> String: return label.get_theme_font("font").resource_path.get_basename()), TYPE_STRING, &"", null)
	for file_name: String in ResourceLoader.list_directory("res://Assets/fonts"):
		var font: String = "res://Assets/fonts/" + file_name.get_basename().trim_suffix("_prerendered")
		self.check_holds(shown, FileAccess.get_file_as_string(font + "_license.txt"), "the licence of " + file_name)
		self.check(titles.has(font), "a title in " + file_name)

func test_a_long_page_is_laid_out_only_once_it_shows_and_over_many_frames() -> void:
	var screen: CreditsScreen = await self.open(0)
	self.equal(
		(screen.get_node("%Licences") as CreditsPage).find_children("*", "Label", true, false).size(),
		0,
		"its labels while hidden",
	)
	await self.turn_to(LICENCES_PAGE)
	self.check(self.page().get_v_scroll_bar().visible, "the first frames fill the page")
	var at_first: int = self.labels().size()
	await self.read_page()
	self.check(at_first * 5 < self.labels().size(), "most of it comes later")

func test_keys_and_a_pad_turn_its_pages_and_not_those_of_the_settings() -> void:
	var screen: CreditsScreen = await self.open(0)
	var pages: Array[int] = []
	for key: int in [Key.KEY_RIGHT, Key.KEY_E, Key.KEY_TAB, Key.KEY_LEFT, Key.KEY_Q]:
		await self.tap_key(key)
		pages.append(screen.tabs.current_tab)
	for button: int in [JoyButton.JOY_BUTTON_DPAD_LEFT, JoyButton.JOY_BUTTON_RIGHT_SHOULDER]:
		await self.tap_pad(button)
		pages.append(screen.tabs.current_tab)
	for tilt: float in [0.7, 0.9, 1.0]:
		devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_X, tilt)
	pages.append(screen.tabs.current_tab)
	self.equal(pages, [1, 2, 2, 1, 0, 3, 0, 1], "the page after each input")
	self.equal(settings.tabs.current_tab, 0, "the settings' page")

func test_a_click_or_a_tap_on_a_tab_turns_to_it_and_leaves_the_keys_working() -> void:
	var screen: CreditsScreen = await self.open(0)
	var bar: TabBar = screen.tabs.get_tab_bar()
	devices.click((bar.global_position + bar.get_tab_rect(1).get_center()))
	self.equal(screen.tabs.current_tab, 1, "the page after a click")
	for is_down: bool in [true, false]:
		devices.finger(0, (bar.global_position + bar.get_tab_rect(2).get_center()), is_down)
	await self.tap_key(Key.KEY_RIGHT)
	self.equal(screen.tabs.current_tab, 3, "the page after a tap and a key")

func test_a_held_key_scrolls_until_it_is_released() -> void:
	await self.open(FONTS_PAGE)
	devices.key(Key.KEY_DOWN, true)
	var stepped: int = self.page().scroll_vertical
	await self.frames(10)
	devices.key(Key.KEY_DOWN, false)
	var held: int = self.page().scroll_vertical
	await self.frames(5)
	self.check(stepped > 0 and held > stepped, "it steps at once, and then glides")
	self.equal(self.page().scroll_vertical, held, "the position after the release")
	await self.tap_key(Key.KEY_PAGEUP)
	self.check(self.page().scroll_vertical < held, "Page Up goes back")

func test_a_stick_a_wheel_and_a_finger_each_scroll() -> void:
	# Godot then reports a touch screen, without which a container ignores a drag.
	Input.emulate_touch_from_mouse = true
	await self.open(FONTS_PAGE)
	var middle: Vector2 = self.page().get_global_rect().get_center()
	devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_Y, 1.0)
	await self.frames(3)
	devices.release_all()
	var by_stick: int = self.page().scroll_vertical
	devices.wheel(middle, MouseButton.MOUSE_BUTTON_WHEEL_DOWN)
	var by_wheel: int = self.page().scroll_vertical
	self.check(by_stick > 0 and by_wheel > by_stick, "the stick and the wheel move it down")
	var swipe: Vector2 = Vector2(0.0, -120.0)
	devices.finger(0, middle, true)
	devices.slide_finger(0, (middle + swipe), swipe)
	self.equal(self.page().scroll_vertical - by_wheel, 120, "how far it follows a finger")

func test_escape_and_back_each_return_to_the_settings() -> void:
	await self.open(0)
	var button: Button = settings.get_node("%Credits")
	for key: int in [Key.KEY_ESCAPE, Key.KEY_ENTER]:
		await self.tap_key(key)
		self.check(Overlay.current == settings and button.has_focus(), "the settings are on top, at Credits")
		await self.tap_key(Key.KEY_ENTER)
		self.check(Overlay.current is CreditsScreen, "the credits open again")

## By keys, from the settings' tabs.
func open(page: int) -> CreditsScreen:
	root.size = Vector2i(1280, 720)
	settings = SettingsScreen.open(root)
	for key: int in [Key.KEY_UP, Key.KEY_LEFT, Key.KEY_ENTER]:
		await self.tap_key(key)
	await self.turn_to(page)
	return Overlay.current

func turn_to(page: int) -> void:
	var screen: CreditsScreen = Overlay.current
	for _turn: int in range(page - screen.tabs.current_tab):
		await self.tap_key(Key.KEY_RIGHT)
	await self.frames(2)

func page() -> CreditsPage:
	return (Overlay.current as CreditsScreen).page()

func labels() -> Array[Label]:
	var labels: Array[Label] = []
	for node: Node in self.page().find_children("*", "Label", true, false):
		labels.append(node)
	return labels

func read_page() -> String:
	while not self.page().is_complete():
		await self.frames()
	return "\n\n".join(self.labels().map(func(label: Label) -> String: return label.text))

func check_holds(shown: String, notice: String, what: String) -> void:
	self.check(notice != "" and JsText.includes(shown, JsText.trim(notice)), what + " is on the page: " + notice.left(60))
