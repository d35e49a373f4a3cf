# Generated from ts-src/studio/bench/replay_file.ts. Edit that file, not this one. [be6f1d2e]

## Loads the replay that `--replay` names, and saves it twice, so that the second time replaces an older one.
extends BenchProbe

func measure() -> Dictionary:
	var routes: Routes = Manifests.load_routes()
	var scratch: DirAccess = DirAccess.create_temp("hoppy bench")
	var shelf: ReplayStore = ProgressStore.of(SaveFolder.new(scratch.get_current_dir())).replays
	shelf.is_polled = true
	var bytes_before: int = OS.get_static_memory_usage()
	var started: int = Time.get_ticks_usec()
	var replay: Replay = CommandLine.read(OS.get_cmdline_user_args(), routes).options.replay
	var held_up_usec: int = 0
	for _save: int in range(2):
		var asked: int = Time.get_ticks_usec()
		shelf.keep(replay)
		held_up_usec = maxi(held_up_usec, Time.get_ticks_usec() - asked)
		shelf.finish()
	return {
		"ticks": float(replay.total_ticks()),
		"milliseconds": (Time.get_ticks_usec() - started) / 1000.0,
		"kilobytes": (OS.get_static_memory_peak_usage() - bytes_before) / 1024.0,
		"held_up_milliseconds": held_up_usec / 1000.0,
	}
