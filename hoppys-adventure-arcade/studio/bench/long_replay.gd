# Generated from ts-src/studio/bench/long_replay.ts. Edit that file, not this one. [76c3c72e]

## Reads the brawler replay that `--replay` names, and plays it with no scene.
extends BenchProbe

func measure() -> Dictionary:
	var routes: Routes = Manifests.load_routes()
	var bytes_before: int = OS.get_static_memory_usage()
	var started: int = Time.get_ticks_usec()
	var options: LaunchOptions = CommandLine.read(OS.get_cmdline_user_args(), routes).options
	var run: RecordedRun = RecordedRun.new(BrawlDrawnMatch.new(options.setup), options.setup)
	run.play_back(options.replay)
	while not run.is_over():
		run.step(run.bot_frames())
	return {
		"ticks": float(run.simulation.tick),
		"milliseconds": (Time.get_ticks_usec() - started) / 1000.0,
		"kilobytes": (OS.get_static_memory_usage() - bytes_before) / 1024.0,
	}
