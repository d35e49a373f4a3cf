# Generated from ts-src/studio/bench/longest_frame.ts. Edit that file, not this one. [2f171833]

## Times each frame of the campaign that the game arguments ask for, from its first page to its results, and gives those
## over a millisecond by their tick. A bot holds a person's buttons between frames, so that the run is recorded and
## saved as a person's is. It needs `--fixed-fps 60`.
extends BenchGameProbe

const RESULT_TICKS: int = 240
const SHORTEST_MS: float = 1.0

func measure() -> Dictionary:
	await process_frame
	root.size = Vector2i(1280, 720)
	self.open_main_scene()
	while not current_scene is BrawlGame:
		await process_frame
	var game: BrawlGame = current_scene
	var bot: Bot = BrawlBots.make(game.world, "expert", 0, game.session.options.setup.run_seed)
	var times: Dictionary = {}
	var result_ticks: int = 0
	while result_ticks < RESULT_TICKS:
		if game.world.result() == "unfinished":
			var value: ButtonLatch = game.session.seating.seats[0].latch
			value.held = bot.next_frame()
		else:
			result_ticks += 1
		self.pace_loads(game.art.loader)
		var was_black: bool = is_black(game)
		var started: int = Time.get_ticks_usec()
		await process_frame
		var milliseconds: float = (Time.get_ticks_usec() - started) / 1000.0
		var is_seen: bool = not was_black and not is_black(game)
		if is_seen and milliseconds > SHORTEST_MS:
			times[str(game.world.tick)] = milliseconds
	if game.world.result() != "victory":
		push_error("The run was lost, so it is not a whole campaign.")
	return times

static func is_black(game: BrawlGame) -> bool:
	var cover: ColorRect = game.story.dip if game.story.visible else game.cinema.veil
	return cover.is_visible_in_tree() and cover.color.a * cover.modulate.a > 0.9
