# Generated from ts-src/tests/shell/shell_browser.ts. Edit that file, not this one. [7cf01d17]

## What differs in a browser.
extends SaveSuite

func before_each() -> void:
	super.before_each()
	FakePlatform.use().is_a_browser = true
	Navigator.next_options = LaunchOptions.new()
	Navigator.last_route = ""

func after_each() -> void:
	super.after_each()
	InputGlyphs.device = InputGlyphs.KEYBOARD

func test_the_hub_has_no_quit_and_settings_only_what_works() -> void:
	FakePlatform.use().has_rumble = false
	var hub: Node = self.open_scene(Navigator.HUB_PATH)
	self.check(not (hub.get_node("%Quit") as Control).visible, "Quit is hidden")
	await self.tap_key(Key.KEY_ESCAPE)
	await self.tap_key(Key.KEY_ENTER)
	var settings: SettingsScreen = hub.get_child(-1)
	var shown: Array[String] = Array(["Fullscreen", "Vsync", "Rumble"].filter(func(row: String) -> bool: return (settings.find_child(row) as Control).visible), TYPE_STRING, &"", null)
	self.equal(shown, ["Fullscreen"], "the rows")

func test_candy_survival_has_no_lan_play() -> void:
	self.open_scene("res://scenes/candy_survival/menu.tscn")
	var names: Array[String] = await self.names_going_down()
	self.check(names.has("HowToPlay") and not names.has("Lan"), "the rows are " + ",".join(names))

func test_a_hidden_tab_is_silent_and_pauses_on_a_menu_with_no_quit() -> void:
	root.add_child(TabKeeper.new())
	self.open_scene("res://scenes/runner/runner.tscn")
	FakePlatform.use().hidden_changed.emit(true)
	self.equal([paused, AudioServer.is_bus_mute(0)], [true, true], "paused and muted")
	FakePlatform.use().hidden_changed.emit(false)
	self.equal([paused, AudioServer.is_bus_mute(0)], [true, false], "once it shows again")
	self.equal(await self.names_going_down(), ["Resume", "Leave", "Settings"], "the buttons")

func test_a_click_outside_its_frame_pauses() -> void:
	root.add_child(TabKeeper.new())
	var game: GameScene = self.open_scene("res://scenes/runner/runner.tscn")
	root.focus_exited.emit()
	self.check(game.pause_menu.visible, "the pause menu is up")

func test_the_player_is_told_only_when_saves_will_not_last() -> void:
	for keeps_saves: bool in [true, false]:
		FakePlatform.use().is_storing = keeps_saves
		var keeper: SaveKeeper = self.launch()
		root.add_child(TabKeeper.new())
		await self.frames()
		self.equal(keeper.board.visible and keeper.board.label.text.contains("will be lost"), not keeps_saves, "the notice")

func test_a_phone_starts_with_touch_controls_and_no_page_in_fullscreen() -> void:
	FakePlatform.use().is_a_phone = true
	self.launch()
	Saves.settings.change("fullscreen", 1)
	root.add_child(TabKeeper.new())
	self.equal([InputGlyphs.device, Saves.settings.is_on("fullscreen")], [InputGlyphs.TOUCH, false], "at the start")

## The buttons that Down visits before it comes round.
func names_going_down() -> Array[String]:
	var names: Array[String] = []
	await self.frames()
	while not names.has(str(root.gui_get_focus_owner().name)):
		names.append(str(root.gui_get_focus_owner().name))
		await self.tap_key(Key.KEY_DOWN)
	return names
