# Generated from ts-src/editor/dock/room/trial_main.ts. Edit that file, not this one. [5fac6394]

## Plays a room in an engine of its own, which has the newest scripts and never holds up the editor. It prints a line for
## each run, or else the campaign's problems on stderr.
extends SceneTree
class_name DockTrialMain

const RUN_PREFIX: String = "run "

func _initialize() -> void:
	var parts: Array = JsIterable.open(OS.get_cmdline_user_args()).to_array()
	var copy_path: String = parts[0]
	var scene_path: String = parts[1]
	var room_index: String = parts[2]
	var bot_name: String = parts[3]
	var difficulty: String = parts[4]
	var district: BrawlDistrictNode = (load(copy_path) as PackedScene).instantiate()
	district.scene_file_path = scene_path
	var index: int = room_index.to_int()
	DockTrialMain.play(SelectedRoom.new(district, BrawlRoomNode.all_in(district)[index], index), bot_name, difficulty)
	district.free()

## Quits, even after a script error.
func _process(_delta: float) -> bool:
	return true

static func play(room: SelectedRoom, bot_name: String, difficulty: String) -> void:
	var campaign: BrawlCampaign = room.read_campaign()
	for problem: String in campaign.problems:
		printerr(problem)
	if not campaign.problems.is_empty():
		return
	var setup: RunSetup = room.make_setup()
	setup.difficulty = difficulty
	var trial: BrawlRoomTrial = BrawlRoomTrial.new(setup, campaign, bot_name)
	for run_seed: int in range(1, BrawlRoomTrial.RUNS + 1):
		print(DockTrialMain.RUN_PREFIX + Marshalls.variant_to_base64(trial.play(run_seed)))
