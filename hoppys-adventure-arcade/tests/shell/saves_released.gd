# Generated from ts-src/tests/shell/saves_released.ts. Edit that file, not this one. [7673c2ab]

## A player's files as release 7d55fdc wrote them, opened by today's game.
extends SaveSuite

const FIXTURES: String = "../tests/released/fixtures/player"
## Each record's key, score, cleared districts, ranks and figures.
const RECORDS: Array[String] = [
	"runner campaign normal  837 [] [] {\"best_metres\": 402, \"best_coins\": 87, \"coins\": 96}",
	"platformer campaign normal  750 [\"clover_meadow\"] [\"A\"] {\"level_clover_meadow_ticks\": 3048}",
	"candy_survival campaign normal  229 [] [] {}",
	"code_city_brawl survival normal -2p-2hearts 900 [] [] {\"wave\": 2}",
	"heroes_vs_villains campaign easy  4480 [] [] {}",
	"code_city_brawl campaign easy  25815 [\"1\"] [\"S\"] {}",
]

func before_each() -> void:
	super.before_each()
	DirAccess.make_dir_absolute(self.path_of("replays"))
	for folder: String in ["", "replays"]:
		var source: String = self.fixture("saves").path_join(folder)
		for file_name: String in DirAccess.get_files_at(source):
			DirAccess.copy_absolute(source.path_join(file_name), self.path_of(folder.path_join(file_name)))

func test_every_record_setting_and_replay_is_whole_before_and_after_saving() -> void:
	self.check_whole(self.launch().folder)
	self.equal(self.bytes_of("progress.json"), self.released("progress.json"), "the file, after opening alone")
	self.check(self.store().store_progress() and self.folder().store_settings(), "it saves")
	self.check_whole(self.on_disk())

func test_the_lan_profile_is_whole() -> void:
	var profile: LanProfile = LanProfile.new(self.fixture("lan.json"))
	self.equal([profile.player_name, profile.address, profile.token], ["Hoppy", "127.0.0.1:36522", 240164661602], "it")

func test_the_screens_show_the_records_and_play_the_best_run() -> void:
	self.launch()
	Navigator.open_menu("platformer")
	await scene_changed
	self.equal((current_scene.get_node("%Continue") as Button).text, "Continue: Level 2", "the menu")
	current_scene.call("open_records")
	var shown: Array[String] = Array(["Score", "Rank", "Time"].map(func(label: String) -> String: return self.text_of(label)), TYPE_STRING, &"", null)
	self.equal(shown, ["750", "A", "0:50.80"], "the Platformer's records")
	Navigator.open_menu("runner")
	await scene_changed
	current_scene.call("open_records")
	(current_scene.find_child("WatchBest", true, false) as Button).grab_focus()
	for is_down: bool in [true, false]:
		devices.key(Key.KEY_ENTER, is_down)
	await scene_changed
	var simulation: Simulation = self.run_to_the_end(current_scene).simulation
	self.equal([simulation.tick, simulation.total_score()], [2639, 837], "the Runner's best run")

func test_the_best_replay_of_an_assisted_pair_makes_room_for_a_solo_one() -> void:
	self.launch()
	var run: BrawlSceneRun = self.scene("1", "survival")
	run.fight_until(func() -> bool: return run.world.total_score() > 0)
	run.game.free()
	var folder: SaveFolder = self.on_disk()
	var best_runs: Array[String] = []
	for record: GameRecord in ProgressStore.of(folder).progress.records_of(SaveSuite.MODE, "normal", "survival"):
		best_runs.append(ProgressStore.of(folder).replays.find_best(record).trim_prefix("code_city_brawl-survival-best-"))
	self.equal(best_runs, ["normal-2p-2hearts", "normal"], "the best runs")
	self.check(
		not FileAccess.file_exists(self.path_of("replays/code_city_brawl-survival-best-normal.json.bak")),
		"its backup went too",
	)
	var old: PackedByteArray = self.released("replays/code_city_brawl-survival-best-normal.json")
	self.equal(self.bytes_of("replays/code_city_brawl-survival-best-normal-2p-2hearts.json"), old, "the old one")

func test_a_best_replay_with_no_score_of_its_own_is_played_before_anything_replaces_it() -> void:
	for file_name: String in ["progress.json", "progress.json.bak"]:
		self.put(file_name, PackedByteArray())
	self.launch()
	var game: GameScene = self.run_to_the_end(self.open_scene("res://scenes/runner/runner.tscn"))
	var folder: SaveFolder = self.on_disk()
	var best: String = "replays/runner-best-normal.json"
	self.equal(self.bytes_of(best), self.released(best), "the replay, after a weak run")
	var better: Replay = ProgressStore.of(folder).replays.read("runner-last")
	self.equal(better.score, game.simulation.total_score(), "the last run's score")
	better.score = 838
	ProgressStore.of(folder).replays.keep(better)
	self.equal(
		ProgressStore.of(folder).replays.read("runner-best-normal").score,
		838,
		"the best score, after a better one",
	)

func test_a_backup_of_the_progress_does_not_say_what_a_best_replay_is_worth() -> void:
	var earlier: String = self.released("progress.json").get_string_from_utf8().replace("837", "5")
	self.put("progress.json.bak", earlier.to_utf8_buffer())
	self.put("progress.json", PackedByteArray())
	self.launch()
	self.run_to_the_end(self.open_scene("res://scenes/runner/runner.tscn"))
	self.on_disk()
	var best: String = "replays/runner-best-normal.json"
	self.equal(self.bytes_of(best), self.released(best), "the replay, after a weak run")

func check_whole(folder: SaveFolder) -> void:
	self.equal(
		JsArray.map(ProgressStore.of(folder).progress.records, func(record: GameRecord) -> String: return self.describe(record)),
		RECORDS,
		"the records",
	)
	var chosen: Array[String] = ["music_volume", "shake", "text_size", "left_handed", "touch_opacity"]
	self.equal(
		chosen.map(func(setting: String) -> int: return folder.settings.value(setting)),
		[60, 50, 110, 1, 70],
		"the settings",
	)
	for record: GameRecord in ProgressStore.of(folder).progress.records:
		var value_2: ReplayStore = ProgressStore.of(folder).replays
		var best: Replay = value_2.read(ProgressStore.of(folder).replays.find_best(record))
		var value_4: ReplayStore = ProgressStore.of(folder).replays
		var value_3: ReplayStore = ProgressStore.of(folder).replays
		var last: Replay = value_4.read(
			value_3.find_last(record.mode, record.variant),
		)
		self.check(best != null and last != null and best.total_ticks() > 1000, record.key() + " has both replays")
	self.equal(folder.notices, [], "the notices")

func describe(record: GameRecord) -> String:
	var districts: String = JSON.stringify(record.cleared) + " " + JSON.stringify(record.ranks)
	return record.key() + " " + str(record.best_score) + " " + districts + " " + record.figures.to_text()

func run_to_the_end(game: GameScene) -> GameScene:
	game.set_physics_process(false)
	while game.simulation.result() == "unfinished":
		game.step()
	return game

func text_of(label: String) -> String:
	return (current_scene.find_child(label, true, false) as Label).text

func released(file_name: String) -> PackedByteArray:
	return FileAccess.get_file_as_bytes(self.fixture("saves").path_join(file_name))

func fixture(file_name: String) -> String:
	return ProjectSettings.globalize_path("res://").path_join(FIXTURES).path_join(file_name).simplify_path()
