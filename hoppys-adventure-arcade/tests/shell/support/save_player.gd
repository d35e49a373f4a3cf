# Generated from ts-src/tests/shell/support/save_player.ts. Edit that file, not this one. [2bd720cb]

## A game process for `tests/` to watch and to kill. It launches on the game arguments as usual, and a bot then plays by
## key events, so that its runs count as a person's. `HOPPY_BOT` names the bot. It plays `HOPPY_RUNS` runs, and leaves the
## last one after `HOPPY_TICKS`. Each run that ends is printed as one line of JSON.
extends TestDriver

const TICKS_PER_FRAME: int = 60

func _initialize() -> void:
	self.change_scene_to_file(ProjectSettings.get_setting("application/run/main_scene"))
	while not current_scene is GameScene:
		await scene_changed
	var game: GameScene = current_scene
	game.set_physics_process(false)
	for runs_left: int in range(self.setting("runs", "1").to_int() - 1, -1, -1):
		await self.play(game, self.setting("ticks", "100000").to_int() if runs_left == 0 else 100000)
		if runs_left > 0:
			game.restart()
	Navigator.quit(0)

func play(game: GameScene, last_tick: int) -> void:
	var simulation: Simulation = game.simulation
	var setup: RunSetup = game.session.options.setup
	var mode: String = Manifests.load_routes().named(game.route).rules_path.get_slice("/", 3)
	var bots: GDScript = load("res://modes/" + mode + "/bot/bots.gd")
	var bot: Bot = bots.call("make", simulation, self.setting("bot", "expert"), 0, setup.run_seed)
	var hands: BrawlTestHands = BrawlTestHands.new(devices)
	while simulation.result() == "unfinished" and simulation.tick < last_tick:
		hands.hold(bot.next_frame())
		game.step()
		if simulation.result() != "unfinished":
			self.report(game)
		if simulation.tick % TICKS_PER_FRAME == 0:
			await process_frame
	hands.hold(0)

func report(game: GameScene) -> void:
	var simulation: Simulation = game.simulation
	var coins: Variant = simulation.get("coins")
	var figures: Dictionary = {"score": simulation.total_score(), "coins": coins if coins is int else 0}
	# Unlike stdout, stderr is never held back in a buffer.
	printerr("finished " + JSON.stringify(figures))
