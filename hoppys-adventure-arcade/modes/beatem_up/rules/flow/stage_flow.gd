# Generated from ts-src/modes/beatem_up/rules/flow/stage_flow.ts. Edit that file, not this one. [0f4f9938]

## The run's phases and their clocks. Only a choice waits for a press; story pages can be skipped.
@tool
extends RefCounted
class_name BrawlStageFlow

## The name of each `Phase` in traces.
const PHASE_NAMES: Array[String] = [
	"story",
	"entry",
	"combat",
	"boss_down",
	"exit",
	"knockout",
	"game_over",
	"force_merge",
	"celebration",
	"epilogue",
	"victory",
	"choice",
]
const NEXT_PAGE_BUTTON: int = Buttons.JUMP
const SKIP_PAGES_BUTTON: int = Buttons.SPECIAL

var phase: Phase = Phase.STORY
## Ticks into the phase, or into its story page.
var clock: int = 0
var page: int = 0
## Ticks since the district's run-in began.
var district_ticks: int = 0
## The time taken: every tick from the first run-in to the last hit, retries included.
var play_ticks: int = 0
## The row of `BrawlScoring.RANKS` earned in each district cleared so far.
var ranks: Array[int] = []

## `start` is `DISTRICT` for its run-in, `DISTRICT-ENCOUNTER`, or empty for the opening story.
func open(world: BrawlWorld, start: String) -> void:
	if start == "":
		self.load_district(world, 0)
		self.begin(world, Phase.STORY)
		return
	if not start.contains("-"):
		self.enter_district(world, start.to_int() - 1)
		return
	self.load_district(world, JsText.split(start, "-")[0].to_int() - 1)
	district_ticks = BeatemUpContentCatalog.TITLE_TICKS
	var room: int = start.get_slice("-", 1).to_int() - 1
	world.encounter.move_to_room(world.campaign, room)
	for player: BrawlPlayer in world.players:
		player.x = BrawlStageWalk.entry_x(world, player)
	world.camera.x = world.encounter.left()
	self.start_fighting(world)

func count_tick() -> void:
	clock += 1
	if not self.is_in_play():
		return
	district_ticks += 1
	play_ticks += 1

## One tick of any phase but `COMBAT`.
func step_interlude(world: BrawlWorld) -> void:
	if world.revision.seats_change_in_menus and self.is_menu():
		BrawlTeam.apply_joins_and_leaves(world)
	self.step_phase(world)
	# A press made between fights must not be carried into the next fight.
	for player: BrawlPlayer in world.players:
		player.controls.clear_presses()

## True from a district's run-in to its run-off. These phases count toward the time, and show the HUD.
func is_in_play() -> bool:
	if self.is_fighting() or phase == Phase.ENTRY:
		return true
	return phase == Phase.BOSS_DOWN or phase == Phase.EXIT

func is_fighting() -> bool:
	return phase == Phase.COMBAT

func page_ticks() -> int:
	return BeatemUpContentCatalog.STORY_PAGE_TICKS if phase == Phase.STORY else BeatemUpContentCatalog.ENDING_PAGE_TICKS

## How black the screen is between districts, from 0 to 1.
func fade_share() -> float:
	if phase == Phase.ENTRY:
		return maxf(0.0, 1.0 - float(clock) / BeatemUpContentCatalog.FADE_TICKS)
	if phase != Phase.EXIT:
		return 0.0
	return clampf(1.0 - float(BeatemUpContentCatalog.RUN_OFF_TICKS - clock) / BeatemUpContentCatalog.FADE_TICKS, 0.0, 1.0)

func enter_district(world: BrawlWorld, district: int) -> void:
	self.load_district(world, district)
	self.begin(world, Phase.ENTRY)

func boss_fell(world: BrawlWorld, is_final: bool) -> void:
	self.win_fight(world)
	var rank: int = 0
	for player: BrawlPlayer in world.players:
		rank = maxi(rank, player.score.rank(district_ticks, world.encounter.district(world).par_seconds))
	ranks.append(rank)
	world.events.cue("rank", world.leader(), "", rank)
	self.begin(world, Phase.FORCE_MERGE if is_final else Phase.BOSS_DOWN)

func offer_choice(world: BrawlWorld) -> void:
	self.win_fight(world)
	self.begin(world, Phase.CHOICE)

func player_fell(world: BrawlWorld) -> void:
	if not self.is_fighting():
		return
	self.end_fight(world)
	self.begin(world, Phase.KNOCKOUT)

func sync(tape: Tape) -> void:
	phase = tape.whole(phase)
	clock = tape.whole(clock)
	page = tape.whole(page)
	district_ticks = tape.whole(district_ticks)
	play_ticks = tape.whole(play_ticks)
	ranks = tape.wholes(ranks)

func is_menu() -> bool:
	if phase == Phase.CHOICE:
		return true
	return phase == Phase.STORY or phase == Phase.EPILOGUE

func step_phase(world: BrawlWorld) -> void:
	match phase:
		Phase.STORY:
			if self.turn_pages(world, world.campaign.story.size()):
				self.enter_district(world, 0)
			return
		Phase.ENTRY:
			BrawlStageWalk.run_in(world, clock)
			if clock >= BeatemUpContentCatalog.ENTRY_TICKS:
				self.start_fighting(world)
			return
		Phase.BOSS_DOWN:
			BrawlStageWalk.hop(world, clock)
			self.move_on(world, BeatemUpContentCatalog.BOSS_DOWN_TICKS, BrawlStageFlow.after_boss(world))
			return
		Phase.EXIT:
			BrawlStageWalk.run_off(world, clock)
			if clock >= BeatemUpContentCatalog.EXIT_TICKS:
				self.enter_district(world, world.encounter.district_index + 1)
			return
		Phase.KNOCKOUT:
			BrawlKnockout.play(world, clock)
			self.move_on(world, BeatemUpContentCatalog.KNOCKOUT_TICKS, Phase.GAME_OVER)
			return
		Phase.FORCE_MERGE:
			BrawlCelebration.force_merge(world, clock)
			self.move_on(world, BeatemUpContentCatalog.FORCE_MERGE_TICKS, BrawlStageFlow.after_boss(world))
			return
		Phase.CELEBRATION:
			BrawlCelebration.cheer(world)
			if world.variant.has_story():
				self.move_on(world, BeatemUpContentCatalog.CELEBRATION_TICKS, Phase.EPILOGUE)
			else:
				self.move_on(world, BeatemUpContentCatalog.CELEBRATION_TICKS, Phase.VICTORY)
			return
		Phase.EPILOGUE:
			if self.turn_pages(world, world.campaign.ending.size()):
				self.begin(world, Phase.VICTORY)
			return
		Phase.CHOICE:
			BrawlCelebration.cheer(world)
			if world.choice.step(world, clock):
				self.take_choice(world)
			return

## Any boss may be in any district, so it is the last district that ends the campaign.
static func after_boss(world: BrawlWorld) -> Phase:
	var is_last: bool = world.encounter.district_index + 1 == world.campaign.districts.size()
	return Phase.CELEBRATION if is_last else Phase.EXIT

func take_choice(world: BrawlWorld) -> void:
	world.events.cue("chosen", world.leader(), "", world.choice.cursor)
	for player: BrawlPlayer in world.players:
		player.enter(BrawlPlayer.State.FREE)
	self.begin(world, Phase.COMBAT)
	world.variant.choose(world, world.choice.cursor)

func begin(world: BrawlWorld, phase: Phase) -> void:
	self.phase = phase
	clock = 0
	page = 0
	world.events.phase(BrawlStageFlow.PHASE_NAMES[phase if phase >= 0 else Js.index(phase)])

func move_on(world: BrawlWorld, after_ticks: int, next: Phase) -> void:
	if clock >= after_ticks:
		self.begin(world, next)

## True once the last page has turned.
func turn_pages(world: BrawlWorld, pages: int) -> bool:
	var is_read: bool = clock >= self.page_ticks()
	for reader: BrawlPlayer in world.players:
		if reader.controls.take(BrawlStageFlow.SKIP_PAGES_BUTTON):
			return true
		if reader.controls.take(BrawlStageFlow.NEXT_PAGE_BUTTON):
			is_read = true
	if not is_read:
		return false
	if page + 1 >= pages:
		return true
	page += 1
	clock = 0
	world.events.cue("page", world.leader(), "", page + 1)
	return false

func load_district(world: BrawlWorld, district: int) -> void:
	district_ticks = 0
	world.hit_stop_ticks = 0
	world.threats.clear()
	world.crowd.clear()
	world.ally.dismiss()
	world.encounter.load_district(world, district)
	world.camera.reset(world.encounter.left())
	for player: BrawlPlayer in world.seats:
		var aside_px: float = Js.product(Js.product(2, player.seat) - 1, world.players.size() - 1) * BeatemUpContentCoop.ABREAST_PX
		player.start_district(world.max_hearts, world.encounter.left(), BeatemUpContentCatalog.DEPTH_PX * 0.5 + aside_px)
	world.variant.district_loaded(world)

func start_fighting(world: BrawlWorld) -> void:
	for player: BrawlPlayer in world.players:
		player.enter(BrawlPlayer.State.FREE)
	self.begin(world, Phase.COMBAT)
	world.encounter.begin_room(world, world.encounter.room_index)

func win_fight(world: BrawlWorld) -> void:
	BrawlTeam.raise_fallen(world)
	self.end_fight(world)
	world.crowd.dismiss_enemies(world)

func end_fight(world: BrawlWorld) -> void:
	world.hit_stop_ticks = 0
	world.threats.clear()
	for player: BrawlPlayer in world.players:
		player.leave_combat(world)

enum Phase {
	STORY,
	ENTRY,
	COMBAT,
	BOSS_DOWN,
	EXIT,
	KNOCKOUT,
	GAME_OVER,
	FORCE_MERGE,
	CELEBRATION,
	EPILOGUE,
	VICTORY,
	CHOICE,
}
