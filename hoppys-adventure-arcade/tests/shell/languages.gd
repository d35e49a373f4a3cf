# Generated from ts-src/tests/shell/languages.ts. Edit that file, not this one. [6f59fcda]

## Under a system language that it has no translation for, the arcade is laid out and lettered as in English.
extends StagedSuite

## One is written from right to left, and the other has its own capitals.
const FOREIGN: Array[String] = ["ar_EG", "tr_TR"]

func test_the_shell_and_the_brawlers_menus() -> void:
	var screens: Array[String] = ["menu", "records", "story", "pause", "ask Leave", "game_over", "victory"]
	screens.append_array(["credits"] + StagedSuite.SETTINGS_PAGES)
	for screen: String in screens:
		await self.compare(screen)

func test_each_games_menu_and_its_play_with_touch_controls() -> void:
	for manifest: ModeManifest in Manifests.load_routes().manifests:
		if not manifest.is_playable():
			continue
		for path: String in [manifest.menu_path, manifest.scene_path]:
			if path != "":
				await self.compare(path)

func test_a_translation_into_arabic_is_used_and_leaves_the_touch_buttons_on_the_screen() -> void:
	var arabic: Translation = Translation.new()
	arabic.locale = "ar"
	arabic.add_message("Resume", "استئناف")
	TranslationServer.add_translation(arabic)
	self.boot_in("ar_EG")
	var run: BrawlSceneRun = self.scene_arena()
	devices.finger(0, Vector2.ONE, true)
	run.hold(1)
	await self.frames()
	self.equal(self.tr("Resume"), "استئناف", "the word")
	for button: TouchButton in run.game.touch.layout.buttons:
		self.check(root.get_visible_rect().has_point(button.global_position), button.action + " is on the screen")
	TranslationServer.remove_translation(arabic)

func compare(screen: String) -> void:
	var english: Array[String] = await self.layout_of(screen, "en_US")
	self.check(english.size() > 5, screen + " has controls")
	for locale: String in FOREIGN:
		var foreign: Array[String] = await self.layout_of(screen, locale)
		var moved: Array[String] = foreign.filter(func(entry: String) -> bool: return not english.has(entry))
		self.equal(moved.slice(0, 3), [], "what differs on " + screen + " under " + locale)

func boot_in(locale: String) -> void:
	TranslationServer.set_locale(locale)
	var keeper: WindowKeeper = WindowKeeper.new()
	root.add_child(keeper)
	keeper.queue_free()

## Where each control, touch button and letter is. `screen` is a name for `open_screen`, or a scene's path.
func layout_of(screen: String, locale: String) -> Array[String]:
	if current_scene != null:
		current_scene.free()
	self.boot_in(locale)
	InputGlyphs.device = InputGlyphs.TOUCH
	if screen.begins_with("res://"):
		self.open_still(screen)
	else:
		await self.open_screen(screen)
	await self.frames(2)
	var entries: Array[String] = []
	for node: Node in current_scene.find_children("*", "CanvasItem", true, false):
		if not (node as CanvasItem).is_visible_in_tree():
			continue
		if node is TouchButton:
			entries.append((node as TouchButton).action + " at " + var_to_str((node as TouchButton).global_position))
		if node is Control:
			entries.append((node as Control).get_class() + " " + describe(node))
	return entries

func open_still(path: String) -> void:
	paused = false
	Navigator.next_options = LaunchOptions.new()
	Navigator.next_options.has_seed = true
	kept_scenes.append(load(path))
	self.open_scene(path).process_mode = Node.PROCESS_MODE_DISABLED

static func describe(control: Control) -> String:
	var place: String = var_to_str(control.size) + ", " + ("mirrored" if control.is_layout_rtl() else "plain")
	if not control is Label:
		return place
	var letters: Array[float] = []
	for index: int in range(len((control as Label).text)):
		letters.append((control as Label).get_character_bounds(index).position.x)
	return place + ", \"" + (control as Label).text + "\" at " + var_to_str(letters)
