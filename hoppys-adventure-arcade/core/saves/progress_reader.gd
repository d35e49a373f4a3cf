# Generated from ts-src/core/saves/progress_reader.ts. Edit that file, not this one. [e106a261]

## Reads `progress.json`. The records of a game that is not installed are kept too.
@tool
extends SaveReader
class_name ProgressReader

const FIRST_FORMAT_WITH_KINDS: int = 3

var progress: Progress = Progress.new()
var history: ProgressHistory = ProgressHistory.new()

func newest_format() -> int:
	return Progress.FORMAT

func read_fields(json: JsonValue) -> void:
	progress = Progress.new()
	var has_kinds: bool = json.field("format").amount >= ProgressReader.FIRST_FORMAT_WITH_KINDS
	var records: JsonValue = json.field("records")
	if records.kind != "list":
		self.refuse("records", "a list", records)
	for index: int in range(records.count):
		if problem == "":
			self.read_record("records[" + str(index) + "]", records.item(index), has_kinds)

func read_record(place: String, json: JsonValue, has_kinds: bool) -> void:
	var mode: String = self.read_name(place + ".mode", json.field("mode"))
	var difficulty: String = self.read_name(place + ".difficulty", json.field("difficulty"))
	# Format 1 knew only campaigns.
	var variant: String = RunSetup.CAMPAIGN
	if json.field("variant").is_given():
		variant = self.read_name(place + ".variant", json.field("variant"))
	if problem != "":
		return
	var kind: RunKind = self.read_kind(place, json) if has_kinds else history.kind_of(GameRecord.new(mode, difficulty, variant))
	var known: int = progress.records.size()
	var record: GameRecord = progress.open_record(mode, difficulty, variant, kind)
	if progress.records.size() == known:
		self.fail(place, "is a second record of " + mode + " on " + difficulty)
	record.best_score = self.read_whole(place + ".best_score", json.field("best_score"), 0, GameRecord.MAX_SCORE)
	var replay_score: JsonValue = json.field("replay_score")
	if replay_score.is_given():
		record.replay_score = self.read_whole(place + ".replay_score", replay_score, 0, GameRecord.MAX_SCORE)
	if not record.figures.read(json.field("figures")):
		self.fail(place + ".figures", "must hold named whole numbers")
	if has_kinds:
		self.read_cleared(place + ".cleared", json.field("cleared"), record)
	else:
		self.read_numbered_stages(place, json, record)

func read_kind(place: String, json: JsonValue) -> RunKind:
	var kind: RunKind = RunKind.new()
	var hearts: JsonValue = json.field("extra_hearts")
	kind.players = self.read_whole(place + ".players", json.field("players"), 1, ModeManifest.MAX_PLAYERS)
	kind.extra_hearts = self.read_whole(place + ".extra_hearts", hearts, 0, RunSetup.MAX_EXTRA_HEARTS)
	kind.game_speed = self.read_whole(place + ".game_speed", json.field("game_speed"), 1, RunSetup.FULL_SPEED)
	return kind

func read_cleared(place: String, json: JsonValue, record: GameRecord) -> void:
	if json.kind != "object" or json.count > GameRecord.MAX_STAGES:
		self.refuse(place, "an object with each cleared stage's rank", json)
		return
	var stages: Array[String] = json.names()
	for index: int in range(json.count):
		record.clear_stage(stages[index], self.read_rank(place, json.item(index)))

## Formats 1 and 2 have the number of the furthest stage cleared, and ranks and times by number.
func read_numbered_stages(place: String, json: JsonValue, record: GameRecord) -> void:
	var furthest: int = self.read_whole(place + ".cleared", json.field("cleared"), 0, GameRecord.MAX_STAGES)
	var ranks: Array[JsonValue] = self.read_list(place + ".ranks", json.field("ranks"), GameRecord.MAX_STAGES)
	var ids: Array[String] = history.level_ids(record.mode)
	for index: int in range(maxi(furthest, ranks.size())):
		var stage: String = ids[index] if index < ids.size() else str(index + 1)
		record.clear_stage(stage, self.read_rank(place + ".ranks", ranks[index]) if index < ranks.size() else "")
		record.figures.rename(GameRecord.time_figure(str(index + 1)), GameRecord.time_figure(stage))

func read_rank(place: String, value: JsonValue) -> String:
	var rank: String = value.text_or("?").to_upper()
	if not GameRecord.RANKS.has(rank):
		self.refuse(place, "D, C, B, A, S or \"\"", value)
	return rank

func read_name(place: String, value: JsonValue) -> String:
	var word: String = Words.plain(value.text_or(""))
	if word == "":
		self.refuse(place, "a name", value)
	return word
