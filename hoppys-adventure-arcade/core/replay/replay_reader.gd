# Generated from ts-src/core/replay/replay_reader.ts. Edit that file, not this one. [95e7146a]

## Turns JSON into a replay that the game can play, or says which field is wrong and why.
extends FieldReader
class_name ReplayReader

const FIELDS: Array[String] = [
	"format",
	"mode",
	"variant",
	"seed",
	"difficulty",
	"players",
	"start",
	"assists",
	"rules_version",
	"result",
	"note",
	"inputs",
]
const LONGEST_BUTTON_TEXT: int = 200

var replay: Replay = Replay.new()
var warnings: Array[String] = []

func _init(json: JsonValue, routes: Routes) -> void:
	if json.kind != "object":
		problem = "a replay must be an object with format, mode and inputs, but this is " + json.describe()
		return
	var format: JsonValue = json.field("format")
	if not format.is_whole(Replay.FORMAT, Replay.FORMAT):
		self.refuse("format", str(Replay.FORMAT) + ", the only format that this game reads", format)
		return
	self.check_field_names(json)
	self.read_setup(json)
	self.read_assists(json.field("assists"))
	self.read_outcome(json)
	self.read_inputs(json.field("inputs"))
	self.read_players(json.field("players"), routes)

## The game must take both those who start and all who ever play.
func read_players(players: JsonValue, routes: Routes) -> void:
	var setup: RunSetup = replay.setup
	var seats: int = replay.tracks.size()
	setup.players = seats
	if problem != "":
		return
	var refusal: String = routes.refusal(setup)
	problem = "inputs" + refusal.trim_prefix("players") if refusal.begins_with("players:") else refusal
	if problem != "" or not players.is_given():
		return
	if players.is_whole(1, seats):
		setup.players = int(players.amount)
		problem = routes.refusal(setup)
	else:
		self.refuse("players", "from 1 to " + str(seats) + ", the number of lists in inputs", players)

## A misspelt field would otherwise fall back to its default without a word.
func check_field_names(json: JsonValue) -> void:
	for field_name: String in json.names:
		if not ReplayReader.FIELDS.has(field_name):
			warnings.append(field_name + ": no such field; it is ignored")
		elif json.names.count(field_name) > 1:
			self.fail(field_name, "is given twice")

func read_setup(json: JsonValue) -> void:
	var setup: RunSetup = replay.setup
	if not json.field("mode").is_given():
		self.refuse("mode", "the name of a game", json.field("mode"))
	setup.mode = self.read_name(json, "mode", "")
	setup.variant = self.read_name(json, "variant", setup.variant)
	setup.difficulty = self.read_name(json, "difficulty", setup.difficulty)
	setup.start = Words.joined(Words.split_up(self.read_name(json, "start", "")), "")
	setup.run_seed = self.read_count(json, "seed", setup.run_seed)

func read_assists(assists: JsonValue) -> void:
	if assists.is_given() and assists.kind != "object" and assists.kind != "list":
		self.refuse("assists", "an object", assists)
	if assists.items.size() > assists.names.count("extra_hearts"):
		self.fail("assists", "can hold only extra_hearts")
	var hearts: JsonValue = assists.field("extra_hearts")
	if hearts.is_whole(0, RunSetup.MAX_EXTRA_HEARTS):
		replay.setup.extra_hearts = int(hearts.amount)
	elif hearts.is_given():
		self.refuse("assists.extra_hearts", "from 0 to " + str(RunSetup.MAX_EXTRA_HEARTS), hearts)

func read_outcome(json: JsonValue) -> void:
	replay.rules_version = self.read_count(json, "rules_version", Replay.UNKNOWN_RULES)
	replay.result = self.read_name(json, "result", "")
	if replay.result != "" and not Replay.RESULTS.has(replay.result):
		self.refuse("result", Words.choices(Replay.RESULTS), json.field("result"))

func read_name(json: JsonValue, field_name: String, fallback: String) -> String:
	var value: JsonValue = json.field(field_name)
	if value.is_given() and value.kind != "text":
		self.refuse(field_name, "a text", value)
	return Words.plain(value.text_or(fallback))

func read_count(json: JsonValue, field_name: String, fallback: int) -> int:
	var value: JsonValue = json.field(field_name)
	return self.read_whole(field_name, value, 0, Routes.MAX_SEED) if value.is_given() else fallback

func read_inputs(inputs: JsonValue) -> void:
	if inputs.kind != "list" or inputs.items.is_empty():
		self.refuse("inputs", "one list for each player, as in [[[30, \"right\"]]]", inputs)
		return
	for seat: int in range(inputs.items.size()):
		if problem == "":
			replay.tracks.append(self.read_track(inputs.items[seat], "inputs[" + str(seat) + "]"))

func read_track(stretches: JsonValue, place: String) -> InputTrack:
	var track: InputTrack = InputTrack.new()
	if stretches.kind != "list":
		self.refuse(place, "one player's list of [ticks, buttons] pairs", stretches)
	for index: int in range(stretches.items.size()):
		if problem != "":
			break
		self.read_stretch(stretches.items[index], place + "[" + str(index) + "]", track)
	return track

func read_stretch(pair: JsonValue, place: String, track: InputTrack) -> void:
	if pair.kind != "list" or pair.items.size() != 2:
		self.refuse(place, "a pair such as [30, \"right\"], inside its player's list", pair)
		return
	var ticks: JsonValue = pair.items[0]
	var ticks_left: int = Replay.MAX_TICKS - track.total_ticks
	if ticks.kind == "number" and ticks.amount > ticks_left:
		self.fail(place, "takes the replay past its limit of 2,000,000 ticks")
	elif ticks.is_whole(0, ticks_left):
		track.add(int(ticks.amount), self.read_buttons(pair.items[1], place + "[1]"))
	else:
		self.refuse(place + "[0]", "a whole number of ticks, 0 or more", ticks)

func read_buttons(held: JsonValue, place: String) -> int:
	if held.kind != "text" or len(held.text) > ReplayReader.LONGEST_BUTTON_TEXT:
		self.refuse(place, "the held buttons, such as \"jump up\" or \"\"", held)
		return 0
	var words: Array[String] = Words.split_up(held.text)
	var known: Array[String] = ButtonNames.all()
	for word: String in words:
		if known.has(word):
			continue
		self.fail(place, "there is no button " + Words.quoted(word) + "; use " + Words.choices(known))
	return ButtonNames.to_frame(words)
