# Generated from ts-src/core/saves/progress_reader.ts. Edit that file, not this one. [7c5bdb51]

## Reads `progress.json`. The records of a game that is not installed are kept too.
extends SaveReader
class_name ProgressReader

const NAME_LETTERS: String = "abcdefghijklmnopqrstuvwxyz0123456789_-"
const LONGEST_NAME: int = 100

var progress: Progress = Progress.new()

func newest_format() -> int:
	return Progress.FORMAT

func read_fields(json: JsonValue) -> void:
	progress = Progress.new()
	var records: JsonValue = json.field("records")
	if records.kind != "list":
		self.refuse("records", "a list", records)
	for index: int in range(records.items.size()):
		if problem == "":
			self.read_record("records[" + str(index) + "]", records.items[index])

func read_record(place: String, json: JsonValue) -> void:
	var mode: String = self.read_name(place + ".mode", json.field("mode"))
	var difficulty: String = self.read_name(place + ".difficulty", json.field("difficulty"))
	# Format 1 knew only campaigns.
	var variant: String = RunSetup.CAMPAIGN
	if json.field("variant").is_given():
		variant = self.read_name(place + ".variant", json.field("variant"))
	var known: int = progress.records.size()
	var record: GameRecord = progress.open_record(mode, difficulty, variant)
	if progress.records.size() == known:
		self.fail(place, "is a second record of " + mode + " on " + difficulty)
	record.cleared = self.read_whole(place + ".cleared", json.field("cleared"), 0, GameRecord.MAX_DISTRICTS)
	record.best_score = self.read_whole(place + ".best_score", json.field("best_score"), 0, GameRecord.MAX_SCORE)
	record.replay_score = self.read_whole(place + ".replay_score", json.field("replay_score"), 0, GameRecord.MAX_SCORE)
	if not record.figures.read(json.field("figures")):
		self.fail(place + ".figures", "must hold named whole numbers")
	var ranks: JsonValue = json.field("ranks")
	if ranks.kind != "list":
		self.refuse(place + ".ranks", "a list", ranks)
	for item: JsonValue in ranks.items:
		var rank: String = item.text_or("?").to_upper()
		if GameRecord.RANKS.has(rank):
			record.ranks.append(rank)
		else:
			self.refuse(place + ".ranks", "D, C, B, A, S or \"\"", item)

func read_name(place: String, value: JsonValue) -> String:
	var word: String = Words.plain(value.text_or(""))
	if not ProgressReader.is_name(word):
		self.refuse(place, "a name of letters, digits and underscores", value)
	return word

static func is_name(word: String) -> bool:
	if word == "" or len(word) > ProgressReader.LONGEST_NAME:
		return false
	return Words.is_spelt_from(word, ProgressReader.NAME_LETTERS)
