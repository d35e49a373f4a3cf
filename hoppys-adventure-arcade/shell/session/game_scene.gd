# Generated from ts-src/shell/session/game_scene.ts. Edit that file, not this one. [7662238c]

## The script of a scene that inherits `game_scene.tscn`: input in, rules stepped, state and events out to the view, then
## the results. A game fills in the abstract methods.
@abstract
extends Node2D
class_name GameScene

@export
var route: String = ""
## From the end of a run to its results, so that the last animation can finish.
@export
var result_delay_ticks: int = 45

var simulation: Simulation = null
## The best score as it stood when this run began.
var best_score: int = 0
## The game's own counters, saved when a run ends or is left. A bot's run or a replay gets a blank set, never saved.
var figures: Figures = Figures.new()

@onready
var session: PlaySession = self.get_node("%Session")
@onready
var touch: TouchControls = self.get_node("%Touch")
## `finish_run` may put another screen in its place.
@onready
var results: ResultScreen = self.get_node("%Results")
@onready
var pause_menu: PauseMenu = self.get_node("%PauseMenu")

## Null until the run ends.
var ending: Variant = null
var ticks_since_end: int = 0
## Held here because quitting may close the saves before this scene. Null when the run earns nothing.
var store: ProgressStore = null

## In the order of the controls card. The first button gets the best place for a thumb.
@abstract
func controls() -> Array[Dictionary]

## Makes the rules of a new run, and clears the view of the last one.
@abstract
func start_run(setup: RunSetup) -> Simulation

@abstract
func make_bot(bot_name: String, seat: int, run_seed: int) -> Bot

@abstract
func show_event(event: Dictionary) -> void

## Once a tick, after that tick's events.
@abstract
func show_state() -> void

## Once, on the tick of victory or defeat. This is the place to update `figures`.
@abstract
func finish_run() -> Dictionary

## Once, before the first run.
func prepare() -> void:
	pass

## After `start_run`, once the players are seated: the place for `session.seat_bot`.
func fill_seats(_setup: RunSetup) -> void:
	pass

## When a run is left before its end. `figures` is saved afterwards.
func abandon_run() -> void:
	pass

## Whether the touch controls are wanted.
func is_playing() -> bool:
	return ending == null

func _enter_tree() -> void:
	# Everything here moves on ticks, and the engine draws the frames in between.
	self.get_tree().physics_interpolation = true

func _exit_tree() -> void:
	self.leave_run()
	self.get_tree().physics_interpolation = false
	InputGlyphs.touch_captions.clear()

func _ready() -> void:
	var controls: Array[Dictionary] = self.controls()
	InputGlyphs.caption_touch(controls)
	touch.layout.choose(controls)
	pause_menu.card.choose(controls)
	results.retry_pressed.connect(restart)
	results.leave_pressed.connect(leave)
	if self.is_portrait():
		self.stand_upright()
	if InputGlyphs.has_pointer(controls):
		self.add_child(PointerReader.new(session.devices, self.picture_size()))
	self.prepare()
	self.begin(Navigator.take_options(route))

func _physics_process(_delta: float) -> void:
	self.step()

## Plays and shows one tick, and returns its events.
func step() -> Array[Dictionary]:
	var events: Array[Dictionary] = session.step()
	if self.get_tree().paused:
		return events
	var record: GameRecord = session.record()
	if record != null and record.figures != figures:
		self.use_record(record)
	for event: Dictionary in events:
		self.show_event(event)
	self.step_results()
	self.present()
	return events

func restart() -> void:
	self.restart_from(session.options.setup.start)

## A new run, with nothing reloaded. It has a new seed unless one was asked for, and writes none of the last's files.
func restart_from(start: String) -> void:
	var options: LaunchOptions = session.options.again()
	options.setup.start = start
	self.restart_with(options)

func restart_with(options: LaunchOptions) -> void:
	self.leave_run()
	Navigator.next_options = options
	self.begin(Navigator.take_options(route))

func leave() -> void:
	session.leave_to_menu()

## Whether a person plays, and so may set records.
func is_earning() -> bool:
	return session.counts_for_records(session.options)

## The size of the picture, in whose pixels the rules get a tap.
func picture_size() -> Vector2:
	return Vector2(PortraitScreen.PICTURE) if self.is_portrait() else ScreenMetrics.PICTURE

func is_best_score() -> bool:
	return self.is_earning() and simulation.total_score() > best_score

## Call it in place of `super._ready()` when the game's stages cannot be played.
func refuse(problems: Array[String]) -> void:
	self.set_physics_process(false)
	pause_menu.can_open = false
	RefusalScreen.open_over(self, route, problems)

func begin(options: LaunchOptions) -> void:
	var setup: RunSetup = options.setup
	var kind: RunKind = RunKind.of_setup(setup)
	var is_earning: bool = session.counts_for_records(options)
	var progress: Progress = ProgressStore.current_progress() if is_earning else Progress.new()
	self.use_record(progress.open_record(setup.mode, setup.difficulty, setup.variant, kind))
	store = ProgressStore.current() if is_earning else null
	self.clear_ending()
	var simulation: Simulation = self.start_run(setup)
	self.simulation = simulation
	var bots: Array[Bot] = []
	for seat: int in range(0 if options.bot_name == "" else setup.players):
		bots.append(self.make_bot(options.bot_name, seat, setup.run_seed))
	session.begin(options, simulation, bots)
	self.fill_seats(setup)
	self.present()
	self.reset_physics_interpolation()

func use_record(record: GameRecord) -> void:
	best_score = record.best_score
	figures = record.figures

func is_portrait() -> bool:
	var found: ModeManifest = session.manifest_of(route)
	return ((found.is_portrait as Variant) if found != null else null) if ((found.is_portrait as Variant) if found != null else null) != null else false

func stand_upright() -> void:
	var bezel: Node2D = self.get_node("Bezel/Middle/Cabinet")
	var columns: BoxContainer = pause_menu.find_child("Columns")
	self.add_child(PortraitScreen.new(bezel, columns))

func step_results() -> void:
	var result: String = simulation.result()
	if result == "unfinished":
		# A retry can take a defeat back within the same run.
		if ending != null:
			self.clear_ending()
		return
	if ending == null:
		ending = self.finish_run()
		self.store_figures()
		var record: GameRecord = session.record()
		results.name_kind("" if record == null else RunKinds.caption_if_special(record.kind))
	if ticks_since_end == result_delay_ticks:
		results.open(ending, result == "victory")
	else:
		results.step()
	ticks_since_end += 1

func clear_ending() -> void:
	ending = null
	ticks_since_end = 0
	results.close()

func present() -> void:
	# First, so that `show_state` can mute the devices for a page of the game's own.
	session.set_muted(results.visible)
	self.show_state()
	touch.show_state(self.is_playing() and not results.visible)
	pause_menu.can_open = not results.visible
	if results.visible:
		pause_menu.dismiss()

func leave_run() -> void:
	if simulation == null or ending != null:
		return
	self.abandon_run()
	self.store_figures()

func store_figures() -> void:
	if store != null and not figures.is_empty():
		store.store_progress()
