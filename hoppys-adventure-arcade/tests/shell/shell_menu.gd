# Generated from ts-src/tests/shell/shell_menu.ts. Edit that file, not this one. [caed2848]

## The menu behind a cabinet offers what the manifests list, and each variant keeps its own records.
extends SaveSuite

var manifests: StagedManifests = null

func before_each() -> void:
	super.before_each()
	manifests = StagedManifests.new()
	Navigator.next_options = LaunchOptions.new()
	self.launch()

func after_each() -> void:
	super.after_each()
	manifests.put_away()

func test_each_game_offers_what_its_manifest_lists() -> void:
	await self.open_menu()
	var first: String = "Game: Code City Brawl|Play Code City Brawl|Difficulty: Normal|Mode: Campaign|Players: 1"
	self.equal(self.rows(), first + "|Records and replays|Back", "the rows")
	self.equal(self.round_of("Mode"), ["Survival", "Boss Rush", "Training", "Campaign"], "the variants")
	for row: String in ["Mode", "Players", "Game"]:
		self.press_on(row, Key.KEY_RIGHT)
	var second: String = "Game: Heroes vs. Villains|Play Heroes vs. Villains|Difficulty: Normal|Mode: Campaign"
	self.equal(self.rows(), second + "|Records and replays|Back", "the rows of a game for one, with no Survival")
	self.equal(self.round_of("Mode"), ["Boss Rush", "Campaign", "Boss Rush", "Campaign"], "its variants")
	self.press_on("Mode", Key.KEY_LEFT)
	self.press_on("Play", Key.KEY_ENTER)
	await scene_changed
	var setup: RunSetup = Navigator.next_options.setup
	self.equal([String(current_scene.name), setup.variant, setup.players], ["KeyCap", "boss_rush", 1], "the run")

func test_continue_offers_every_unlocked_district_of_the_chosen_campaign() -> void:
	self.store().progress.open_record("heroes_vs_villains", "easy").clear_stage("2", "A")
	await self.open_menu()
	self.check(not self.rows().contains("Continue"), "the other campaign has none")
	self.press_on("Game", Key.KEY_RIGHT)
	self.equal(self.round_of("Continue"), ["District 1", "District 2", "District 3", "District 1"], "the districts")
	for key: int in [Key.KEY_RIGHT, Key.KEY_ENTER]:
		self.press_on("Continue", key)
	await scene_changed
	self.equal(Navigator.next_options.setup.start, "2", "the start")

func test_survival_is_played_in_the_chosen_arena_which_the_next_variant_forgets() -> void:
	await self.open_menu()
	self.press_on("Mode", Key.KEY_RIGHT)
	self.press_on("Arena", Key.KEY_LEFT)
	self.equal(
		[self.row("Arena").text, Navigator.next_options.setup.start],
		["Arena: Git Repository HQ", "3"],
		"Survival",
	)
	self.press_on("Mode", Key.KEY_RIGHT)
	self.equal([self.row("Arena").visible, Navigator.next_options.setup.start], [false, ""], "Boss Rush")

func test_the_menu_reopens_on_the_last_runs_choices_and_the_hub_forgets_them() -> void:
	var session: PlaySession = self.play("survival", 1)
	session.options.setup.players = 2
	session.options.setup.start = "2"
	session.leave_to_menu()
	await scene_changed
	self.check(
		self.rows().contains("Play Survival|Difficulty: Normal|Mode: Survival|Arena: Security Sector|Players: 2"),
		self.rows(),
	)
	self.press_on("Back", Key.KEY_ENTER)
	await scene_changed
	self.equal([Navigator.next_options.setup.variant, Navigator.next_options.setup.players], ["campaign", 1], "next")

func test_the_choices_are_there_at_the_next_launch_unless_arguments_give_others() -> void:
	await self.open_menu()
	for row: String in ["Difficulty", "Mode", "Arena", "Players"]:
		self.press_on(row, Key.KEY_RIGHT)
	var chosen: String = self.rows()
	self.check(chosen.contains("Difficulty: Hard|Mode: Survival|Arena: Security Sector|Players: 2"), chosen)
	self.press_on("Back", Key.KEY_ENTER)
	await scene_changed
	await self.relaunch([])
	self.equal(self.rows(), chosen, "the menu")
	await self.relaunch(["--difficulty=normal", "--players=1"])
	self.check(self.rows().contains("Difficulty: Normal|Mode: Campaign|Players: 1"), self.rows())
	await self.relaunch([])
	self.equal(self.rows(), chosen, "the menu after that")
	self.press_on("Game", Key.KEY_RIGHT)
	await self.relaunch([])
	self.check(self.rows().begins_with("Game: Heroes vs. Villains"), self.rows())

func test_survival_keeps_its_best_wave_apart_from_the_campaign() -> void:
	for waves: int in [7, 12, 3]:
		self.play("survival", waves).free()
	self.launch()
	await self.open_menu()
	self.equal(await self.records(), ["Best score: Normal, Solo", "0", "no replay"], "the campaign's records")
	self.press_on("Mode", Key.KEY_RIGHT)
	self.equal(await self.records(), ["Best wave: Normal, Solo", "12", "replay"], "Survival's records")

func test_training_records_nothing() -> void:
	var session: PlaySession = self.play("training", 5)
	session.clear_stage(1, "S")
	session.free()
	var folder: String = self.path_of("")
	self.equal(DirAccess.get_files_at(folder).size() + DirAccess.get_directories_at(folder).size(), 0, "the files")
	await self.open_menu()
	self.press_on("Mode", Key.KEY_LEFT)
	self.check(self.row("Records").disabled, "it has no records to open")

func test_players_who_share_the_keyboard_or_lack_a_device_are_told_once() -> void:
	for players: int in [1, 2, 3]:
		self.play("training", 3, players).free()
	var told: Array[String] = ["Player 1: WASD. Player 2: Arrows. Pause to see your keys.", "Player 3 needs a controller."]
	self.equal(self.folder().notices, told, "the notices")

func open_menu() -> void:
	Navigator.open_menu(SaveSuite.MODE)
	await scene_changed

func relaunch(words: Array[String]) -> void:
	current_scene.free()
	self.launch()
	Navigator.next_options = GameArguments.new(words).options
	MenuMemory.recall_difficulty(Navigator.next_options)
	await self.open_menu()

## A run of so many ticks, each of which is a wave.
func play(variant: String, ticks: int, players: int = 1) -> PlaySession:
	var options: LaunchOptions = LaunchOptions.new()
	options.setup.mode = SaveSuite.MODE
	options.setup.variant = variant
	options.setup.players = players
	var session: PlaySession = PlaySession.new()
	var no_bots: Array[Bot] = []
	root.add_child(session)
	session.begin(options, FrameLog.new(), no_bots)
	for _tick: int in range(ticks):
		session.step()
	return session

func row(row_name: String) -> Button:
	return current_scene.get_node("%" + row_name)

func rows() -> String:
	var texts: Array[String] = []
	for row: Node in (current_scene.get_node("%Buttons") as Node).get_children():
		if row is Button and (row as Button).visible:
			texts.append((row as Button).text)
	return "|".join(texts)

func press_on(row_name: String, key: int) -> void:
	self.row(row_name).grab_focus()
	for is_down: bool in [true, false]:
		devices.key(key, is_down)

## What four presses of right choose.
func round_of(row_name: String) -> Array[String]:
	var choices: Array[String] = []
	for _press: int in range(4):
		self.press_on(row_name, Key.KEY_RIGHT)
		choices.append(self.row(row_name).text.get_slice(": ", 1))
	return choices

func records() -> Array[String]:
	self.press_on("Records", Key.KEY_ENTER)
	var shown: Array[String] = []
	for label: String in ["ScoreTitle", "Score"]:
		shown.append((current_scene.find_child(label, true, false) as Label).text)
	shown.append("no replay" if (current_scene.find_child("WatchBest", true, false) as Button).disabled else "replay")
	await self.tap_key(Key.KEY_ESCAPE)
	return shown
