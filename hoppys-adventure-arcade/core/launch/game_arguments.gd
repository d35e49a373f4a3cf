# Generated from ts-src/core/launch/game_arguments.ts. Edit that file, not this one. [c13803ee]

## Reads what follows `--` on the command line. Once made, give it the replay that it names, if any; then `check`.
@tool
extends RefCounted
class_name GameArguments

const USAGE: Array[String] = [
	"--mode=ROUTE",
	"--variant=VARIANT",
	"--seed=N",
	"--difficulty=easy|normal|hard",
	"--players=N",
	"--start=STAGE[-PART]",
	"--autoplay[=BOT]",
	"--replay=FILE",
	"--record=FILE",
	"--trace=FILE",
	"--hashes=FILE",
	"--quit-at-end",
	"--host[=PORT]",
	"--join=ADDRESS[:PORT]",
	"--bind=ADDRESS",
	"--help",
]

var options: LaunchOptions = LaunchOptions.new()
var wants_help: bool = false
## The first bad argument, as `--name: cause`; empty when all is well.
var problem: String = ""
var given: Array[String] = []

func _init(words: Array[String]) -> void:
	for word: String in words:
		if problem == "" and word.strip_edges() != "":
			problem = self.read_word(word.strip_edges())

## A replay brings its own set-up. Arguments may repeat it, but not contradict it.
func adopt_replay(replay: Replay) -> void:
	var asked: RunSetup = options.setup
	var stored: RunSetup = replay.setup
	self.expect_same("--mode", asked.mode, stored.mode)
	self.expect_same("--variant", asked.variant, stored.variant)
	self.expect_same("--seed", str(asked.run_seed), str(stored.run_seed))
	self.expect_same("--difficulty", asked.difficulty, stored.difficulty)
	self.expect_same("--players", str(asked.players), str(stored.players))
	self.expect_same("--start", asked.start, stored.start)
	options.setup = stored
	options.has_seed = true
	options.replay = replay

## Holds the arguments against one another, and against what the routes can play.
func check(routes: Routes) -> void:
	if problem == "" and options.wants_lan():
		problem = self.check_lan(routes)
	if problem != "":
		return
	var is_autoplay: bool = options.bot_name != ""
	if is_autoplay and options.replay_path != "":
		problem = "--autoplay: a bot and --replay cannot both play; leave one out"
	elif is_autoplay and options.setup.mode == "":
		problem = "--autoplay: the bot needs a game; add --mode=" + Words.choices(routes.playable_ids())
	else:
		var refusal: String = self.refusal_by_all(routes) if options.setup.mode == "" else routes.refusal(options.setup)
		if refusal != "":
			problem = "--" + refusal

## With no `--mode`, LAN play means the game that has a lobby.
func check_lan(routes: Routes) -> String:
	var flag: String = "--join" if given.has("--join") else "--host"
	for other: String in ["--replay", "--record"]:
		if given.has(other):
			return other + ": a LAN match has no replay; leave it or " + flag + " out"
	for other: String in ["--host", "--seed", "--difficulty", "--players"]:
		if flag == "--join" and given.has(other):
			return other + ": is for the host; leave it or --join out"
	var games: Array[String] = []
	for manifest: ModeManifest in routes.manifests:
		if manifest.lobby_path != "":
			games.append(manifest.id)
	if games.is_empty():
		return flag + ": no game has LAN play"
	if options.setup.mode == "":
		options.setup.mode = games[0]
	if games.has(options.setup.mode):
		return ""
	return flag + ": " + Words.quoted(options.setup.mode) + " has no LAN play; use --mode=" + Words.choices(games)

## With no `--mode` the arguments wait for a game picked in the hub, so some game must be able to take them.
func refusal_by_all(routes: Routes) -> String:
	var refusal: String = ""
	for route: String in routes.playable_ids():
		options.setup.mode = route
		refusal = routes.refusal(options.setup)
		if refusal == "":
			break
	options.setup.mode = ""
	return refusal

func expect_same(flag: String, asked: String, stored: String) -> void:
	if problem != "" or not given.has(flag) or asked == stored:
		return
	problem = flag + ": is " + Words.quoted(asked) + ", but the replay has " + Words.quoted(stored) + "; leave it out"

func read_word(word: String) -> String:
	var spelling: String = JsText.split(word, "=")[0]
	var flag: String = Words.plain(spelling)
	var value: String = word.trim_prefix(spelling).trim_prefix("=").strip_edges()
	var usage: String = GameArguments.usage_of(flag)
	if usage == "":
		return word + ": no such argument; there are " + " ".join(GameArguments.USAGE)
	if given.has(flag):
		return flag + ": is given twice"
	given.append(flag)
	if usage == flag and word.contains("="):
		return flag + ": takes no value"
	if usage.begins_with(flag + "=") and value == "":
		return flag + ": needs a value, as in " + usage
	return self.read_value(flag, value)

static func usage_of(flag: String) -> String:
	for usage: String in GameArguments.USAGE:
		if JsText.split(usage, "=")[0].trim_suffix("[") == flag:
			return usage
	return ""

func read_value(flag: String, value: String) -> String:
	if flag == "--difficulty":
		options.has_difficulty = true
	if flag == "--variant" or flag == "--players" or flag == "--start":
		options.has_choices = true
	if flag == "--seed":
		return self.read_seed(value)
	if flag == "--players":
		return self.read_players(value)
	if flag == "--autoplay":
		return self.read_bot(Words.plain(value))
	if flag == "--host":
		return self.read_host(value)
	if flag == "--join":
		return self.read_join(value)
	if flag == "--bind":
		return self.read_bind(value)
	if flag == "--mode":
		options.setup.mode = Words.plain(value)
	if flag == "--variant":
		options.setup.variant = Words.plain(value)
	if flag == "--difficulty":
		options.setup.difficulty = Words.plain(value)
	if flag == "--start":
		options.setup.start = "".join(Words.split_up(value))
	if flag == "--replay":
		options.replay_path = value
	if flag == "--record":
		options.record_path = value
	if flag == "--trace":
		options.trace_path = value
	if flag == "--hashes":
		options.hashes_path = value
	if flag == "--quit-at-end":
		options.quits_at_end = true
	if flag == "--help":
		wants_help = true
	return ""

func read_seed(value: String) -> String:
	var count: int = Words.to_count(value)
	if count < 0 or count > Routes.MAX_SEED:
		return "--seed: " + Words.quoted(value) + " is not a whole number from 0 to " + str(Routes.MAX_SEED)
	options.setup.run_seed = count
	options.has_seed = true
	return ""

func read_players(value: String) -> String:
	var count: int = Words.to_count(value)
	if count < 1 or count > ModeManifest.MAX_PLAYERS:
		return "--players: " + Words.quoted(value) + " is not a whole number from 1 to " + str(ModeManifest.MAX_PLAYERS)
	options.setup.players = count
	return ""

func read_host(value: String) -> String:
	options.host_port = LanAddress.DEFAULT_PORT if value == "" else LanAddress.to_port(value)
	if options.host_port > 0:
		return ""
	return "--host: " + Words.quoted(value) + " is not a port from 1 to " + str(LanAddress.LAST_PORT)

func read_join(value: String) -> String:
	var address: LanAddress = LanAddress.new(value)
	if address.ip == "":
		return "--join: " + Words.quoted(value) + " is not an address such as 192.168.1.20 or localhost"
	if address.port == 0:
		return "--join: " + Words.quoted(value) + " has no port from 1 to " + str(LanAddress.LAST_PORT)
	options.join_address = LanAddress.to_text(address.ip, address.port)
	return ""

func read_bind(value: String) -> String:
	options.bind_ip = LanAddress.to_ip(value)
	return "--bind: " + Words.quoted(value) + " is not an address such as 127.0.0.1" if options.bind_ip == "" else ""

func read_bot(bot_name: String) -> String:
	options.bot_name = Bot.NAMES[0] if bot_name == "" else bot_name
	if Bot.NAMES.has(options.bot_name):
		return ""
	return "--autoplay: there is no bot " + Words.quoted(bot_name) + "; use " + Words.choices(Bot.NAMES)
