# Generated from ts-src/modes/beatem_up/game.ts. Edit that file, not this one. [08248873]

## The brawler's scene: input in, rules stepped, state and events out to the view.
extends Node2D
class_name BrawlGame

@export
var route: String = "code_city_brawl"
## Replaced by the run that was asked for, once the scene is ready.
var world: BrawlWorld = BrawlWorld.new(RunSetup.new())
var art: BrawlArt = BrawlArt.new()

@onready
var session: PlaySession = self.get_node("%Session")
@onready
var stage: BrawlStage = self.get_node("%Stage")
@onready
var boss_overlay: BrawlBossOverlay = self.get_node("%BossOverlay")
@onready
var hud: BrawlHud = self.get_node("%Hud")
@onready
var touch: TouchControls = self.get_node("%Touch")
@onready
var cinema: BrawlCinema = self.get_node("%Cinema")
@onready
var story: BrawlStoryScene = self.get_node("%Story")
@onready
var choice: BrawlChoiceScreen = self.get_node("%Choice")
@onready
var practice: BrawlPracticeBar = self.get_node("%Practice")
@onready
var game_over: BrawlGameOver = self.get_node("%GameOver")
@onready
var victory: BrawlVictoryScreen = self.get_node("%Victory")
@onready
var sound: BrawlSound = self.get_node("%Sound")
@onready
var pause_menu: PauseMenu = self.get_node("%PauseMenu")

func _enter_tree() -> void:
	# Everything here moves on ticks, and the engine draws the frames in between.
	self.get_tree().physics_interpolation = true

func _exit_tree() -> void:
	self.get_tree().physics_interpolation = false

func _ready() -> void:
	self.begin(Navigator.take_options(route))
	art.load_campaign(world.campaign)
	stage.apply_look(art)
	for panel: BrawlPlayerPanel in hud.panels:
		panel.apply_look(art.look)
	cinema.stamp.texture = art.look.knockout_stamp
	game_over.portrait.texture = art.look.hurt_portrait
	choice.art = art
	choice.pressed.connect(session.press)
	session.seating.changed.connect(show_seating)
	self.show_seating()
	stage.camera.jolted.connect(session.rumble)
	self.show_state()

func _physics_process(_delta: float) -> void:
	if practice.takes_tick():
		self.step()

## Plays and shows one tick, and returns its events. A suite turns physics processing off and calls this itself.
func step() -> Array[Dictionary]:
	var events: Array[Dictionary] = session.step()
	if not self.get_tree().paused:
		self.present(events)
	return events

## An attempt that keeps nothing is a run of its own, with its own replay and its own kind of record.
func retry() -> void:
	if not world.variant.starts_over():
		session.press(Buttons.RETRY)
		return
	var options: LaunchOptions = session.options.again()
	options.has_seed = true
	if options.bot_name == "":
		options.setup.players = maxi(1, session.seating.people().size())
	Navigator.next_options = options
	self.begin(Navigator.take_options(route))
	self.show_seating()
	self.start_afresh()
	self.show_state()

## The victory counts only after the epilogue, so leaving there goes through the pause menu, which asks first.
func leave() -> void:
	if world.flow.phase == BrawlStageFlow.Phase.EPILOGUE:
		pause_menu.open("")
	if pause_menu.visible:
		pause_menu.leave()
	else:
		session.leave_to_menu()

func next_page() -> void:
	session.press(BrawlStageFlow.NEXT_PAGE_BUTTON)

func skip_pages() -> void:
	session.press(BrawlStageFlow.SKIP_PAGES_BUTTON)

func change_foe() -> void:
	session.press(BrawlTraining.CHANGE_FOE_BUTTONS)

func begin(options: LaunchOptions) -> void:
	world = BrawlMatch.new(options.setup)
	var bots: Array[Bot] = []
	for seat: int in range(0 if options.bot_name == "" else options.setup.players):
		bots.append(BrawlBots.make(world, options.bot_name, seat, options.setup.run_seed))
	session.begin(options, world, bots)
	sound.begin(world)

## In company, each prompt names the button on its own player's device.
func show_seating() -> void:
	var seating: Seating = session.seating
	var is_shared: bool = seating.people().size() > 1
	for hero: BrawlPlayer in world.seats:
		var seat: Seat = seating.seats[hero.seat] if is_shared else null
		hud.panels[hero.seat].special_prompt.follow(seat)
		stage.callouts.prompts[hero.seat].key_cap.follow(seat)
	hud.has_free_seat = seating.has_room()

func present(events: Array[Dictionary]) -> void:
	for event: Dictionary in events:
		if event.type == "phase" and world.flow.phase == BrawlStageFlow.Phase.ENTRY:
			self.start_afresh()
		if event.type == "rank":
			self.keep_rank()
		stage.show_event(world, event)
		hud.show_event(world, event)
		cinema.show_event(event)
	sound.step(world, events)
	if victory.is_counting:
		sound.tally(world)
	self.show_state()

func keep_rank() -> void:
	session.clear_district(
		world.encounter.district_index + 1,
		BeatemUpContentScoring.RANKS[world.flow.ranks.back()],
	)

## On black, before a run-in: nothing of the last fight may come along.
func start_afresh() -> void:
	stage.clear()
	hud.clear()
	cinema.clear()

func show_state() -> void:
	var world: BrawlWorld = self.world
	story.show_state(world)
	choice.show_state(world)
	practice.show_state(world)
	game_over.show_state(world)
	victory.show_state(world)
	stage.visible = not story.visible and not victory.visible
	stage.show_state(world)
	boss_overlay.show_state(world)
	hud.show_state(world)
	cinema.show_state(world)
	touch.button_for("special").is_useful = world.leader().meter >= BeatemUpContentHero.METER_FULL
	touch.show_state(world.flow.is_fighting())

	var has_result: bool = game_over.visible or victory.visible
	pause_menu.can_open = not has_result
	session.set_muted(has_result or story.visible)
