# Generated from ts-src/tests/shell/support/staged_suite.ts. Edit that file, not this one. [4ae43b55]

## Opens any screen by name, for a player who has unlocked every district and has both replays.
extends SaveSuite
class_name StagedSuite

const SETTINGS_PAGES: Array[String] = ["General", "Keyboard", "Controller", "Touch", "Accessibility"]

## Held, so that their pictures and music are read only once.
var kept_scenes: Array[PackedScene] = [
	load(Navigator.HUB_PATH),
	load(BrawlSuite.MENU_PATH),
	load(SettingsScreen.SCENE_PATH),
]

func before_each() -> void:
	super.before_each()
	var folder: SaveFolder = self.on_disk()
	var record: GameRecord = ProgressStore.of(folder).progress.open_record(SaveSuite.MODE, "normal")
	record.clear_stage("1", "S")
	record.clear_stage("2", "B")
	record.note_score(18250)
	var pair: RunKind = RunKind.new()
	pair.players = 2
	ProgressStore.of(folder).progress.open_record(SaveSuite.MODE, "normal", "campaign", pair).note_score(26400)
	ProgressStore.of(folder).store_progress()
	# The first stays the best, since the second does not beat it.
	for run_seed: int in [22, 11]:
		var value: ReplayStore = ProgressStore.of(folder).replays
		value.keep(self.idle_replay(run_seed))

## `hub`, `menu`, `records`, `credits`, `pause`, `ask Leave`, `ask Quit`, a page of the settings, or a phase of the brawler.
func open_screen(screen: String) -> void:
	paused = false
	if Saves.folder == null:
		self.launch()
	Navigator.next_options = LaunchOptions.new()
	Saves.settings.menu_rows.clear()
	if screen == "pause":
		self.scene_arena().hands.flick(Key.KEY_ESCAPE)
	elif screen.begins_with("ask "):
		self.open_question(screen.trim_prefix("ask "))
	elif BrawlStageFlow.PHASE_NAMES.has(screen):
		self.scene_in(screen).hold(110 if screen == "victory" else 35)
	else:
		await self.open_shell_screen(screen)
	await self.frames()

func open_question(button_name: String) -> void:
	var run: BrawlSceneRun = self.scene_arena()
	run.hands.flick(Key.KEY_ESCAPE)
	(run.game.pause_menu.find_child(button_name) as Button).grab_focus()
	run.hands.flick(Key.KEY_ENTER)

func open_shell_screen(screen: String) -> void:
	if screen == "menu" or screen == "records":
		Navigator.open_menu(SaveSuite.MODE)
	else:
		Navigator.open_hub()
	await scene_changed
	if screen == "records":
		current_scene.call("open_records")
	if screen == "credits":
		SettingsScreen.open(current_scene).open_credits()
	var tab: int = StagedSuite.SETTINGS_PAGES.find(screen)
	if tab >= 0:
		SettingsScreen.open(current_scene).tabs.current_tab = tab

func idle_replay(run_seed: int) -> Replay:
	var track: InputTrack = InputTrack.new()
	track.add(600, 0)
	var replay: Replay = Replay.new()
	replay.setup.mode = SaveSuite.MODE
	replay.setup.run_seed = run_seed
	replay.tracks.append(track)
	return replay
