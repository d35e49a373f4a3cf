# Generated from ts-src/tests/shell/shell.ts. Edit that file, not this one. [ae3209ba]

## The way from launch through the hub and the mode menu into a game, and back.
extends TestSuite

var routes: FoundingRoutes = FoundingRoutes.new()

func before_each() -> void:
	Navigator.next_options = LaunchOptions.new()
	Navigator.last_route = ""
	Navigator.open_hub()
	await self.frames(2)

func test_the_hub_has_a_cabinet_for_each_game_and_only_built_ones_are_on() -> void:
	var shown: Array[String] = []
	for cabinet: Cabinet in self.hub().cabinets:
		var label: Label = cabinet.get_node("%ComingSoon")
		shown.append(cabinet.manifest.cabinet + (": " + label.text if label.visible else ""))
	var expected: Array[String] = ["Beat'em Up", "Platformer", "Runner", "Candy Survival"]
	self.equal(shown, expected, "the cabinets")

func test_the_cabinet_of_a_concept_is_off_and_does_not_open() -> void:
	var manifests: StagedManifests = StagedManifests.new()
	manifests.add_as_concept("platformer")
	Navigator.open_hub()
	await self.frames(2)
	self.check((self.hub().cabinets[1].get_node("%ComingSoon") as Label).visible, "it says that it is coming soon")
	await self.tap_key(Key.KEY_RIGHT)
	await self.tap_key(Key.KEY_ENTER)
	self.equal(self.place(), "hub: Platformer", "after choosing it")

func test_enter_twice_from_launch_starts_the_brawl() -> void:
	self.change_scene_to_file(ProjectSettings.get_setting("application/run/main_scene"))
	await self.frames(3)
	await self.tap_key(Key.KEY_ENTER)
	self.equal(self.place(), "menu: Play", "after one")
	await self.tap_key(Key.KEY_ENTER)
	self.equal(self.running_options().setup.mode, "code_city_brawl", "the game after two")

func test_keys_reach_every_cabinet_and_quit() -> void:
	var visited: Array[String] = []
	for key: int in [Key.KEY_LEFT, Key.KEY_A, Key.KEY_DOWN, Key.KEY_UP, Key.KEY_D, Key.KEY_RIGHT, Key.KEY_ESCAPE]:
		await self.tap_key(key)
		visited.append(self.place().trim_prefix("hub: "))
	self.equal(
		visited,
		["CandySurvival", "Runner", "Quit", "Runner", "CandySurvival", "BeatemUp", "Quit"],
		"the focus",
	)

func test_a_pad_picks_hard_plays_and_returns_to_the_menu() -> void:
	await self.tap_pad(JoyButton.JOY_BUTTON_A)
	await self.tap_pad(JoyButton.JOY_BUTTON_DPAD_DOWN)
	for tilt: float in [0.7, 0.8, 0.9, 0.0]:
		devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_X, tilt)
		await self.ticks()
	await self.tap_pad(JoyButton.JOY_BUTTON_DPAD_UP)
	await self.tap_pad(JoyButton.JOY_BUTTON_A)
	self.equal(self.running_options().setup.difficulty, "hard", "the difficulty after one push of the stick")
	await self.tap_pad(JoyButton.JOY_BUTTON_START)
	await self.tap_pad(JoyButton.JOY_BUTTON_DPAD_DOWN)
	await self.tap_pad(JoyButton.JOY_BUTTON_A)
	self.equal(self.place(), "code_city_brawl: Cancel", "the question before leaving")
	await self.tap_pad(JoyButton.JOY_BUTTON_DPAD_RIGHT)
	await self.tap_pad(JoyButton.JOY_BUTTON_A)
	self.equal(self.place(), "menu: Play", "after leaving from the pause menu")
	self.check(not paused, "the pause is over")
	self.equal(self.button("Difficulty").text, "Difficulty: Hard", "the choice remembered")
	await self.tap_pad(JoyButton.JOY_BUTTON_B)
	self.equal(self.place(), "hub: BeatemUp", "after B")

func test_the_mouse_works_and_never_loses_the_focus() -> void:
	devices.click(Vector2(640.0, 60.0))
	self.equal(self.place(), "hub: BeatemUp", "after a click on the wall")
	await self.click_on(self.hub().cabinets[0], 0.5)
	await self.click_on(self.button("Difficulty"), 0.08)
	self.equal(self.button("Difficulty").text, "Difficulty: Easy", "after a click on its left arrow")
	self.check(self.button("Difficulty").has_focus(true), "the focus shows")
	await self.click_on(self.button("Difficulty"), 0.9)
	self.equal(self.button("Difficulty").text, "Difficulty: Normal", "after a click on its right arrow")
	await self.click_on(self.button("Back"), 0.5)
	self.equal(self.place(), "hub: BeatemUp", "after Back")

func test_arguments_without_a_mode_apply_to_the_first_run_only() -> void:
	var words: PackedStringArray = PackedStringArray(["--seed=42", "--start=2-1", "--difficulty=easy"])
	Navigator.next_options = CommandLine.read(words, Manifests.load_routes()).options
	await self.tap_key(Key.KEY_ENTER)
	await self.tap_key(Key.KEY_ENTER)
	var first: RunSetup = self.running_options().setup
	self.equal([first.run_seed, first.start, first.difficulty], [42, "2-1", "easy"], "the first run")
	var second: RunSetup = Navigator.take_options("code_city_brawl").setup
	self.equal([second.start, second.difficulty], ["", "easy"], "the second run")
	self.check(second.run_seed != Navigator.take_options("code_city_brawl").setup.run_seed, "each gets a new seed")

func test_the_bundled_fonts_have_every_letter_of_the_menus() -> void:
	self.check_letters()
	await self.tap_key(Key.KEY_ENTER)
	self.check_letters()

func check_letters() -> void:
	for node: Node in current_scene.find_children("*", "Label", true, false):
		var label: Label = node
		var font: Font = label.get_theme_font("font")
		for index: int in range(len(label.text)):
			self.check(font.has_char(label.text.unicode_at(index)), "the font has all of \"" + label.text + "\"")

func hub() -> Hub:
	return current_scene

func button(unique_name: String) -> Button:
	return current_scene.get_node("%" + unique_name)

## `SCENE: FOCUSED CONTROL`.
func place() -> String:
	var focus: Control = root.gui_get_focus_owner()
	var scene_name: String = current_scene.scene_file_path.get_file().get_basename()
	return scene_name + ": " + ("nothing" if focus == null else String(focus.name))

func running_options() -> LaunchOptions:
	for node: Node in current_scene.find_children("*", "", true, false):
		if node is PlaySession:
			return (node as PlaySession).options
	return LaunchOptions.new()

func click_on(control: Control, share_across: float) -> void:
	var area: Rect2 = control.get_global_rect()
	devices.click(Vector2(area.position.x + area.size.x * share_across, area.get_center().y))
	await self.frames(2)
