# Generated from ts-src/tests/platformer_uitest.ts. Edit that file, not this one. [f24c38aa]

extends ModeUitest

const MOST_FALLS: int = 10

func route() -> String:
	return "platformer"

## The menus list every level in the folder, so a maker's own levels follow the shipped ones here.
func setup_for(run_seed: int, start: String) -> RunSetup:
	var setup: RunSetup = super.setup_for(run_seed, start)
	setup.levels = self.manifest().levels.by_number()
	return setup

## Drops Hoppy below the level until no life is left.
func reach_end(run: ModeRun) -> void:
	for _fall: int in range(MOST_FALLS):
		if run.is_over():
			return
		var course: PlatformerCourse = self.game_of(run).world.course
		course.hero.place(course.hero.x, course.level.tiles.bottom() + 200.0)
		run.hold(57)

func test_the_hud_and_the_sounds_follow_a_coin_and_a_hit() -> void:
	var run: ModeRun = self.scene()
	var game: PlatformerGame = self.game_of(run)
	while run.count("coin") == 0:
		run.step(Buttons.RIGHT)
	self.equal(
		[game.hud.score.text, game.hud.coins.text, game.hud.title.text],
		["00010", "1", "Clover Meadow"],
		"the HUD",
	)
	self.equal([game.sound.effects.count("coin"), game.sound.music.track], [1, "meadow_march"], "the sounds")

	game.world.course.hero.place(2500.0, 576.0)
	while run.count("hurt") == 0 and run.simulation.tick < 900:
		run.step(0)
	self.equal([game.hud.hearts.count, game.hud.lives.text], [2, "5"], "the hearts and the lives")
	self.check(game.stage.camera.shake > 0.0, "the camera shakes")
	var opacities: Array[float] = []
	for _tick: int in range(20):
		run.step(Buttons.LEFT)
		if not JsArray.includes(opacities, game.stage.hero.modulate.a):
			opacities.append(game.stage.hero.modulate.a)
	self.equal(opacities.size(), 2, "the opacities that he blinks between")

func test_the_camera_looks_ahead_and_stays_inside_the_level() -> void:
	var run: ModeRun = self.scene()
	var game: PlatformerGame = self.game_of(run)
	var course: PlatformerCourse = game.world.course
	run.hold(40, Buttons.LEFT)
	self.equal(game.stage.camera.position, Vector2(640.0, 344.0), "the camera at the left wall")
	run.hold(200, Buttons.RIGHT)
	self.check(game.stage.camera.position.x > course.hero.x + 120.0, "the camera is ahead of him")
	course.hero.place(course.level.tiles.right() - 40.0, 576.0)
	run.hold(2)
	self.equal(game.stage.camera.position.x, course.level.tiles.right() - 640.0, "the camera at the right wall")

func test_a_retry_starts_the_level_that_was_lost() -> void:
	var run: ModeRun = self.scene(1, "3")
	self.finish_level(run, 0)
	run.hold(270)
	self.reach_end(run)
	run.hold(run.game.result_delay_ticks + ResultScreen.GUARD_TICKS)
	await self.frames()
	run.hands.click(run.game.results.retry_button)
	run.hold(1)
	var game: PlatformerGame = self.game_of(run)
	self.equal(
		[game.hud.title.text, game.hud.lives.text, game.sound.music.track],
		["The Cellars", "5", "goblin_keep"],
		"the new run",
	)

func test_a_best_time_is_kept_only_when_beaten_and_shows_in_the_records() -> void:
	var scratch: DirAccess = DirAccess.create_temp("hoppy saves")
	var keeper: SaveKeeper = SaveKeeper.new(scratch.get_current_dir())
	root.add_child(keeper)
	var notes: Array[String] = []
	for wait_ticks: int in [119, 179, 59]:
		var run: ModeRun = self.scene()
		self.finish_level(run, wait_ticks)
		notes.append(self.game_of(run).hud.card.best.text)
	self.equal(notes, ["NEW BEST", "Best 0:02.00", "NEW BEST"], "the notes on the card")
	var on_disk: SaveFolder = SaveFolder.new(scratch.get_current_dir())
	self.equal(
		ProgressStore.of(on_disk).progress.record_of("platformer", "normal").figures.amount("level_clover_meadow_ticks"),
		60,
		"the saved time",
	)

	self.close_scene()
	var menu: Node = self.open_scene(self.manifest().menu_path)
	self.equal((menu.get_node("%Continue") as Button).text, "Continue: Level 2", "the menu")
	await self.frames()
	devices.click((menu.get_node("%Records") as Control).get_global_rect().get_center())
	await self.frames()
	var times: Array[Node] = root.find_children("Time", "Label", true, false)
	self.equal(
		[(times[0] as Label).text, (times[1] as Label).text],
		["0:01.00", "-:--.--"],
		"the times in the records",
	)
	self.close_scene()
	keeper.free()

func test_clearing_the_last_level_alone_unlocks_no_other() -> void:
	var scratch: DirAccess = DirAccess.create_temp("hoppy saves")
	var keeper: SaveKeeper = SaveKeeper.new(scratch.get_current_dir())
	root.add_child(keeper)
	var level_count: int = self.manifest().levels.files.size()
	self.finish_level(self.scene(1, str(level_count)), 10)
	self.close_scene()
	var menu: Node = self.open_scene(self.manifest().menu_path)
	self.check(not (menu.get_node("%Continue") as Button).visible, "there is nothing to continue")
	menu.call("open_records")
	await self.frames()
	var locked: Array[bool] = []
	for card: Node in root.find_children("Stage?", "Button", true, false):
		locked.append((card as Button).disabled)
	var expected: Array[bool] = Array(range(level_count).map(func(index: int) -> bool: return index > 0 and index < level_count - 1), TYPE_BOOL, &"", null)
	self.equal(locked, expected, "the locked levels")
	self.close_scene()
	keeper.free()

func test_a_run_through_other_levels_has_a_best_time_of_its_own() -> void:
	var levels: LevelList = self.manifest().levels
	levels.files = levels.numbered
	var whole: String = PlatformerRecords.best_run_figure(levels)
	levels.files = levels.files.slice(0, 1)
	self.equal(
		[whole, PlatformerRecords.best_run_figure(levels)],
		["run_ticks", "run_ticks clover_meadow"],
		"the figures",
	)

func game_of(run: ModeRun) -> PlatformerGame:
	return run.game

func finish_level(run: ModeRun, wait_ticks: int) -> void:
	run.hold(wait_ticks)
	var course: PlatformerCourse = self.game_of(run).world.course
	var flag: PlatformerThing = course.level.things[course.level.goal_index]
	course.hero.place(flag.x, flag.y)
	run.hold(1)
