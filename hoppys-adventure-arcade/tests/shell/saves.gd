# Generated from ts-src/tests/shell/saves.ts. Edit that file, not this one. [11b65946]

## What is saved and when, and what happens to a file that is damaged, newer or cannot be written.
extends SaveSuite

const LAST_RUN: String = "code_city_brawl-last"
const BEST_RUN: String = "code_city_brawl-best-normal"

func test_a_damaged_save_is_kept_and_the_hub_opens_on_its_backup_and_says_so() -> void:
	var whole: PackedByteArray = self.save_scores(100, 200)
	var zeros: PackedByteArray = PackedByteArray()
	zeros.resize(whole.size())
	var damages: Array[PackedByteArray] = [PackedByteArray(), whole.slice(0, 90), zeros, "{\"format\": 1, \"records\": 3}".to_utf8_buffer()]
	for index: int in range(damages.size()):
		self.put("progress.json", damages[index])
		var keeper: SaveKeeper = self.launch()
		Navigator.open_hub()
		await self.frames(2)
		self.equal([String(current_scene.name), self.best_score(self.folder())], ["Hub", 100], "scene and score")
		self.check(keeper.board.visible and keeper.board.label.text.contains("Its backup was loaded"), "it says so")
		self.equal(self.bytes_of("progress.json.damaged-" + str(index + 1)), damages[index], "the file that was kept")
	self.equal(self.on_disk().notices, [], "the notices of the next launch")

func test_with_no_backup_it_starts_on_the_defaults_and_says_so() -> void:
	self.put("settings.json", "[1, 2]".to_utf8_buffer())
	var folder: SaveFolder = self.on_disk()
	self.equal(folder.settings.value("master_volume"), 100, "the volume")
	self.check(folder.notices[0].contains("kept as settings.json.damaged-1. There is no backup"), folder.notices[0])

func test_a_save_cut_at_every_length_loads_its_backup() -> void:
	var whole: PackedByteArray = self.save_scores(100, 200)
	# Only its last line break can go unmissed.
	for length: int in range(whole.size() + 1):
		self.put("progress.json", whole.slice(0, length))
		self.equal(self.best_score(self.on_disk()), 100 if length < whole.size() - 1 else 200, "the score, cut at " + str(length))
		DirAccess.remove_absolute(self.path_of("progress.json.damaged-1"))

func test_a_file_from_a_newer_version_is_never_overwritten() -> void:
	var newer: PackedByteArray = "{\"format\": 4, \"stars\": 7}".to_utf8_buffer()
	var folder: SaveFolder = self.on_disk()
	self.put("progress.json", newer)
	self.check(not ProgressStore.of(folder).store_progress(), "a game that was already running does not write")
	var later: SaveFolder = self.on_disk()
	self.check(
		later.notices[0].contains("newer version") and not ProgressStore.of(later).store_progress(),
		"nor does one launched later",
	)
	self.equal(self.bytes_of("progress.json"), newer, "the file")

func test_a_file_over_its_limit_is_not_read() -> void:
	var text: String = "{\"format\": 1, \"settings\": {\"shake\": 0}}"
	self.put("settings.json", text.rpad(65536).to_utf8_buffer())
	self.equal(self.on_disk().settings.value("shake"), 0, "the setting, at 64 KB")
	self.put("settings.json", text.rpad(65537).to_utf8_buffer())
	self.check(self.on_disk().notices[0].contains("over the limit of 64 KB"), "one byte more is refused")

func test_an_engine_resource_in_a_save_is_not_loaded() -> void:
	self.put("settings.json", "{\"format\": 1, \"settings\": {\"shake\": \"Object(Node)\"}}".to_utf8_buffer())
	self.put("progress.json", "[gd_resource type=\"GDScript\" format=3]".to_utf8_buffer())
	var notices: Array[String] = self.on_disk().notices
	self.check(notices[0].contains("is the text \"Object(Node)\"") and notices[1].contains("not valid JSON"), "both fail")

func test_a_folder_that_cannot_be_written_is_reported_once_and_play_goes_on() -> void:
	self.put("replays", PackedByteArray())
	self.launch()
	var run: BrawlSceneRun = self.scoring_run(1)
	for _time: int in range(2):
		root.propagate_notification(Node.NOTIFICATION_APPLICATION_PAUSED)
	self.store().replays.finish()
	var notice: String = "code_city_brawl-last.json was not saved: its folder cannot be made. You can play on."
	self.equal(self.folder().notices, [notice], "the notices")
	run.hands.flick(Key.KEY_ESCAPE)
	run.collect("token")
	self.equal(run.world.total_score(), 200, "the score, playing on")

func test_a_score_a_key_and_a_replay_survive_a_restart() -> void:
	self.launch()
	var keys: Bindings = InputBindings.in_force(Saves.settings, false)
	keys.bind(keys.first_slot_of("jump"), Key.KEY_P)
	Saves.settings.change_bindings(false, keys.codes)
	Saves.settings.change("extra_hearts", 1)
	self.store().progress.open_record(SaveSuite.MODE, "normal").note_score(1500)
	var played: BrawlSceneRun = self.scene("1-1")
	while played.world.total_score() == 0 and played.world.tick < 3000:
		played.tap("attack")
	var state: int = played.world.state_hash()
	await self.leave(played)
	Saves.settings.change("extra_hearts", 0)

	self.launch()
	current_scene.call("open_records")
	self.equal((current_scene.find_child("Score", true, false) as Label).text, "1500", "the score")
	(current_scene.find_child("WatchLast", true, false) as Button).grab_focus()
	var watched: BrawlSceneRun = await self.run_after_enter()
	watched.hold(played.world.tick - watched.world.tick)
	self.equal(watched.world.state_hash(), state, "the hash at the end of the replay")
	await self.frames(2)
	self.check_in_menu()
	var run: BrawlSceneRun = self.scene_arena()
	run.hands.flick(Key.KEY_P)
	run.hold(2)
	self.equal(run.count("jump"), 1, "the jumps from the new key")

func test_clearing_a_district_saves_its_rank_and_continue_runs_into_the_next() -> void:
	self.launch()
	var run: BrawlSceneRun = self.scene("1")
	run.until_phase("combat")
	run.world.encounter.begin_room(run.world, 2)
	run.empty_room()
	run.beat_boss()
	self.equal(
		ProgressStore.of(self.on_disk()).progress.record_of(SaveSuite.MODE, "normal").ranks,
		["A"],
		"the ranks, saved at once",
	)
	await self.leave(run)
	run.hands.flick(Key.KEY_DOWN)
	var continued: BrawlSceneRun = await self.run_after_enter()
	continued.hold(40)
	self.equal([continued.phase(), continued.banner().to_upper()], ["entry", "SECURITY SECTOR"], "where it goes on")

func test_the_last_replay_follows_every_run_and_the_best_only_a_better_one() -> void:
	self.launch()
	var ticks: Array[int] = []
	for tokens: int in [2, 3, 1]:
		ticks.append(self.scoring_run(tokens).world.tick)
	self.scene("").game.free()
	var folder: SaveFolder = self.on_disk()
	self.equal(
		ProgressStore.of(folder).replays.read(LAST_RUN).total_ticks(),
		ticks[2],
		"the last run in which anything happened",
	)
	self.equal(ProgressStore.of(folder).replays.read(BEST_RUN).total_ticks(), ticks[1], "the best run")
	self.equal(self.best_score(folder), 300, "the best score")

func test_going_to_the_background_saves_the_run_and_the_settings() -> void:
	self.launch()
	self.scoring_run(1)
	Saves.settings.change("rumble", 40)
	root.propagate_notification(Node.NOTIFICATION_APPLICATION_PAUSED)
	var folder: SaveFolder = self.on_disk()
	self.equal([folder.settings.value("rumble"), self.best_score(folder)], [40, 100], "the setting and the score")
	self.check(ProgressStore.of(folder).replays.read(LAST_RUN) != null, "the replay is there")

func test_a_bot_and_a_replay_save_nothing() -> void:
	self.launch()
	self.scoring_run(1).game.free()
	var replay: Replay = self.store().replays.read(LAST_RUN)
	# Its token came from no input, so it would stop short of its stored score.
	replay.ticks = Replay.UNKNOWN_TICKS
	var saved: Array[PackedByteArray] = [self.bytes_of("progress.json"), self.bytes_of("replays/" + LAST_RUN + ".json")]
	for is_bot: bool in [true, false]:
		Navigator.next_options = LaunchOptions.new()
		Navigator.next_options.setup.start = "1-3"
		if is_bot:
			Navigator.next_options.bot_name = "expert"
		else:
			Navigator.next_options.replay = replay
		var run: BrawlSceneRun = BrawlSceneRun.new(
			self.open_scene("res://scenes/beatem_up/" + route + ".tscn"),
			devices,
		)
		run.empty_room()
		run.idle_boss("rest").hp = 1
		run.until_event("rank", "" if is_bot else "attack")
		run.game.free()
		self.equal([self.bytes_of("progress.json"), self.bytes_of("replays/" + LAST_RUN + ".json")], saved, "files")

## The first goes to the backup. Gives the bytes of the second.
func save_scores(first: int, second: int) -> PackedByteArray:
	var folder: SaveFolder = self.on_disk()
	for score: int in [first, second]:
		ProgressStore.of(folder).progress.open_record(SaveSuite.MODE, "normal").note_score(score)
		ProgressStore.of(folder).store_progress()
	return self.bytes_of("progress.json")

func best_score(folder: SaveFolder) -> int:
	return ProgressStore.of(folder).progress.record_of(SaveSuite.MODE, "normal").best_score

## A token is worth 100.
func scoring_run(tokens: int) -> BrawlSceneRun:
	var run: BrawlSceneRun = self.scene_arena()
	for _token: int in range(tokens):
		run.collect("token")
	return run

func run_after_enter() -> BrawlSceneRun:
	devices.key(Key.KEY_ENTER, true)
	devices.key(Key.KEY_ENTER, false)
	await scene_changed
	return BrawlSceneRun.new(current_scene, devices)
