# Generated from ts-src/core/replay/replay_reader.ts. Edit that file, not this one. [da8e6567]

## Turns JSON into a replay that the game can play, or says which field is wrong and why.
@tool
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
	"levels",
	"assists",
	"rules_version",
	"result",
	"ticks",
	"score",
	"note",
	"inputs",
	"checkpoints",
]
const MAX_WARNINGS: int = 10
const MAX_LEVELS: int = 999
const LONGEST_FILE_NAME: int = 255
## For scores and positions.
const LARGEST_FIGURE: int = 999999999999

var replay: Replay = Replay.new()
var warnings: Array[String] = []
## The game lacks something that the replay asks for. The file itself may be valid.
var is_unplayable: bool = false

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
	self.read_levels(json.field("levels"), routes)
	self.read_assists(json.field("assists"))
	var manifest: ModeManifest = routes.named(replay.setup.mode)
	if manifest != null and not manifest.has_hearts:
		replay.setup.extra_hearts = 0
	self.read_outcome(json)
	self.read_checkpoints(json.field("checkpoints"))
	self.read_players(json.field("players"), json.field("inputs"), routes)
	if problem != "":
		return
	var inputs: InputsReader = InputsReader.new(json.field("inputs"))
	replay.tracks = inputs.tracks
	problem = inputs.problem

## Both the starting player count and the total must be counts that the game takes.
func read_players(players: JsonValue, inputs: JsonValue, routes: Routes) -> void:
	if inputs.kind != "list" or inputs.count == 0:
		self.refuse("inputs", "one list for each player, as in [[[30, \"right\"]]]", inputs)
	if problem != "":
		return
	var setup: RunSetup = replay.setup
	setup.players = inputs.count
	var refusal: String = routes.refusal(setup)
	problem = "inputs" + refusal.trim_prefix("players") if refusal.begins_with("players:") else refusal
	is_unplayable = refusal != ""
	if problem != "" or not players.is_given():
		return
	if players.is_whole(1, inputs.count):
		setup.players = Js.trunc(players.amount)
		problem = routes.refusal(setup)
		is_unplayable = problem != ""
	else:
		self.refuse("players", "from 1 to " + str(inputs.count) + ", the number of lists in inputs", players)

## A misspelt field would otherwise fall back to its default silently.
func check_field_names(json: JsonValue) -> void:
	var names: Array[String] = json.names()
	for field_name: String in ReplayReader.FIELDS:
		if names.count(field_name) > 1:
			self.fail(field_name, "is given twice")
	for field_name: String in names:
		if warnings.size() == ReplayReader.MAX_WARNINGS:
			break
		if not ReplayReader.FIELDS.has(field_name):
			warnings.append(field_name + ": no such field; it is ignored")

func read_setup(json: JsonValue) -> void:
	var setup: RunSetup = replay.setup
	if not json.field("mode").is_given():
		self.refuse("mode", "the name of a game", json.field("mode"))
	setup.mode = self.read_name(json, "mode", "")
	setup.variant = self.read_name(json, "variant", setup.variant)
	setup.difficulty = self.read_name(json, "difficulty", setup.difficulty)
	setup.start = "".join(Words.split_up(self.read_name(json, "start", "")))
	setup.run_seed = self.read_count(json, "seed", setup.run_seed)
	setup.rules_version = self.read_count(json, "rules_version", setup.rules_version)

func read_levels(levels: JsonValue, routes: Routes) -> void:
	var setup: RunSetup = replay.setup
	var manifest: ModeManifest = routes.named(setup.mode)
	if levels.is_given():
		for level: JsonValue in self.read_list("levels", levels, ReplayReader.MAX_LEVELS):
			var file: String = level.text_or("")
			if file == "" or file.length() > ReplayReader.LONGEST_FILE_NAME or setup.levels.has(file):
				self.refuse("levels", "a list of the levels' file names, each once", level)
			setup.levels.append(file)
	elif manifest != null and setup.rules_version != RunSetup.NEWEST_RULES:
		setup.levels = manifest.levels.of_numbered_run(setup.start)

func read_assists(assists: JsonValue) -> void:
	if assists.is_given() and assists.kind != "object" and assists.kind != "list":
		self.refuse("assists", "an object", assists)
	var names: Array[String] = assists.names()
	if assists.count > Js.sum(names.count("extra_hearts"), names.count("game_speed")):
		self.fail("assists", "can hold only extra_hearts and game_speed")
	var setup: RunSetup = replay.setup
	var hearts: JsonValue = assists.field("extra_hearts")
	if hearts.is_given():
		setup.extra_hearts = self.read_whole("assists.extra_hearts", hearts, 0, RunSetup.MAX_EXTRA_HEARTS)
	var speed: JsonValue = assists.field("game_speed")
	if speed.is_given():
		setup.game_speed = self.read_whole("assists.game_speed", speed, 1, RunSetup.FULL_SPEED)

func read_outcome(json: JsonValue) -> void:
	var replay: Replay = self.replay
	replay.result = self.read_name(json, "result", "")
	if replay.result != "" and not Replay.RESULTS.has(replay.result):
		self.refuse("result", Words.choices(Replay.RESULTS), json.field("result"))
	var ticks: int = self.read_count(json, "ticks", Replay.UNKNOWN_TICKS)
	if not json.field("score").is_given():
		return
	replay.score = self.read_figure("score", json.field("score"))
	if replay.result != "":
		replay.ticks = ticks

func read_checkpoints(list: JsonValue) -> void:
	var last_tick: int = 0
	for json: JsonValue in self.read_list("checkpoints", list, floori(float(Replay.MAX_TICKS) / Checkpoint.EVERY_TICKS)):
		var place: String = "checkpoints[" + str(replay.checkpoints.size()) + "]"
		last_tick = self.read_whole(place + ".tick", json.field("tick"), last_tick + 1, Replay.MAX_TICKS)
		var score: int = self.read_figure(place + ".score", json.field("score"))
		var positions: Array[int] = self.read_positions(place + ".positions", json.field("positions"))
		replay.checkpoints.append(Checkpoint.new(last_tick, score, positions))

func read_positions(place: String, list: JsonValue) -> Array[int]:
	var positions: Array[int] = []
	for point: JsonValue in self.read_list(place, list, ModeManifest.MAX_PLAYERS):
		if point.kind != "list" or point.count != 2:
			self.refuse(place, "a list of [x, y] pairs", point)
		else:
			for axis: JsonValue in point.items():
				positions.append(self.read_figure(place, axis))
	return positions

func read_figure(place: String, value: JsonValue) -> int:
	return self.read_whole(place, value, -ReplayReader.LARGEST_FIGURE, ReplayReader.LARGEST_FIGURE)

func read_name(json: JsonValue, field_name: String, fallback: String) -> String:
	var value: JsonValue = json.field(field_name)
	if value.is_given() and value.kind != "text":
		self.refuse(field_name, "a text", value)
	return Words.plain(value.text_or(fallback))

func read_count(json: JsonValue, field_name: String, fallback: int) -> int:
	var value: JsonValue = json.field(field_name)
	return self.read_whole(field_name, value, 0, Routes.MAX_SEED) if value.is_given() else fallback
