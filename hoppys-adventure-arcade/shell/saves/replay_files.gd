# Generated from ts-src/shell/saves/replay_files.ts. Edit that file, not this one. [453a4a79]

## Names and opens the saved replays. It is immutable, so any thread may use it.
@tool
extends RefCounted
class_name ReplayFiles

var routes: Routes
var folder: String

func _init(folder: String, routes: Routes) -> void:
	self.folder = folder
	self.routes = routes

static func last_run(mode: String, variant: String = RunSetup.CAMPAIGN) -> String:
	return ReplayFiles.stem(mode, variant) + "-last"

## The name for one player with no assist. Other kinds of run add their suffix.
static func best_run(mode: String, difficulty: String, variant: String = RunSetup.CAMPAIGN) -> String:
	return ReplayFiles.stem(mode, variant) + "-best-" + difficulty

func reader() -> SavedReplayReader:
	return SavedReplayReader.new(routes)

func open(run_name: String, reader: SavedReplayReader) -> SaveFile:
	return SaveFile.new(self.path_of(run_name), reader, JsonValue.MAX_FILE_MEGABYTES * 1024)

func exists(run_name: String) -> bool:
	return self.open(run_name, self.reader()).exists()

## Before progress format 3, the best run had the plain name whatever its kind.
func kind_under_plain_name(record: GameRecord) -> RunKind:
	return self.kind_in(ReplayFiles.best_run(record.mode, record.difficulty, record.variant))

## Moves such a run, with its backup, to the name of its kind.
func sort_by_kind(plain_name: String) -> void:
	var plain_path: String = self.path_of(plain_name)
	if not self.exists(plain_name):
		return
	var lock: SaveLock = SaveLock.new(plain_path)
	var suffix: String = self.kind_in(plain_name).suffix()
	for path: String in [plain_path, plain_path + SaveFile.BACKUP_SUFFIX]:
		if lock.problem != "" or suffix == "" or not SaveFile.is_taken(path):
			continue
		var home: String = self.path_of(plain_name + suffix)
		while SaveFile.is_taken(home):
			home += SaveFile.BACKUP_SUFFIX
		DirAccess.rename_absolute(path, home)
	lock.release()

func kind_in(run_name: String) -> RunKind:
	var reader: SavedReplayReader = self.reader()
	var file: SaveFile = self.open(run_name, reader)
	return RunKind.of_replay(reader.replay) if file.peek() and reader.refusal == "" else RunKind.new()

func path_of(run_name: String) -> String:
	return folder.path_join(run_name + ".json")

static func stem(mode: String, variant: String) -> String:
	return mode if variant == RunSetup.CAMPAIGN else mode + "-" + variant
