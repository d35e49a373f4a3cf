# Generated from ts-src/shell/saves/replay_scoring.ts. Edit that file, not this one. [ff8c1bfc]

## Plays a replay that holds no score, with no scene, to find it. A long one takes many seconds.
@tool
extends BackgroundJob
class_name ReplayScoring

## When to give up, by `Time.get_ticks_msec`, or 0. The main thread may set it at any moment.
var deadline_ms: int = 0
var run: RecordedRun

## On the main thread, because a game's rules may load scenes.
func _init(replay: Replay, routes: Routes) -> void:
	run = RecordedRun.new(Manifests.start_rules(routes.named(replay.setup.mode), replay.setup), replay.setup)
	run.play_back(replay)

func work() -> void:
	while not run.is_over() and (deadline_ms == 0 or Time.get_ticks_msec() < deadline_ms):
		run.step(run.bot_frames())
