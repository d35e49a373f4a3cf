# Generated from ts-src/shell/saves/replay_save.ts. Edit that file, not this one. [cc2b3bcd]

## Stores a run as the last one, and as the best of its kind if it beats the replay that is there.
extends BackgroundJob
class_name ReplaySave

## On the main thread, with what the player should be told.
signal concluded(notices: Array[String])

var last_name: String
var best_name: String
## How long this run was when it was stored before, or 0.
var earlier_ticks: int = 0
## What a best replay that holds no score is known to be worth at least.
var old_score: int = 0

var files: ReplayFiles
var replay: Replay
var plain_name: String
var text: String = ""
var notices: Array[String] = []
## A best replay that holds no score, and so has to be played before it may be replaced.
var old_best: Replay = null
var old_run: RecordedRun = null

func _init(files: ReplayFiles, replay: Replay) -> void:
	var setup: RunSetup = replay.setup
	self.files = files
	self.replay = replay
	last_name = ReplayFiles.last_run(setup.mode, setup.variant)
	plain_name = ReplayFiles.best_run(setup.mode, setup.difficulty, setup.variant)
	best_name = plain_name + RunKind.of_replay(replay).suffix()

func work() -> void:
	var old_run: RecordedRun = self.old_run
	if old_run == null:
		text = ReplayWriter.to_text(replay)
		if not self.store(last_name, false):
			return
		files.sort_by_kind(plain_name)
	else:
		while not old_run.is_over():
			old_run.step(old_run.bot_frames())
		old_score = maxi(old_score, old_run.recording.score)
	self.store(best_name, true)

func conclude() -> bool:
	if old_best == null or self.old_run != null:
		concluded.emit(notices)
		return true
	# Made here, because a game's rules may load scenes.
	var setup: RunSetup = old_best.setup
	var old_run: RecordedRun = RecordedRun.new(Manifests.start_rules(files.routes.named(setup.mode), setup), setup)
	old_run.follow(old_best)
	self.old_run = old_run
	return false

func store(run_name: String, must_beat: bool) -> bool:
	var reader: SavedReplayReader = files.reader()
	var file: SaveFile = files.open(run_name, reader)
	var is_done: bool = file.update(func(has_stored: bool) -> String: return "" if must_beat and has_stored and not self.beats(reader) else text)
	notices.append_array(file.notices)
	return is_done

func beats(reader: SavedReplayReader) -> bool:
	var best: Replay = reader.replay
	if best.has_score():
		var is_this_run: bool = best.ticks == earlier_ticks and best.setup.run_seed == replay.setup.run_seed
		return replay.score > best.score or (replay.score == best.score and is_this_run)
	if replay.score <= old_score:
		return false
	if old_run != null or reader.refusal != "":
		return true
	old_best = best
	return false
