# Generated from ts-src/shell/session/play_session.ts. Edit that file, not this one. [2d9cca2c]

## Plays any mode's simulation from the devices, bots or a replay, and writes the run's files. A mode's scene holds one,
## calls `begin` for each run with `Navigator.take_options(route)`, and then `step` on each physics tick.
extends Node
class_name PlaySession

## At a victory, at each defeat, and at a replay's end, where it may be `unfinished`.
signal ended(result: String)
## A person can no longer play. Never raised while only bots or a replay play, except by a replay that has to stop.
signal interrupted(reason: String)

var options: LaunchOptions = LaunchOptions.new()
var devices: InputDevices = InputDevices.new()
var seating: Seating = devices.seating
## For a network game: neither the pause menu nor lost focus stops it, and it always runs at full speed.
var keeps_running: bool = false
var manifest: ModeManifest = null
var run: RecordedRun = null
## Null once the run's files are closed.
var files: RunFiles = null
var has_ended: bool = false
var menu_presses: ButtonLatch = ButtonLatch.new()
## Null for a bot's run, a replay, a variant that is not recorded or a network game, which earn nothing.
var keeper: RunKeeper = null
var notices: SeatNotices = SeatNotices.new()
var speed: GameSpeed = GameSpeed.new()

func _init() -> void:
	self.add_child(devices)
	devices.focus_lost.connect(store_run)
	devices.focus_lost.connect(on_focus_lost)
	devices.pad_unplugged.connect(on_pad_unplugged)

func _ready() -> void:
	self.set_process(DisplayServer.get_name() == "headless")

func _exit_tree() -> void:
	speed.change(RunSetup.FULL_SPEED)
	self.store_run()
	self.close_files()

## Godot frees a sound's old volumes two frames after they change, trusting the mixer's thread to be done with them.
## Headless frames can be so short that it is not, and the engine crashes. So each waits for any mix that is under way.
func _process(_delta: float) -> void:
	AudioServer.lock()
	AudioServer.unlock()

## `bots` holds one bot per seat when `options.bot_name` is set, and is otherwise empty.
func begin(options: LaunchOptions, simulation: Simulation, bots: Array[Bot]) -> void:
	self.close_files()
	var run: RecordedRun = RecordedRun.new(simulation, options.setup)
	var manifest: ModeManifest = self.manifest_of(options.setup.mode)
	var has_drop_in: bool = manifest != null and manifest.allows_drop_in and not options.is_hands_free()
	seating.drop_in_seats = manifest.most_players() if manifest != null and has_drop_in else 0
	devices.pointer.cancel()
	seating.open(options.setup.players, bots)
	if options.replay != null:
		run.play_back(options.replay)
	self.options = options
	self.run = run
	files = RunFiles.new(run, options)
	has_ended = false
	var folder: SaveFolder = Saves.folder
	keeper = null if folder == null or not self.counts_for_records(options) or keeps_running else RunKeeper.new(run, ProgressStore.of(folder))
	if folder != null and options.leaves_at_end:
		folder.notices.append(ReplayNotices.opening(options.replay, simulation))

## Looked up once, however many runs the scene plays.
func manifest_of(route: String) -> ModeManifest:
	if manifest == null or manifest.id != route:
		manifest = Manifests.load_routes().named(route)
	return manifest

## Whether a run may set records: a person plays it, not as a trial from the editor, in a variant that is recorded.
func counts_for_records(options: LaunchOptions) -> bool:
	if options.is_trial or options.is_hands_free():
		return false
	var found: ModeManifest = self.manifest_of(options.setup.mode)
	var value_2: Variant = (found.variant(options.setup.variant).is_recorded as Variant) if found != null else null
	return value_2 if value_2 != null else true

## Plays one tick and returns its events. While the tree is paused nothing happens.
func step() -> Array[Dictionary]:
	var events: Array[Dictionary] = []
	var run: RecordedRun = self.run
	if run == null or self.get_tree().paused:
		return events
	var is_slowable: bool = not self.is_hands_free() and not keeps_running
	var percent: int = Saves.settings.value("game_speed") if is_slowable else RunSetup.FULL_SPEED
	speed.change(percent)
	if not has_ended:
		run.recording.setup.game_speed = mini(run.recording.setup.game_speed, percent)
	# Only a replay with no inputs is over before its first tick.
	if has_ended or not run.is_over():
		events = run.step(self.next_frames(run))
		if files != null:
			files.write_tick(events)
		if keeper != null:
			keeper.step()
	var had_ended: bool = has_ended
	has_ended = run.is_over()
	if has_ended and not had_ended:
		self.end(run)
	return events

## Puts a bot in a seat, counted from 0, at any time after `begin`. Null gives the seat to a person.
func seat_bot(seat: int, bot: Bot) -> void:
	if seat < 0 or seat >= seating.seats.size():
		push_error("There is no seat " + str(seat) + "; they are counted from 0.")
	elif not self.is_replaying():
		seating.seat_bot(seating.seats[seat], bot)

## Names an action's key or button on a seat's own device, for a prompt.
func label(seat: int, action: String) -> String:
	var is_shared: bool = seating.count_people() > 1
	return seating.seats[seat].label(action) if is_shared else InputGlyphs.label(action)

## For the pause menu. A game that keeps running only loses its players' input.
func set_paused(is_paused: bool) -> void:
	devices.is_under_menu = is_paused
	if not keeps_running:
		self.get_tree().paused = is_paused
	if not is_paused:
		devices.forget_presses()

## Presses a button for one tick on the first player's behalf, as an on-screen Next or Skip does. It is recorded.
func press(button: int) -> void:
	if not self.is_replaying():
		menu_presses.press(button)

## Keeps the devices out of the frames, while a story page or a menu is using them.
func set_muted(is_muted: bool) -> void:
	devices.is_muted = is_muted

## Saves the rank, and unlocks the next stage. They are counted from 1.
func clear_stage(stage: int, rank: String) -> void:
	if keeper != null:
		keeper.clear_stage(stage, self.stage_id(stage), rank)

## What a stage's records are kept under: its level's name, or else its number.
func stage_id(stage: int) -> String:
	var files: Array[String] = run.simulation.level_files()
	return str(stage) if files.is_empty() or manifest == null else manifest.levels.id_of(files[stage - 1])

## The record that this run counts towards by now; null when it earns nothing.
func record() -> GameRecord:
	return null if keeper == null else keeper.record

func is_hands_free() -> bool:
	return run != null and (self.is_replaying() or seating.count_people() == 0)

## Whether leaving now would cut a person's run short. A run that earns nothing has nothing to lose.
func would_lose_run() -> bool:
	if run == null or self.is_hands_free():
		return false
	return self.counts_for_records(options) and run.simulation.result() == "unfinished"

## Shakes everyone's pad.
func rumble(strength: float, seconds: float) -> void:
	for seat: Seat in seating.people():
		self.rumble_seat(seat.index, strength, seconds)

func rumble_seat(seat: int, strength: float, seconds: float) -> void:
	if not self.is_hands_free():
		devices.rumble(seat, strength * Saves.settings.share("rumble"), seconds)

func leave_to_menu() -> void:
	Navigator.return_from(options.setup if options.menu_setup == null else options.menu_setup)

func store_run() -> void:
	if keeper != null:
		keeper.store()

func is_replaying() -> bool:
	return run != null and not run.bots.is_empty()

func next_frames(run: RecordedRun) -> Array[int]:
	if self.is_replaying():
		return self.replayed_frames(run)
	var frames: Array[int] = []
	var menu_frame: int = menu_presses.next_frame()
	for seat: Seat in seating.seats:
		if not seat.is_taken and seat.announcements.is_empty():
			continue
		while frames.size() < seat.index:
			frames.append(0)
		frames.append(self.frame_of(seat) | (menu_frame if seat.is_taken else 0))
		if seat.is_taken:
			menu_frame = 0
	# A seat that has been left still has its track.
	while frames.size() < run.recording.tracks.size():
		frames.append(0)
	if frames.size() > 1:
		notices.step(seating)
	return frames

func frame_of(seat: Seat) -> int:
	if not seat.announcements.is_empty():
		return seat.announcements.pop_front()
	if seat.bot != null:
		return seat.bot.next_frame()
	var frame: int = devices.next_frame(seat.index)
	return seat.repeater.repeat(frame) if Saves.settings.is_on("hold_to_attack") else frame

## Seats are joined and left as in the replay, so that people can take over at its end.
func replayed_frames(run: RecordedRun) -> Array[int]:
	var frames: Array[int] = run.bot_frames()
	devices.forget_presses()
	for index: int in range(frames.size()):
		if not Buttons.holds(frames[index], Buttons.JOIN | Buttons.LEAVE):
			continue
		seating.seats[index].is_taken = Buttons.holds(frames[index], Buttons.JOIN)
		seating.assign_devices()
	return frames

func end(run: RecordedRun) -> void:
	if files != null:
		files.end()
	var result: String = run.recording.result
	# At a replay's end, the devices take over.
	if self.is_replaying():
		run.bots.clear()
	if run.has_diverged:
		self.report_divergence(run)
	ended.emit(result)
	if options.leaves_at_end:
		leave_to_menu.call_deferred()
	if not options.quits_at_end:
		return
	print(result + " after " + str(run.simulation.tick) + " ticks, score " + str(run.simulation.total_score()))
	self.run = null
	Navigator.quit(0 if self.close_files() and not run.has_diverged else 1)

func report_divergence(run: RecordedRun) -> void:
	var notice: String = ReplayNotices.divergence(options.replay, run.simulation.tick)
	printerr("Note: " + notice)
	if options.leaves_at_end and Saves.folder != null:
		Saves.folder.notices.append(notice)
	elif not options.quits_at_end:
		interrupted.emit(notice)

func close_files() -> bool:
	var files: RunFiles = self.files
	self.files = null
	return files == null or files.close()

func on_focus_lost() -> void:
	if not keeps_running:
		self.interrupt("")

func on_pad_unplugged(seat: int) -> void:
	if seating.count_people() == 1:
		self.interrupt("Controller unplugged. Plug it in, or use the keyboard.")
		return
	var notice: String = self.tr("Player {0}'s controller is unplugged. Plug it in, or take a free one.")
	self.interrupt(notice.format([seat + 1]))

func interrupt(reason: String) -> void:
	if run != null and not self.is_hands_free():
		interrupted.emit(reason)
