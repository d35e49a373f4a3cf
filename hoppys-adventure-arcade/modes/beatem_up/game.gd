# Generated from ts-src/modes/beatem_up/game.ts. Edit that file, not this one. [55b9e683]

## The scene of a brawler campaign.
extends GameScene
class_name BrawlGame

var campaign: BrawlCampaign
var world: BrawlWorld
var art: BrawlArt = BrawlArt.new()
## The last tick was of a fight, with no title over it.
var is_plain_fight: bool = false

@onready
var stage: BrawlStage = self.get_node("%Stage")
@onready
var boss_overlay: BrawlBossOverlay = self.get_node("%BossOverlay")
@onready
var hud: BrawlHud = self.get_node("%Hud")
@onready
var cinema: BrawlCinema = self.get_node("%Cinema")
@onready
var story: BrawlStoryScene = self.get_node("%Story")
@onready
var choice: BrawlChoiceScreen = self.get_node("%Choice")
@onready
var practice: BrawlPracticeBar = self.get_node("%Practice")
@onready
var summary: Label = self.get_node("%Summary")
@onready
var victory: BrawlVictoryScreen = self.get_node("%Victory")
@onready
var sound: BrawlSound = self.get_node("%Sound")

func _ready() -> void:
	campaign = BrawlCampaigns.read(session.manifest_of(route))
	if not campaign.problems.is_empty():
		self.refuse(campaign.problems)
	else:
		super._ready()

func controls() -> Array[Dictionary]:
	return BeatemUpControls.CONTROLS

func prepare() -> void:
	art.load_campaign(campaign)
	stage.apply_look(art)
	for panel: BrawlPlayerPanel in hud.panels:
		panel.apply_look(art.look)
	cinema.stamp.texture = art.look.knockout_stamp
	(self.get_node("%Portrait") as TextureRect).texture = art.look.hurt_portrait
	choice.art = art
	choice.pressed.connect(session.press)
	session.seating.changed.connect(show_seating)
	stage.camera.jolted.connect(session.rumble)
	results.opened.connect(results.buttons.focus_first)
	# Dodge is pressed more often than Pick up, so it takes the place nearer the thumb.
	var move: Dictionary = BeatemUpControls.CONTROLS[0]
	var attack: Dictionary = BeatemUpControls.CONTROLS[1]
	var jump: Dictionary = BeatemUpControls.CONTROLS[2]
	var pickup: Dictionary = BeatemUpControls.CONTROLS[3]
	var dodge: Dictionary = BeatemUpControls.CONTROLS[4]
	var special: Dictionary = BeatemUpControls.CONTROLS[5]
	touch.layout.choose([move, attack, jump, dodge, pickup, special])

func start_run(setup: RunSetup) -> Simulation:
	world = BrawlMatch.new(setup, campaign)
	sound.begin(world)
	self.clear_view()
	return world

func make_bot(bot_name: String, seat: int, run_seed: int) -> Bot:
	return BrawlBots.make(world, bot_name, seat, run_seed)

func fill_seats(_setup: RunSetup) -> void:
	self.show_seating()

func _physics_process(_delta: float) -> void:
	if practice.takes_tick():
		self.step()

func show_event(event: Dictionary) -> void:
	var world: BrawlWorld = self.world
	if event.type == "phase" and world.flow.phase == BrawlStageFlow.Phase.ENTRY:
		self.clear_view()
	if event.type == "rank":
		session.clear_stage(world.encounter.district_index + 1, BeatemUpContentScoring.RANKS[world.flow.ranks.back()])
	stage.show_event(world, event)
	hud.show_event(world, event)
	cinema.show_event(event)
	sound.show_event(world, event)

func show_state() -> void:
	var world: BrawlWorld = self.world
	var was_plain_fight: bool = is_plain_fight
	is_plain_fight = world.flow.is_fighting() and not BrawlBanner.is_title_up(world.flow)
	sound.show_state(world)
	if not is_plain_fight or not was_plain_fight:
		self.show_phase(world)
	if practice.visible:
		practice.show_state(world)
	stage.show_state(world)
	boss_overlay.show_state(world)
	hud.show_state(world)
	cinema.fade_flash()
	if touch.visible:
		touch.button_for("special").is_useful = world.leader().meter >= BeatemUpContentHero.METER_FULL

func is_playing() -> bool:
	return world.flow.is_fighting()

func finish_run() -> Dictionary:
	var words: Dictionary = world.campaign.words
	if world.result() == "victory":
		results = victory
		victory.fill(world)
		return {"title": words.victory, "figures": [] as Array[Dictionary]}
	summary.text = self.describe_defeat(world)
	results.retry_button.text = words.retry if world.variant.has_story() else "Try again"
	return {"title": words.game_over, "figures": [] as Array[Dictionary]}

## A campaign's retry is an input within the run. A variant that keeps nothing starts a new run, with the same seed.
func restart() -> void:
	if not world.variant.starts_over():
		session.press(Buttons.RETRY)
		return
	var options: LaunchOptions = session.options.again()
	options.has_seed = true
	if options.bot_name == "":
		options.setup.players = maxi(1, session.seating.count_people())
	self.restart_with(options)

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

## Pages, cards and banners belong between fights. A fight calls this only to put them away.
func show_phase(world: BrawlWorld) -> void:
	if victory.is_counting:
		sound.tally(world)
	story.show_state(world)
	choice.show_state(world)
	practice.show_phase(world)
	stage.visible = not story.visible and not victory.visible
	hud.show_phase(world)
	cinema.show_phase(world)
	if story.visible:
		session.set_muted(true)

## In co-op, each prompt names the button on its own player's device.
func show_seating() -> void:
	var seating: Seating = session.seating
	var is_shared: bool = seating.count_people() > 1
	for hero: BrawlPlayer in world.seats:
		var seat: Seat = seating.seats[hero.seat] if is_shared else null
		hud.panels[hero.seat].special_prompt.use_seat(seat)
		stage.callouts.prompts[hero.seat].key_cap.use_seat(seat)
	hud.has_free_seat = seating.has_room()

## Called while the screen is black, so that nothing of the last fight shows in the next.
func clear_view() -> void:
	is_plain_fight = false
	stage.clear()
	hud.clear()
	cinema.clear()

func describe_defeat(world: BrawlWorld) -> String:
	var place: String = self.tr(world.encounter.district(world).title) + " · " + self.tr(world.encounter.room(world).title)
	var wave: int = world.variant.wave_reached()
	var reached: String = self.tr("Wave {0}").format([wave]) if wave > 0 else place
	var score: String = self.tr("Score {0}").format([ScoreText.score(world.total_score())])
	return (reached + "\n" + score + "\n" + BrawlShares.text(world)).strip_edges()
