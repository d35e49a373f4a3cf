# Generated from ts-src/tests/shell/saves_records.ts. Edit that file, not this one. [ca9f7fcd]

## Which record a run counts towards, and which run the best replay is.
extends SaveSuite

const BEST_RUN: String = "code_city_brawl-best-normal"

func test_company_extra_hearts_and_a_slower_game_each_have_a_record_of_their_own() -> void:
	self.launch()
	self.score_and_leave(self.scene_arena(), 1)
	var joined: BrawlSceneRun = self.scene_arena()
	joined.hands.flick(Key.KEY_BACKSPACE)
	self.score_and_leave(joined, 2)
	Saves.settings.change("extra_hearts", 2)
	self.score_and_leave(self.scene_arena(), 3)
	Saves.settings.change("extra_hearts", 0)
	var slowed: BrawlSceneRun = self.scene_arena()
	Saves.settings.change("game_speed", 70)
	slowed.hold(1)
	Saves.settings.change("game_speed", 100)
	self.score_and_leave(slowed, 4)

	self.launch()
	Navigator.open_menu(SaveSuite.MODE)
	await scene_changed
	current_scene.call("open_records")
	var choice: ChoiceButton = current_scene.find_child("Kind", true, false)
	var shown: Array[String] = []
	var replay_scores: Array[int] = []
	choice.grab_focus()
	for record: GameRecord in self.store().progress.records_of(SaveSuite.MODE, "normal", "campaign"):
		shown.append((self.text_of("ScoreTitle") + " " + self.text_of("Score")).trim_prefix("Best score: Normal, "))
		var value: ReplayStore = self.store().replays
		replay_scores.append(value.read(self.store().replays.find_best(record)).score)
		await self.tap_key(Key.KEY_RIGHT)
	self.equal(shown, ["Solo 100", "2 players 200", "Solo, +2 hearts 300", "Solo, 70% speed 400"], "the records")
	self.equal(replay_scores, [100, 200, 300, 400], "their replays")

func test_another_try_at_survival_is_a_run_of_its_own() -> void:
	self.launch()
	var first: BrawlSceneRun = self.scene("1", "survival")
	Saves.settings.change("game_speed", 70)
	first.until_phase("game_over")
	Saves.settings.change("game_speed", 100)
	first.hold(40)
	await self.frames()
	first.hands.flick(Key.KEY_ENTER)
	var second: BrawlSceneRun = BrawlSceneRun.new(first.game, devices)
	second.fight_until(func() -> bool: return second.world.total_score() > 0)
	self.check(not second.game.results.visible, "the menu has gone")
	var end: Array[int] = [second.world.tick, second.world.state_hash()]
	second.game.free()
	var watched: Simulation = self.play_out(
		ProgressStore.of(self.on_disk()).replays.read("code_city_brawl-survival-best-normal"),
	).simulation
	self.equal([watched.tick, watched.state_hash()], end, "how the best replay at full speed ends")

func test_the_results_name_a_kind_of_run_that_is_not_the_plain_one() -> void:
	self.launch()
	var game: GameScene = self.open_scene("res://scenes/runner/runner.tscn")
	game.set_physics_process(false)
	Saves.settings.change("game_speed", 80)
	while not game.results.visible:
		game.step()
	self.equal(game.results.kind_label.text, "Solo, 80% speed", "the kind")
	var kind: RunKind = RunKind.new()
	kind.game_speed = 80
	var progress: Progress = ProgressStore.of(self.on_disk()).progress
	self.check(progress.record_of("runner", "normal").is_blank(), "the plain record has nothing")
	self.check(
		progress.record_of("runner", "normal", "campaign", kind).figures.amount("best_metres") > 0,
		"its own has",
	)

func test_the_runners_coins_are_one_bank_and_a_game_with_no_hearts_has_no_such_assist() -> void:
	self.launch()
	self.store().progress.open_record("runner", "normal").figures.add("coins", 96)
	Saves.settings.change("extra_hearts", 2)
	var menu: Node = self.open_scene("res://scenes/runner/menu.tscn")
	self.equal((menu.get_node("%Bests") as Label).text, "Best 0 m · 96 coins\nSolo, +2 hearts", "the Runner's menu")
	self.equal(Navigator.take_options("candy_survival").setup.extra_hearts, 0, "Candy Survival's extra hearts")

func test_a_best_replay_outlasts_weak_runs_whatever_the_progress_holds() -> void:
	self.launch()
	self.score_and_leave(self.scene_arena(), 3)
	self.on_disk()
	var best: PackedByteArray = self.bytes_of("replays/" + BEST_RUN + ".json")
	for progress: String in ["damaged", "{\"format\": 99}"]:
		for file_name: String in ["progress.json", "progress.json.bak"]:
			self.put(file_name, progress.to_utf8_buffer())
		self.launch()
		for tokens: int in [1, 2]:
			self.score_and_leave(self.scene_arena(), tokens)
		self.on_disk()
		self.equal(self.bytes_of("replays/" + BEST_RUN + ".json"), best, "the replay, beside " + progress)

func test_the_best_replay_goes_on_through_a_retry() -> void:
	self.launch()
	var run: BrawlSceneRun = self.scene("1-1")
	run.until_phase("game_over")
	run.hold(40)
	await self.frames()
	run.hands.flick(Key.KEY_ENTER)
	run.until_phase("combat")
	run.fight_until(func() -> bool: return run.world.total_score() >= 300)
	var end: Array[int] = [run.world.tick, run.world.total_score(), run.world.state_hash()]
	run.game.free()
	var folder: SaveFolder = self.on_disk()
	var replay: Replay = ProgressStore.of(folder).replays.read(BEST_RUN)
	var watched: Simulation = self.play_out(replay).simulation
	self.equal([watched.tick, watched.total_score(), watched.state_hash()], end, "how the replay ends")
	self.equal(
		ProgressStore.of(folder).progress.record_of(SaveSuite.MODE, "normal").best_score,
		replay.score,
		"the best score",
	)

func test_a_replay_that_the_game_no_longer_matches_stops_says_so_and_is_kept() -> void:
	self.launch()
	var played: BrawlSceneRun = self.scene("1-1")
	played.fight_until(func() -> bool: return played.world.tick >= 700)
	var score: int = played.world.total_score()
	played.game.free()
	var replay: Replay = ProgressStore.of(self.on_disk()).replays.read(BEST_RUN)
	Navigator.next_options.setup.difficulty = "hard"
	Navigator.watch(replay)
	await scene_changed
	var watched: BrawlSceneRun = BrawlSceneRun.new(current_scene, devices)
	# As if a maker had moved the start.
	watched.hero.x += 200.0
	self.folder().notices.clear()
	watched.hold(600 - watched.world.tick)
	var notice: String = "The game has changed since this replay, so it stops at 0:10. It was left with " + str(score) + " points, after 0:11."
	self.equal(self.folder().notices, [notice], "the notice")
	await self.frames(2)
	self.check_in_menu()
	self.equal(Navigator.next_options.setup.difficulty, "hard", "the menu's own difficulty")
	self.equal(ProgressStore.of(self.on_disk()).replays.read(BEST_RUN).score, score, "the file")

func test_a_saved_replay_that_the_game_cannot_play_now_is_not_called_damaged() -> void:
	var text: String = "{\"format\": 1, \"mode\": \"platformer\", \"levels\": [\"0_try\", \"1_clover_meadow\"], \"inputs\": [[]]}"
	DirAccess.make_dir_absolute(self.path_of("replays"))
	self.put("replays/platformer-last.json", text.to_utf8_buffer())
	var folder: SaveFolder = self.on_disk()
	self.check(ProgressStore.of(folder).replays.read("platformer-last") == null, "it is refused")
	self.check(folder.notices[0].contains("it starts in \"0_try\", which Platformer does not have"), folder.notices[0])
	self.equal(self.bytes_of("replays/platformer-last.json"), text.to_utf8_buffer(), "the file")

func test_the_tick_that_ends_a_run_leaves_its_replay_to_a_worker() -> void:
	self.launch()
	var run: BrawlSceneRun = self.scene_arena()
	run.collect("token")
	run.fall()
	run.until_phase("game_over")
	self.check(not self.store().replays.writes.is_idle(), "the job has not been waited for")
	self.equal(
		ProgressStore.of(self.on_disk()).replays.read(BEST_RUN).result,
		"defeat",
		"what it writes",
	)

## A token is worth 100.
func score_and_leave(run: BrawlSceneRun, tokens: int) -> void:
	for _token: int in range(tokens):
		run.collect("token")
	run.game.free()
	Navigator.next_options = LaunchOptions.new()

func play_out(replay: Replay) -> RecordedRun:
	var run: RecordedRun = RecordedRun.new(BrawlDrawnMatch.new(replay.setup), replay.setup)
	run.play_back(replay)
	while not run.is_over():
		run.step(run.bot_frames())
	return run

func text_of(label: String) -> String:
	return (current_scene.find_child(label, true, false) as Label).text
