# Generated from ts-src/shell/session/play_session.ts. Edit that file, not this one. [1626ced9]

## Plays any mode's simulation from the devices, bots or a replay, and writes the run's files. A mode's scene holds one,
## calls `begin` once with `Navigator.take_options(route)`, and then `step` on each physics tick.
extends Node
class_name PlaySession

## Once, at the first victory or defeat, or at a replay's end (`unfinished`).
signal ended(result: String)
## The person playing can no longer play. Never raised while a bot or a replay plays.
signal interrupted(reason: String)

var options: LaunchOptions = LaunchOptions.new()
var devices: InputDevices = InputDevices.new()
var run: RecordedRun = null
## Null once the run's files are closed.
var files: RunFiles = null
var menu_presses: ButtonLatch = ButtonLatch.new()
## Null for a bot's run or a replay, which earn nothing.
var keeper: RunKeeper = null
var speed: GameSpeed = GameSpeed.new()
var repeater: AttackRepeater = AttackRepeater.new()

func _init() -> void:
	self.add_child(self.devices)
	self.devices.focus_lost.connect(self.store_run)
	self.devices.focus_lost.connect(func() -> void: self.interrupt(""))
	self.devices.pad_unplugged.connect(func() -> void: self.interrupt("Controller unplugged. Plug it in, or use the keyboard."))

func _exit_tree() -> void:
	self.speed.change(GameSpeed.FULL)
	self.store_run()
	self.close_files()

## `bots` holds one bot per seat when `options.bot_name` is set, and is otherwise empty.
func begin(options: LaunchOptions, simulation: Simulation, bots: Array[Bot]) -> void:
	self.close_files()
	var run: RecordedRun = RecordedRun.new(simulation, options.setup)
	run.bots.append_array(bots)
	if options.replay != null:
		run.follow(options.replay)
	self.options = options
	self.run = run
	self.files = RunFiles.new(run, options)
	var folder: SaveFolder = Saves.folder
	self.keeper = null if folder == null or options.is_hands_free() else RunKeeper.new(run, folder)
	if folder != null and options.leaves_at_end:
		folder.notices.append(PlaySession.replay_notice(options, simulation))

## Plays one tick and returns its events. While the tree is paused nothing happens.
func step() -> Array[Dictionary]:
	var events: Array[Dictionary] = []
	var run: RecordedRun = self.run
	if run == null or self.get_tree().paused:
		return events
	self.speed.change(GameSpeed.FULL if self.is_hands_free() else Saves.settings.value("game_speed"))
	# Only a replay with no inputs is over before its first tick.
	if self.files == null or not run.is_over():
		events = run.step(self.next_frames(run))
		if self.files != null:
			self.files.write_tick(events)
		if self.keeper != null:
			self.keeper.follow()
	if self.files != null and run.is_over():
		self.end(run)
	return events

## Presses a button for one tick on player 1's behalf, as an on-screen Next or Skip does. It is recorded.
func press(button: int) -> void:
	if not self.is_replaying():
		self.menu_presses.press(button)

## Keeps the devices out of the frames, while a story page or a menu is using them.
func set_muted(is_muted: bool) -> void:
	self.devices.is_muted = is_muted

## Saves the rank, and unlocks the next district. They are counted from 1.
func clear_district(district: int, rank: String) -> void:
	if self.keeper != null:
		self.keeper.clear_district(district, rank)

func is_hands_free() -> bool:
	return self.run != null and not self.run.bots.is_empty()

func rumble(strength: float, seconds: float) -> void:
	if not self.is_hands_free():
		self.devices.rumble(strength * Saves.settings.share("rumble"), seconds)

func leave_to_menu() -> void:
	Navigator.open_menu(self.options.setup.mode)

static func replay_notice(options: LaunchOptions, simulation: Simulation) -> String:
	var is_old: bool = options.replay != null and options.replay.rules_warning(simulation.rules_version()) != ""
	return "This replay is from other rules, and may play out differently." if is_old else "Replay. Pause to leave it."

func store_run() -> void:
	if self.keeper != null:
		self.keeper.store()

func is_replaying() -> bool:
	return self.options.replay != null and self.is_hands_free()

func next_frames(run: RecordedRun) -> Array[int]:
	var device_frame: int = self.devices.next_frame()
	if Saves.settings.is_on("hold_to_attack"):
		device_frame = self.repeater.repeat(device_frame)
	var frames: Array[int] = run.bot_frames()
	if frames.is_empty():
		frames.append(device_frame)
	while frames.size() < self.options.setup.players:
		frames.append(0)
	frames[0] = frames[0] | self.menu_presses.next_frame()
	return frames

func end(run: RecordedRun) -> void:
	var is_written: bool = self.close_files()
	var result: String = run.recording.result
	# The controls pass to whoever is watching a replay.
	if self.is_replaying():
		run.bots.clear()
	self.ended.emit(result)
	if self.options.leaves_at_end:
		self.leave_to_menu.call_deferred()
	if not self.options.quits_at_end:
		return
	print(result + " after " + str(run.simulation.tick) + " ticks, score " + str(run.simulation.total_score()))
	self.run = null
	Navigator.quit(0 if is_written else 1)

func close_files() -> bool:
	var files: RunFiles = self.files
	self.files = null
	return files == null or files.close()

func interrupt(reason: String) -> void:
	if self.run != null and not self.is_hands_free():
		self.interrupted.emit(reason)
