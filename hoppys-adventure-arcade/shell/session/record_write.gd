# Generated from ts-src/shell/session/record_write.ts. Edit that file, not this one. [d4848255]

## Writes the `--record` file. The old file stays until the new one is complete, so a crash leaves a valid replay.
@tool
extends BackgroundJob
class_name RecordWrite

var has_failed: bool = false
var path: String
var replay: Replay

func _init(path: String, replay: Replay) -> void:
	self.path = path
	self.replay = replay

static func draft_of(path: String) -> String:
	return path + "." + str(OS.get_process_id()) + ".tmp"

func work() -> void:
	var text: String = ReplayWriter.to_text(replay)
	var draft_path: String = RecordWrite.draft_of(path)
	var draft: OutputFile = OutputFile.new(draft_path)
	draft.write(text)
	draft.close()
	has_failed = draft.has_failed or DirAccess.rename_absolute(draft_path, path) != Error.OK
	if not has_failed:
		return
	if not draft.has_failed:
		printerr("Cannot write " + path + ": it cannot be replaced")
	DirAccess.remove_absolute(draft_path)
