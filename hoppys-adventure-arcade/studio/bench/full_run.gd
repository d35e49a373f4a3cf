# Generated from ts-src/studio/bench/full_run.ts. Edit that file, not this one. [1943d2df]

## Watches the run that the game arguments ask for, in a window, from the first scene to its result.
extends BenchProbe

const SPY_PATH: String = "res://tests/support/load_spy.gd"
## A software renderer would take too long to draw every tick of a whole campaign.
const TICKS_PER_FRAME: int = 12

func measure() -> Dictionary:
	self.change_scene_to_file(ProjectSettings.get_setting("application/run/main_scene"))
	while not current_scene is BrawlGame:
		await process_frame
	var game: BrawlGame = current_scene
	game.set_physics_process(false)
	var paths: Array[String] = []
	var spy: ResourceFormatLoader = (load(SPY_PATH) as Script).call("new")
	spy.set("paths", paths)
	ResourceLoader.add_resource_format_loader(spy, true)
	var draw_calls: Array[int] = []
	var loads: int = 0
	while game.world.result() == "unfinished":
		paths.clear()
		for _tick: int in range(TICKS_PER_FRAME):
			game.step()
		await RenderingServer.frame_post_draw
		if not game.world.flow.is_fighting():
			continue
		loads += paths.size()
		draw_calls.append(RenderingServer.get_rendering_info(RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME))
	ResourceLoader.remove_resource_format_loader(spy)
	if game.world.result() != "victory":
		push_error("The run was lost, so it is not a full one.")
	JsArray.sort(draw_calls, func(first: int, second: int) -> int: return first - second)
	return {
		"loads": float(loads),
		"usual_draw_calls": float(draw_calls[draw_calls.size() >> 1]),
		"most_draw_calls": float(draw_calls.back()),
		"megabytes": self.peak_megabytes(),
	}
