# Generated from ts-src/modes/beatem_up/game.ts. Edit that file, not this one. [a700dc0c]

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
	var options: LaunchOptions = Navigator.take_options(self.route)
	self.world = BrawlMatch.new(options.setup)
	var bots: Array[Bot] = []
	for seat: int in range(0 if options.bot_name == "" else options.setup.players):
		bots.append(BrawlBots.make(self.world, options.bot_name, seat, options.setup.run_seed))
	self.session.begin(options, self.world, bots)
	self.art.load_campaign(self.world.campaign)
	self.sound.begin(self.world)
	self.stage.dress(self.art)
	for panel: BrawlPlayerPanel in self.hud.panels:
		panel.dress(self.art.look)
	self.cinema.stamp.texture = self.art.look.knockout_stamp
	self.game_over.portrait.texture = self.art.look.hurt_portrait
	self.choice.art = self.art
	self.choice.pressed.connect(self.session.press)
	self.session.seating.changed.connect(self.show_seating)
	self.show_seating()
	self.stage.camera.jolted.connect(self.session.rumble)
	self.show_state()

func _physics_process(_delta: float) -> void:
	if self.practice.takes_tick():
		self.step()

## Plays and shows one tick, and returns its events. A suite turns physics processing off and calls this itself.
func step() -> Array[Dictionary]:
	var events: Array[Dictionary] = self.session.step()
	if not self.get_tree().paused:
		self.present(events)
	return events

func retry() -> void:
	self.world.retry()
	self.present(self.world.take_events())

func leave() -> void:
	self.session.leave_to_menu()

func next_page() -> void:
	self.session.press(BrawlStageFlow.NEXT_PAGE_BUTTON)

func skip_pages() -> void:
	self.session.press(BrawlStageFlow.SKIP_PAGES_BUTTON)

func change_foe() -> void:
	self.session.press(BrawlTraining.CHANGE_FOE_BUTTONS)

## In company, each prompt names the button on its own player's device.
func show_seating() -> void:
	var seating: Seating = self.session.seating
	var is_shared: bool = seating.people().size() > 1
	for hero: BrawlPlayer in self.world.seats:
		var seat: Seat = seating.seats[hero.seat] if is_shared else null
		self.hud.panels[hero.seat].special_prompt.follow(seat)
		self.stage.callouts.prompts[hero.seat].key_cap.follow(seat)
	self.hud.has_free_seat = seating.has_room()

func present(events: Array[Dictionary]) -> void:
	for event: Dictionary in events:
		if event.type == "phase" and self.world.flow.phase == BrawlStageFlow.Phase.ENTRY:
			self.start_afresh()
		if event.type == "rank":
			self.keep_rank()
		self.stage.show_event(self.world, event)
		self.hud.show_event(self.world, event)
		self.cinema.show_event(event)
	self.sound.step(self.world, events)
	if self.victory.is_counting:
		self.sound.tally(self.world)
	self.show_state()

func keep_rank() -> void:
	self.session.clear_district(
		self.world.encounter.district_index + 1,
		BrawlScoring.RANKS[self.world.flow.ranks.back()]
	)

## On black, before a run-in: nothing of the last fight may come along.
func start_afresh() -> void:
	self.stage.clear()
	self.hud.clear()
	self.cinema.clear()

func show_state() -> void:
	var world: BrawlWorld = self.world
	self.story.show_state(world)
	self.choice.show_state(world)
	self.practice.show_state(world)
	self.game_over.show_state(world)
	self.victory.show_state(world)
	self.stage.visible = not self.story.visible and not self.victory.visible
	self.stage.show_state(world)
	self.boss_overlay.show_state(world)
	self.hud.show_state(world)
	self.cinema.show_state(world)
	self.touch.button_for("special").is_useful = world.leader().meter >= BrawlHero.METER_FULL
	self.touch.show_state(world.flow.is_fighting())

	var has_result: bool = self.game_over.visible or self.victory.visible
	self.pause_menu.can_open = not has_result
	self.session.set_muted(has_result or self.story.visible)
