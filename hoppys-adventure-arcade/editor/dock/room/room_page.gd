# Generated from ts-src/editor/dock/room/room_page.ts. Edit that file, not this one. [ab73f7f7]

## Has a bot play the selected room.
@tool
extends DockPage
class_name DockRoomPage

const MAIN_PATH: String = "res://editor/dock/room/trial_main.gd"
const COPY_PATH: String = "res://.godot/editor/room_trial.scn"
## Without it, each trial would push out one of the game's own logs.
const LOG_PATH: String = "res://.godot/editor/room_trial.log"
const HELP: String = "A bot plays the selected room as it stands, saved or not, from full health and with no weapon."
const NO_ROOM: String = "Open a district from scenes/beatem_up/districts, and select a room."

@onready
var engine: DockProcess = self.get_node("%Engine")
@onready
var results: DockTrialResults = self.get_node("%Results")
@onready
var notice: Label = self.get_node("%Notice")
@onready
var room_name: Label = self.get_node("%RoomName")
@onready
var bots: OptionButton = self.get_node("%Bots")
@onready
var difficulties: OptionButton = self.get_node("%Difficulties")
@onready
var play_button: Button = self.get_node("%Play")
@onready
var stop_button: Button = self.get_node("%Stop")
@onready
var progress: ProgressBar = self.get_node("%Progress")
var problems: Array[String] = []
var is_in_warning: bool = false

func set_up() -> void:
	for name: String in Bot.NAMES:
		bots.add_item(name.capitalize())
	for difficulty: Dictionary in BeatemUpContentDifficulties.ALL:
		difficulties.add_item((difficulty.name as String).capitalize())
	bots.select(Bot.NAMES.find("average"))
	difficulties.select(BeatemUpContentDifficulties.ALL.find_custom(func(difficulty: Dictionary) -> bool: return difficulty.name == "normal"))
	play_button.text = "Play " + str(BrawlRoomTrial.RUNS) + " Times"
	progress.max_value = BrawlRoomTrial.RUNS
	play_button.pressed.connect(play)
	stop_button.pressed.connect(func() -> void: engine.stop())
	engine.printed.connect(read_line)
	engine.ended.connect(show_end)
	EditorInterface.get_selection().selection_changed.connect(refresh_if_shown)
	EditorInterface.get_editor_undo_redo().history_changed.connect(refresh_if_shown)
	# Another scene may be opened with no change of selection.
	EditorInterface.get_editor_viewport_2d().child_order_changed.connect(refresh_later)

func refresh() -> void:
	var room: SelectedRoom = SelectedRoom.find()
	var is_running: bool = engine.is_running()
	room_name.text = "No room" if room == null else DockRoomPage.name_of(room)
	play_button.disabled = room == null or is_running
	stop_button.disabled = not is_running
	progress.visible = is_running
	results.visible = problems.is_empty() and (is_running or not results.summary.runs.is_empty())
	notice.visible = not results.visible
	if not problems.is_empty():
		DockStyle.say(notice, "\n".join(problems), "error")
	else:
		DockStyle.say(notice, DockRoomPage.NO_ROOM if room == null else DockRoomPage.HELP, "font_placeholder")

static func name_of(room: SelectedRoom) -> String:
	return "Room " + str(room.index + 1) + ": " + (str(room.room.name) if room.room.title == "" else room.room.title)

func refresh_later() -> void:
	refresh_if_shown.call_deferred()

func play() -> void:
	var room: SelectedRoom = SelectedRoom.find()
	var bot: String = Bot.NAMES[bots.selected]
	var difficulty: String = BeatemUpContentDifficulties.ALL[difficulties.selected].name
	problems = []
	progress.value = 0.0
	results.begin(DockRoomPage.name_of(room) + ", by the " + bot + " bot on " + difficulty.capitalize())
	var copy: PackedScene = PackedScene.new()
	if copy.pack(room.district) != Error.OK or ResourceSaver.save(copy, DockRoomPage.COPY_PATH) != Error.OK:
		problems.append("The scene could not be copied to " + DockRoomPage.COPY_PATH + ".")
	else:
		var engine: Array[String] = ["--headless", "--no-header", "--log-file", ProjectSettings.globalize_path(DockRoomPage.LOG_PATH)]
		var project: Array[String] = ["--path", ProjectSettings.globalize_path("res://"), "--script", DockRoomPage.MAIN_PATH]
		var trial: Array[String] = [DockRoomPage.COPY_PATH, room.district.scene_file_path, str(room.index), bot, difficulty]
		self.engine.start(OS.get_executable_path(), Array(engine + project + ["--"] + trial, TYPE_STRING, &"", null))
	self.refresh()

func read_line(line: String, is_stderr: bool) -> void:
	if is_stderr:
		# A message's further lines are indented.
		if not line.begins_with(" "):
			is_in_warning = line.begins_with("WARNING:")
		if not is_in_warning:
			self.add_problem(line)
	elif line.begins_with(DockTrialMain.RUN_PREFIX):
		results.add(Marshalls.base64_to_variant(line.trim_prefix(DockTrialMain.RUN_PREFIX)))
		progress.value = results.summary.runs.size()

## A script error repeats on every tick, and makes the results worthless.
func add_problem(line: String) -> void:
	if not problems.has(line):
		problems.append(line)
	else:
		engine.stop.call_deferred()

func show_end(exit_code: int) -> void:
	var is_early: bool = exit_code != DockProcess.STOPPED and results.summary.runs.size() < BrawlRoomTrial.RUNS
	if is_early and problems.is_empty():
		problems.append("Godot ended early, with exit code " + str(exit_code) + ".")
	self.refresh()
