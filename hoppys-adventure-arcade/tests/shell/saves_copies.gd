# Generated from ts-src/tests/shell/saves_copies.ts. Edit that file, not this one. [8023bff4]

## Two copies of the game on one folder. `tests/saves/copies.slow.test.ts` has real processes.
extends SaveSuite

func test_a_copy_that_was_open_all_along_keeps_what_the_other_earned() -> void:
	var idle: SaveFolder = self.on_disk()
	var busy: SaveFolder = self.on_disk()
	var runner: GameRecord = ProgressStore.of(busy).progress.open_record("runner", "normal")
	runner.note_score(837)
	runner.figures.keep_highest("best_metres", 402)
	runner.figures.add("coins", 90)
	ProgressStore.of(busy).progress.open_record("platformer", "normal").clear_stage("clover_meadow", "A")
	ProgressStore.of(busy).store_progress()
	var weak: GameRecord = ProgressStore.of(idle).progress.open_record("runner", "normal")
	weak.note_score(84)
	weak.figures.keep_highest("best_metres", 40)
	weak.figures.add("coins", 6)
	# The second also replaces the backup.
	for _time: int in range(2):
		ProgressStore.of(idle).store_progress()
	var progress: Progress = ProgressStore.of(self.on_disk()).progress
	var kept: GameRecord = progress.record_of("runner", "normal")
	var figures: Array[int] = [kept.best_score, kept.figures.amount("best_metres"), kept.figures.amount("coins")]
	self.equal(figures, [837, 402, 96], "the score, the distance and the coins")
	self.equal(progress.record_of("platformer", "normal").rank_in("clover_meadow"), "A", "the level")

func test_each_copy_stores_only_the_settings_and_keys_that_it_changed() -> void:
	var first: SaveFolder = self.on_disk()
	var second: SaveFolder = self.on_disk()
	first.settings.change("master_volume", 40)
	self.bind(first, "jump", Key.KEY_P)
	first.store_settings()
	second.settings.change("shake", 0)
	self.bind(second, "attack", Key.KEY_O)
	second.store_settings()
	first.settings.change("flash", 10)
	first.store_settings()
	var settings: Settings = self.on_disk().settings
	self.equal(
		[settings.value("master_volume"), settings.value("shake"), settings.value("flash")],
		[40, 0, 10],
		"values",
	)
	var keys: Array[int] = [settings.keyboard.codes_of("jump")[0], settings.keyboard.codes_of("attack")[0]]
	self.equal(keys, [Key.KEY_P, Key.KEY_O], "the keys")

func test_the_lock_of_a_copy_that_was_killed_is_taken_over() -> void:
	var now_ms: int = int(Time.get_unix_time_from_system() * 1000.0)
	# One from just now, and one from a clock that has since been put back.
	for claimed_ms: int in [now_ms - 1900, now_ms + 3600000]:
		self.put("progress.json.lock-" + str(claimed_ms) + "-1-1", "{\"format\": 3, \"rec".to_utf8_buffer())
	var folder: SaveFolder = self.on_disk()
	ProgressStore.of(folder).progress.open_record("runner", "normal").note_score(84)
	self.check(ProgressStore.of(folder).store_progress() and folder.notices.is_empty(), "it saves")
	self.equal(DirAccess.get_files_at(self.path_of("")), PackedStringArray(["progress.json"]), "the files")

func test_a_copy_that_stalls_until_its_lock_is_taken_over_merges_again() -> void:
	var reader: ProgressReader = ProgressReader.new()
	var stalled: SaveFile = SaveFile.new(self.path_of("progress.json"), reader, 64)
	var callback: Callable = func(has_stored: bool) -> String:
		if not has_stored:
			self.take_over_and_save()
		var progress: Progress = reader.progress if has_stored else Progress.new()
		progress.open_record("runner", "easy").note_score(10)
		return ProgressWriter.progress_text(progress)
	var is_stored: bool = stalled.update(callback)
	var kept: Progress = ProgressStore.of(self.on_disk()).progress
	var scores: Array[int] = [kept.record_of("runner", "easy").best_score, kept.record_of("runner", "hard").best_score]
	self.equal([is_stored, scores], [true, [10, 20] as Array[int]], "both records")

## As another copy does once the lease has run out.
func take_over_and_save() -> void:
	for claim: String in DirAccess.get_files_at(self.path_of("")):
		DirAccess.remove_absolute(self.path_of(claim))
	var other: SaveFolder = self.on_disk()
	ProgressStore.of(other).progress.open_record("runner", "hard").note_score(20)
	ProgressStore.of(other).store_progress()

func bind(folder: SaveFolder, action: String, key: int) -> void:
	var keys: Bindings = InputBindings.in_force(folder.settings, false)
	keys.bind(keys.first_slot_of(action), key)
	folder.settings.change_bindings(false, keys.codes)
