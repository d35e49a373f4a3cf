# Generated from ts-src/shell/menus/menu_memory.ts. Edit that file, not this one. [2ec52280]

## Keeps a cabinet's choices from one launch to the next. As a child of the menu it watches the next run's set-up, so the
## menu's own rows need no code for it. The difficulty is shared by all cabinets.
extends Node
class_name MenuMemory

const DIFFICULTY_ROW: String = "difficulty"

var setup: RunSetup = Navigator.next_options.setup
var cabinet: String
## The choices as last seen, in the order of `rows`. Only a change is remembered.
var seen: Array[String] = []

## Puts the remembered choices in the next run's set-up, which the menu must then fit to its game.
func _init(cabinet: String) -> void:
	self.cabinet = Words.plain(cabinet)
	setup.mode = Navigator.last_route
	if Navigator.next_options.has_choices:
		return
	var settings: Settings = Saves.settings
	setup.mode = settings.recall(self.row("game"), setup.mode)
	setup.variant = settings.recall(self.row("variant"), setup.variant)
	setup.players = settings.recall(self.row("players"), str(setup.players)).to_int()
	setup.start = settings.recall(self.row("arena"), setup.start)

## At launch. A game that is named on the command line plays on the arguments alone.
static func recall_difficulty(options: LaunchOptions) -> void:
	var difficulty: String = Saves.settings.recall(MenuMemory.DIFFICULTY_ROW, "")
	var is_open: bool = not options.has_difficulty and options.setup.mode == ""
	if is_open and Routes.DIFFICULTIES.has(difficulty):
		options.setup.difficulty = difficulty

func _process(_delta: float) -> void:
	self.note_changes()

func _exit_tree() -> void:
	if self.is_processing():
		self.note_changes()

## Call it once the menu has fitted the set-up to its game.
func begin() -> void:
	seen = self.choices()

## Call it on returning to the hub. Only the difficulty carries over to the other cabinets.
func leave() -> void:
	self.note_changes()
	self.set_process(false)
	Navigator.next_options.has_choices = false
	if setup.variant != RunSetup.CAMPAIGN:
		setup.start = ""
	setup.variant = RunSetup.CAMPAIGN
	setup.players = 1

func note_changes() -> void:
	if Saves.folder == null:
		return
	var choices: Array[String] = self.choices()
	for index: int in range(seen.size()):
		if choices[index] != seen[index]:
			Saves.settings.remember(self.rows()[index], choices[index])
	seen = choices

func rows() -> Array[String]:
	return [MenuMemory.DIFFICULTY_ROW, self.row("game"), self.row("variant"), self.row("players"), self.row("arena")]

## A campaign's starting stage is not remembered.
func choices() -> Array[String]:
	var setup: RunSetup = self.setup
	var arena: String = "" if setup.variant == RunSetup.CAMPAIGN else setup.start
	return [setup.difficulty, setup.mode, setup.variant, str(setup.players), arena]

func row(caption: String) -> String:
	return cabinet + ": " + caption
