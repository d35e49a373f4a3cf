# Generated from ts-src/tests/shell/uitest.ts. Edit that file, not this one. [f7724ae0]

## Every control of every screen, by keyboard, pad, mouse and touch. A case lists what each control must lead to: the
## settings that change, or else the place. The controls are found on the screen, so one that is not listed fails.
extends StagedSuite

func passing_line() -> String:
	return "UITEST OK"

func before_each() -> void:
	super.before_each()
	FakePlatform.use()

func test_story() -> void:
	await self.work_all("story", {"Next": "story 2", "Skip": "entry 1", "Leave": "menu normal"})

func test_pause() -> void:
	await self.work_all("pause", {
		"Resume": "combat 1",
		"Leave": "End this run?",
		"Settings": "settings General",
		"Quit": "End this run?",
	})

func test_the_questions_before_leaving_and_quitting() -> void:
	await self.work_all("ask Leave", {"Cancel": "paused", "Confirm": "menu normal"})
	await self.work_all("ask Quit", {"Cancel": "paused", "Confirm": "quit"})

func test_game_over() -> void:
	await self.work_all("game_over", {"Retry": "entry 1", "Leave": "menu normal"})

func test_victory() -> void:
	await self.work_all("victory", {"Leave": "menu normal"})

func test_hub() -> void:
	var routes: FoundingRoutes = FoundingRoutes.new()
	await self.work_all("hub", {
		"BeatemUp": "menu normal",
		"Platformer": "menu normal",
		"Runner": "menu normal",
		"CandySurvival": "menu normal",
		"Settings": "settings General",
		"Quit": "quit",
	})
	routes.put_away()

func test_mode_menu() -> void:
	var manifests: StagedManifests = StagedManifests.new()
	await self.work_all("menu", {
		"Game": "menu normal, Game: Heroes vs. Villains",
		"Mode": "menu normal, Mode: Survival",
		"Players": "menu normal, Players: 2",
		"Play": "story 1",
		"Continue": "entry 3",
		"Difficulty": "menu hard",
		"Records": "records",
		"Back": "hub",
	})
	manifests.put_away()

func test_records() -> void:
	await self.work_all("records", {
		"Stage1": "entry 1",
		"Stage2": "entry 2",
		"Stage3": "entry 3",
		"Kind": "records, Runs: 2 players, 26400",
		"WatchLast": "replay of seed 11",
		"WatchBest": "replay of seed 22",
		"Back": "menu normal",
	})

func test_the_settings_have_no_other_page() -> void:
	await self.open_screen("hub")
	var pages: Array[String] = []
	for page: Node in SettingsScreen.open(current_scene).tabs.get_children():
		pages.append(String(page.name))
	self.equal(pages, StagedSuite.SETTINGS_PAGES, "the pages")

func test_general_settings() -> void:
	await self.work_all("General", {
		"MasterVolume": "master_volume 95",
		"MusicVolume": "music_volume 95",
		"EffectsVolume": "effects_volume 95",
		"Quality": "quality 2",
		"Fullscreen": "fullscreen 1",
		"Vsync": "vsync 0",
		"Tabs": "settings Keyboard",
		"Credits": "credits",
		"Back": "hub",
	})

func test_keyboard_settings() -> void:
	var outcomes: Dictionary = {
		"ResetKeys": "special key 1 L",
		"Tabs": "settings Controller",
		"Credits": "credits",
		"Back": "hub",
	}
	for action: String in Buttons.NAMES:
		outcomes[action.capitalize() + "Key"] = action + " key 1 P"
		outcomes[action.capitalize() + "SecondKey"] = action + " key 2 P"
	await self.work_all("Keyboard", outcomes)

func test_controller_settings() -> void:
	var outcomes: Dictionary = {
		"ResetButtons": "special button B",
		"DeadZone": "dead_zone 35",
		"Rumble": "rumble 90",
		"Tabs": "settings Touch",
		"Credits": "credits",
		"Back": "hub",
	}
	for action: String in Buttons.NAMES:
		outcomes[action.capitalize() + "Button"] = action + " button LS"
	await self.work_all("Controller", outcomes)

func test_touch_settings() -> void:
	await self.work_all("Touch", {
		"TouchSize": "touch_size 110",
		"TouchOpacity": "touch_opacity 80",
		"LeftHanded": "left_handed 1",
		"Tabs": "settings Accessibility",
		"Credits": "credits",
		"Back": "hub",
	})

func test_accessibility_settings() -> void:
	await self.work_all("Accessibility", {
		"Shake": "shake 90",
		"Flash": "flash 90",
		"GameSpeed": "game_speed 90",
		"ExtraHearts": "extra_hearts 1",
		"HoldToAttack": "hold_to_attack 1",
		"TextSize": "text_size 110",
		"Tabs": "settings Touch",
		"Credits": "credits",
		"Back": "hub",
	})

func work_all(screen: String, outcomes: Dictionary) -> void:
	await self.open_screen(screen)
	var home: String = UiObserver.place(self)
	var found: Array[String] = Array(UiObserver.controls(self).keys(), TYPE_STRING, &"", null)
	var listed: Array[String] = JsRecord.keys(outcomes)
	JsArray.sort(found)
	JsArray.sort(listed)
	if not self.equal(found, listed, "the controls"):
		return
	for control_name: String in found:
		for device: String in UiOperator.DEVICES:
			if UiObserver.place(self) != home:
				await self.open_screen(screen)
			var subject: String = control_name + " by " + device
			var outcome: String = await self.work(UiObserver.controls(self).get(control_name), device, subject)
			self.equal(outcome, outcomes[control_name], subject)

func work(control: Control, device: String, subject: String) -> String:
	self.restore_settings()
	var before: Array[String] = UiObserver.choices()
	var operator: UiOperator = UiOperator.new(devices, device)
	if not self.check(operator.reach(control), "the focus reaches " + subject + ", and shows"):
		return "unreached"
	operator.work(control)
	if String(control.name).begins_with("Reset"):
		self.equal(UiObserver.changes_since(before), "", "what " + subject + " changes before it is confirmed")
		await self.frames()
		var answer: Control = UiObserver.controls(self).get("Confirm")
		operator.reach(answer)
		operator.work(answer)
	var changes: String = UiObserver.changes_since(before)
	if changes != "":
		self.check(control.has_focus(true), "the focus shows on " + subject)
		return changes
	await self.settle()
	var has_focus: bool = root.gui_get_focus_owner() != null
	var place: String = UiObserver.place(self)
	var is_in_play: bool = place.begins_with("entry") or place.begins_with("combat")
	self.check(has_focus or is_in_play or place == "quit", "something has the focus after " + subject)
	return place

## The usual settings, but for one key and one button, which give the resets something to do.
func restore_settings() -> void:
	for spec: Dictionary in Settings.SPECS:
		Saves.settings.change(spec.name, spec.initial)
	for is_pad: bool in [false, true]:
		var bindings: Bindings = InputBindings.in_force(Settings.new(), is_pad)
		bindings.bind(bindings.first_slot_of("special"), int(JoyButton.JOY_BUTTON_RIGHT_STICK) if is_pad else int(Key.KEY_M))
		Saves.settings.change_bindings(is_pad, bindings.codes)

func settle() -> void:
	await self.frames()
	var scene: Node = current_scene
	# A quit takes a few frames more, and a story button acts on the next tick.
	if scene == null:
		await self.frames(4)
	elif scene is BrawlGame:
		(scene as BrawlGame).step()
