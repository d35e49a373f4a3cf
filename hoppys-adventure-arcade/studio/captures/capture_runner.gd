# Generated from ts-src/studio/captures/capture_runner.ts. Edit that file, not this one. [49edd750]

## Stills of the Runner, from the expert bot's run.
extends ModeSuite

const LONGEST_TICKS: int = 9000

func route() -> String:
	return "runner"

func test_biomes() -> void:
	RenderingServer.render_loop_enabled = false
	var run: ModeRun = self.scene()
	physics_interpolation = false
	var game: RunnerGame = run.game
	var world: RunnerWorld = game.world
	var bot: Bot = self.bot_for(run)
	await self.shoot(run, bot, "meadow", func() -> bool: return world.metres() > 200 and self.is_mid_leap(world))
	await self.shoot(run, bot, "gate", func() -> bool: return world.body.x > RunnerBiomes.LENGTH_PX - 120.0)
	await self.shoot(run, bot, "canyon", func() -> bool: return world.metres() > 620 and self.is_ducking(world))
	await self.shoot(run, bot, "hollow", func() -> bool: return world.metres() > 1050 and self.is_mid_leap(world))

func test_rocket_and_results() -> void:
	RenderingServer.render_loop_enabled = false
	var run: ModeRun = self.scene()
	physics_interpolation = false
	var game: RunnerGame = run.game
	await self.shoot(run, self.bot_for(run), "rocket", func() -> bool: return game.world.rocket_ticks == 150)
	await self.shoot(run, self.bot_for(run), "ledges", func() -> bool: return game.world.body.is_grounded and game.world.body.y > 0.0)
	while not game.results.is_listening():
		run.step(0)
	await self.draw_screenshot("runner/results")

func test_menu() -> void:
	Navigator.open_menu("runner")
	await self.frames(3)
	await self.draw_screenshot("runner/menu")

func is_mid_leap(world: RunnerWorld) -> bool:
	var x: float = world.body.x
	var ahead: Array[RunnerPiece] = world.track.pieces.filter(func(piece: RunnerPiece) -> bool: return piece.x > x and piece.x < x + 950.0)
	return world.body.speed_y > 8.0 and world.body.y > 100.0 and world.invulnerable_ticks == 0 and ahead.size() >= 2

func is_ducking(world: RunnerWorld) -> bool:
	return world.body.is_sliding() and world.track.hazard_at(world.body.x + 50.0, 0.0, 100.0) != null

func shoot(run: ModeRun, bot: Bot, name: String, is_ready: Callable) -> void:
	while not is_ready.call() and not run.is_over() and run.simulation.tick < LONGEST_TICKS:
		run.play(bot, 1)
	if self.check(is_ready.call(), "the run has a moment for " + name):
		await self.draw_screenshot("runner/" + name)
