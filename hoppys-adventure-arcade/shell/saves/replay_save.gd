# Generated from ts-src/shell/saves/replay_save.ts. Edit that file, not this one. [e12db1e3]

## Stores a run as the last one, and as the best of its kind if it beats the replay that is there.
@tool
extends BackgroundJob
class_name ReplaySave

const UNKNOWN_SCORE: int = -1

var last_name: String
var best_name: String
## False when it is only offered as the best once more.
var is_last_run: bool = true
## How long this run was when it was stored before, or 0.
var earlier_ticks: int = 0
## The best replay's score, for an old file that stores none.
var old_score: int = ReplaySave.UNKNOWN_SCORE

## What the player should be told.
var notices: Array[String] = []
## The best replay, when it was left in place because its score is not known.
var unscored: Replay = null

var files: ReplayFiles
var replay: Replay
var plain_name: String

func _init(files: ReplayFiles, replay: Replay) -> void:
	var setup: RunSetup = replay.setup
	self.files = files
	self.replay = replay
	last_name = ReplayFiles.last_run(setup.mode, setup.variant)
	plain_name = ReplayFiles.best_run(setup.mode, setup.difficulty, setup.variant)
	best_name = plain_name + RunKind.of_replay(replay).suffix()

func work() -> void:
	notices = []
	unscored = null
	var text: String = ReplayWriter.to_text(replay)
	var reader: SavedReplayReader = files.reader()
	if is_last_run and not self.store(last_name, reader, func(_unused: Variant) -> String: return text):
		return
	files.sort_by_kind(plain_name)
	self.store(best_name, reader, func(has_stored: bool) -> String: return self.challenge(reader, text) if has_stored else text)

func store(run_name: String, reader: SavedReplayReader, merge: Callable) -> bool:
	var file: SaveFile = files.open(run_name, reader)
	var is_done: bool = file.update(merge)
	notices.append_array(file.notices)
	return is_done

## The text for the best replay's file, or nothing to leave it.
func challenge(reader: SavedReplayReader, text: String) -> String:
	var best: Replay = reader.replay
	if not best.has_score() and old_score == ReplaySave.UNKNOWN_SCORE and reader.refusal == "":
		unscored = best
		return ""
	var score: int = best.score if best.has_score() else old_score
	var is_this_run: bool = best.ticks == earlier_ticks and best.setup.run_seed == replay.setup.run_seed
	return text if replay.score > score or (replay.score == score and is_this_run) else ""
