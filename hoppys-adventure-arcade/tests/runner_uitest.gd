# Generated from ts-src/tests/runner_uitest.ts. Edit that file, not this one. [b03fb0b4]

extends ModeUitest

func route() -> String:
	return "runner"

func test_a_press_shows_and_sounds_on_the_next_tick() -> void:
	var run: ModeRun = self.scene()
	var game: RunnerGame = run.game
	run.hold(1, Buttons.DOWN)
	self.equal([str(game.stage.hero.sprite.animation), game.sound.effects.count("slide")], ["slide", 1], "a slide")
	run.hold(1, Buttons.JUMP)
	self.equal([str(game.stage.hero.sprite.animation), game.sound.effects.count("jump")], ["jump", 1], "a jump")

func test_anywhere_on_the_right_jumps_and_anywhere_on_the_left_slides() -> void:
	var run: ModeRun = self.scene()
	await self.frames()
	for x: float in [700.0, 100.0, 700.0]:
		devices.finger(0, Vector2(x, 330.0), true)
		devices.finger(0, Vector2(x, 330.0), false)
		run.hold(2)
	self.equal([run.count("slide"), run.count("jump")], [1, 1], "the moves, of which the first touch makes none")

func test_the_first_obstacles_are_prompted_with_their_keys() -> void:
	var run: ModeRun = self.scene()
	var hud: RunnerHud = (run.game as RunnerGame).hud
	run.hold(100)
	self.equal([hud.prompt.visible, hud.prompt_key.text], [true, "Space"], "the first prompt")
	run.hold(120)
	self.equal([hud.prompt.visible, hud.prompt_key.text], [true, "S"], "the second")

func test_the_hud_shows_the_distance_the_coins_and_a_lost_heart() -> void:
	var run: ModeRun = self.scene()
	var game: RunnerGame = run.game
	run.play(game.make_bot("expert", 0, 1), 900)
	while run.count("hurt") == 0 and not run.is_over():
		run.hold(1)
	var world: RunnerWorld = game.world
	self.check(world.coins > world.full_hearts and world.metres() > world.coins, "the figures differ")
	self.equal([game.hud.distance.text, game.hud.coins.text], [str(world.metres()) + " m", str(world.coins)], "the figures")
	self.equal([game.hud.hearts.count, game.hud.hearts.total], [1, 2], "the hearts")

func test_each_gate_brings_the_next_biome_and_its_name() -> void:
	var run: ModeRun = self.scene()
	var game: RunnerGame = run.game
	for gate: int in range(1, RunnerBiomes.ALL.size() + 1):
		var seen: Array[String] = []
		game.world.track = RunnerTrack.new()
		game.world.body.x = gate * 25000.0 - 20.0
		game.world.layer.cursor = game.world.body.x + 5000.0
		run.hold(5)
		for biome: Node in game.stage.biomes.get_children():
			if (biome as Node2D).visible:
				seen.append(biome.name + ": " + game.hud.banner.text)
		var expected: Dictionary = RunnerBiomes.ALL[gate % RunnerBiomes.ALL.size()]
		self.equal(seen, [(expected.name as String).capitalize() + ": " + str(expected.title)], "the biome after gate " + str(gate))

func test_bests_and_coins_are_saved_once_and_a_replay_earns_none() -> void:
	var scratch: DirAccess = DirAccess.create_temp("hoppy runner")
	var keeper: SaveKeeper = SaveKeeper.new(scratch.get_current_dir())
	root.add_child(keeper)
	var run: ModeRun = self.scene_at_results()
	var game: RunnerGame = run.game
	var metres: int = game.world.metres()
	var coins: int = game.world.coins
	self.check(coins > 0 and game.results.lines[0].best_mark.visible, "the first run has coins, and is a new best")
	self.check_saved(scratch, metres, coins, "after one run")

	self.play_again(run)
	self.equal(game.hud.best.text, "Best " + str(metres) + " m", "the best on show")
	self.reach_end(run)
	run.hold(game.result_delay_ticks)
	self.check(not game.results.lines[0].best_mark.visible, "a tie is no new best")
	self.check_saved(scratch, metres, 2 * coins, "after two")

	self.play_again(run)
	run.hold(140)
	var coins_in_all: int = 2 * coins + game.world.coins
	# Quitting may close the saves before the game.
	Saves.folder = null
	self.close_scene()
	Saves.folder = keeper.folder
	self.check(coins_in_all > 2 * coins, "the third run has coins too")
	self.check_saved(scratch, metres, coins_in_all, "after leaving a third")

	var value: ReplayStore = ProgressStore.of(keeper.folder).replays
	Navigator.watch(value.read(ReplayFiles.best_run("runner", "normal")))
	await self.frames(2)
	var watched: RunnerGame = current_scene
	watched.set_physics_process(false)
	while watched.world.hearts > 0 and watched.world.tick < 1000:
		watched.step()
	self.equal(watched.world.metres(), metres, "the replay's distance")
	await self.frames(3)
	self.check_saved(scratch, metres, coins_in_all, "after watching the replay")
	keeper.free()

func test_the_menu_starts_a_run_on_hard_and_opens_the_records() -> void:
	Navigator.open_menu("runner")
	await self.frames(2)
	for key: int in [Key.KEY_DOWN, Key.KEY_RIGHT, Key.KEY_DOWN, Key.KEY_ENTER]:
		await self.tap_key(key)
	self.check(Overlay.current is RecordsScreen, "the records are up")
	for key: int in [Key.KEY_ESCAPE, Key.KEY_UP, Key.KEY_UP, Key.KEY_ENTER]:
		await self.tap_key(key)
	await self.frames(2)
	self.equal((current_scene as RunnerGame).world.full_hearts, 1, "the hearts on Hard")

func test_the_menu_drops_choices_that_were_made_for_another_game() -> void:
	Navigator.next_options.setup.players = 3
	Navigator.next_options.setup.variant = "survival"
	Navigator.open_menu("runner")
	await self.frames(2)
	await self.tap_key(Key.KEY_ENTER)
	await self.frames(2)
	var setup: RunSetup = (current_scene as RunnerGame).session.options.setup
	self.equal([setup.players, setup.variant], [1, "campaign"], "the players and the variant")

func play_again(run: ModeRun) -> void:
	run.hold(ResultScreen.GUARD_TICKS)
	run.hands.flick(Key.KEY_SPACE)
	run.hold(1)
	self.equal([float(run.simulation.tick), (run.game as RunnerGame).world.body.y], [1.0, 0.0], "the new run, after Space")

func check_saved(scratch: DirAccess, metres: int, coins: int, moment: String) -> void:
	var figures: Figures = ProgressStore.of(SaveFolder.new(scratch.get_current_dir())).progress.record_of(
		"runner",
		"normal",
	).figures
	self.equal([figures.amount("best_metres"), figures.amount("coins")], [metres, coins], "the file " + moment)
