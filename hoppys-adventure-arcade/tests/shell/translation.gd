# Generated from ts-src/tests/shell/translation.ts. Edit that file, not this one. [3cc7cd90]

## Visits the screens in a language with no letters, made from the template. English that is left has either missed
## `tr`, or is newer than the template, which `npm run assets -- translation` mends.
extends BrawlSuite

const TEMPLATE_PATH: String = "res://Assets/translation/arcade.pot"
const LOCALE: String = "fr"

var language: Translation = Translation.new()
var seen: Array[String] = []

func before_each() -> void:
	language.locale = LOCALE
	for line: String in JsText.split(FileAccess.get_file_as_string(TEMPLATE_PATH), "\n"):
		if not line.begins_with("msgid "):
			continue
		var english: String = JSON.parse_string(line.trim_prefix("msgid "))
		if english != "":
			language.add_message(english, self.without_letters(english))
	TranslationServer.add_translation(language)
	TranslationServer.set_locale(LOCALE)
	# The names of keys stay as they are printed, but those of the touch buttons are words.
	InputGlyphs.device = InputGlyphs.TOUCH
	seen.clear()

func test_english_is_found_where_it_is_left() -> void:
	var label: Label = Label.new()
	label.text = self.tr("Resume") + " later"
	root.add_child(label)
	self.equal(self.english_on_show(), ["éééééé later"], "the English")

func test_the_hub_the_menu_and_the_records() -> void:
	self.open_scene(Navigator.HUB_PATH)
	for node: Node in root.find_children("*", "Button", true, false):
		var button: Button = node
		if button.focus_mode != Control.FOCUS_NONE:
			button.grab_focus()
		self.look()
	current_scene.free()
	(self.open_scene(BrawlSuite.MENU_PATH) as BrawlMenu).open_records()
	self.look()
	self.check(seen.size() > 25, "the screens were read")

func test_each_page_of_the_settings_with_its_help() -> void:
	var screen: SettingsScreen = SettingsScreen.open(self.open_scene(Navigator.HUB_PATH))
	for tab: int in range(screen.tabs.get_tab_count()):
		screen.tabs.current_tab = tab
		self.check(not self.has_word(screen.tabs.atr(screen.tabs.get_tab_title(tab))), "the title of tab " + str(tab))
		for button: Node in screen.tabs.get_current_tab_control().find_children("*", "Button", true, false):
			(button as Button).grab_focus()
			self.look()

func test_the_story_and_the_first_fight_with_its_pause_menu() -> void:
	var run: BrawlSceneRun = self.scene("")
	run.fight_until(func() -> bool: return self.look_in(run.game) and run.world.encounter.is_gate_open)
	devices.finger(0, Vector2.ONE, true)
	run.hold(1)
	run.game.pause_menu.open("")
	self.look()
	self.check(seen.size() > 40, "the screens were read")

func test_a_boss_a_knockout_and_the_ending() -> void:
	for phase: String in ["boss_down", "knockout", "force_merge"]:
		var run: BrawlSceneRun = self.scene_arena("3-3" if phase == "force_merge" else "1-3")
		run.idle_boss("rest")
		run.hold(120)
		self.look()
		run.reach(phase)
		run.until(func() -> bool: return self.look_in(run.game) and ["entry", "game_over", "victory"].has(run.phase()))
		self.look()

## On every tenth tick: nothing is on show for less. Always true, so that it can sit in a wait's condition.
func look_in(game: BrawlGame) -> bool:
	if game.world.tick % 10 == 0:
		self.look()
	return true

func look() -> void:
	self.equal(self.english_on_show(), [], "the English on show")

## Each text is looked at once in a case.
func english_on_show() -> Array[String]:
	var english: Array[String] = []
	for node: Node in root.find_children("*", "Control", true, false):
		var text: String = self.text_of(node)
		if seen.has(text):
			continue
		seen.append(text)
		if self.has_word(text):
			english.append(text)
	return english

func without_letters(english: String) -> String:
	var text: String = english
	for letter: String in JsText.split("abcdefghijklmnopqrstuvwxyz", ""):
		text = text.replacen(letter, "é")
	return text

## Two letters in a row: one alone is a rank.
func has_word(text: String) -> bool:
	for index: int in range(len(text) - 1):
		var pair: String = JsText.substr(text, index, 2)
		if pair.is_valid_ascii_identifier() and self.without_letters(pair) == "éé":
			return true
	return false

func without_key_names(hints: String) -> String:
	var text: String = hints
	for action: String in ["move", "jump", "dodge", "pause"]:
		text = JsText.replace_all(text, InputGlyphs.labels_on(InputGlyphs.KEYBOARD, action)[0], "")
	return text

func text_of(control: Control) -> String:
	var names_a_key: bool = control is KeyCap and ((control as KeyCap).device == InputGlyphs.PAD or InputGlyphs.device != InputGlyphs.TOUCH)
	if names_a_key or control is BindingButton or not control.is_visible_in_tree():
		return ""
	if control is RichTextLabel:
		return self.without_key_names((control as RichTextLabel).get_parsed_text())
	return String(control.atr(str(control.get("text")))) if control is Label or control is Button else ""
