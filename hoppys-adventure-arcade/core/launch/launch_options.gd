# Generated from ts-src/core/launch/launch_options.ts. Edit that file, not this one. [adb69e9c]

## What to play, who plays it, and what to write down.
@tool
extends RefCounted
class_name LaunchOptions

var setup: RunSetup = RunSetup.new()
## Without one, a person gets a new seed for each run.
var has_seed: bool = false
## Without one, the hub opens on the difficulty that was chosen last.
var has_difficulty: bool = false
## The variant, players or start come from arguments or from the last run, and outrank a menu's remembered ones.
var has_choices: bool = false
## One of `Bot.NAMES`, or empty when no bot plays.
var bot_name: String = ""
var replay: Replay = null
var replay_path: String = ""
var record_path: String = ""
var trace_path: String = ""
var hashes_path: String = ""
var quits_at_end: bool = false
## For a replay that is watched from a menu.
var leaves_at_end: bool = false
## What that menu had chosen, to go back to.
var menu_setup: RunSetup = null
## A maker is trying something out from the editor.
var is_trial: bool = false
## The port to host a LAN game on, or 0.
var host_port: int = 0
## The `ADDRESS[:PORT]` of a LAN game to join, or empty.
var join_address: String = ""
## The one local address that LAN play may use; empty for all.
var bind_ip: String = ""

## For a new run in the same scene, under today's rules and levels. It writes none of this one's files.
func again() -> LaunchOptions:
	var options: LaunchOptions = LaunchOptions.new()
	options.setup = setup.copy()
	options.setup.rules_version = RunSetup.NEWEST_RULES
	options.setup.levels.clear()
	options.has_seed = has_seed
	options.bot_name = bot_name
	options.is_trial = is_trial
	return options

func wants_lan() -> bool:
	return host_port > 0 or join_address != ""

func is_hands_free() -> bool:
	return bot_name != "" or replay != null
