# Generated from ts-src/modes/beatem_up/rules/world.ts. Edit that file, not this one. [f48a4c61]

## One run of a brawler campaign.
@tool
extends Simulation
class_name BrawlWorld

var campaign: BrawlCampaign
var difficulty: Dictionary
var revision: Dictionary
var variant: BrawlVariant
## The difficulty's hearts, plus those from the assist setting and from upgrades.
var max_hearts: int
var dice: Dice
var events: BrawlEvents = BrawlEvents.new()
var flow: BrawlStageFlow = BrawlStageFlow.new()
var encounter: BrawlEncounter = BrawlEncounter.new()
var camera: BrawlCamera = BrawlCamera.new()
var choice: BrawlChoice = BrawlChoice.new()
## A hero for every seat, taken or not.
var seats: Array[BrawlPlayer] = []
## The heroes who are in the run.
var players: Array[BrawlPlayer] = []
var crowd: BrawlCrowd = BrawlCrowd.new()
var threats: BrawlThreats = BrawlThreats.new()
var terrain: BrawlTerrain = BrawlTerrain.new()
var loot: BrawlLoot = BrawlLoot.new()
var ally: BrawlAlly = BrawlAlly.new()
## While above zero, every combat clock stands still.
var hit_stop_ticks: int = 0
var last_id: int = BeatemUpContentCoop.SEATS
var first_hearts: int

func _init(setup: RunSetup, campaign: BrawlCampaign, variant: BrawlVariant = null) -> void:
	self.campaign = campaign
	difficulty = BrawlCampaign.named(BeatemUpContentDifficulties.ALL, setup.difficulty)
	revision = BrawlRevisions.numbered(setup.rules_version)
	self.variant = BrawlVariant.new() if variant == null else variant
	first_hearts = difficulty.hearts + setup.extra_hearts
	max_hearts = first_hearts
	dice = Dice.new(setup.run_seed)
	for seat: int in range(BeatemUpContentCoop.SEATS):
		seats.append(BrawlPlayer.new(seat, self.campaign, seat < setup.players))
	self.list_players()
	self.variant.open(self, setup.start)

func step(frames: Array[int]) -> void:
	tick += 1
	events.tick = tick
	BrawlTeam.read(self, frames)
	variant.step(self)
	flow.count_tick()
	if flow.is_fighting():
		self.step_combat()
	else:
		flow.step_interlude(self)
	# Any seat may retry, since its player may have joined during the knockout and not be in the run yet.
	for frame: int in frames:
		if (frame & Buttons.RETRY) != 0 and self.result() == "defeat":
			self.retry()

## Players act first, so a boss's last hit beats a shot that would land on the same tick.
func step_combat() -> void:
	if hit_stop_ticks > 0:
		hit_stop_ticks -= 1
		return
	BrawlTeam.apply_joins_and_leaves(self)
	for player: BrawlPlayer in players:
		player.step(self)
	loot.step(self)
	crowd.step(self)
	if not flow.is_fighting():
		return
	threats.step(self)
	if not flow.is_fighting():
		return
	ally.step(self)
	encounter.clock += 1
	if encounter.is_gate_open:
		encounter.pass_gate(self)
	elif crowd.boss == null:
		variant.step_room(self)
	camera.step(self)

func take_events() -> Array[Dictionary]:
	return events.take()

func result() -> String:
	if flow.phase == BrawlStageFlow.Phase.VICTORY:
		return "victory"
	return "defeat" if flow.phase == BrawlStageFlow.Phase.GAME_OVER else "unfinished"

func total_score() -> int:
	var total: int = 0
	for player: BrawlPlayer in seats:
		total += player.score.points
	return total

func summary() -> Dictionary:
	if variant.wave_reached() == 0:
		return {}
	return {"wave": variant.wave_reached()}

func rules_version() -> int:
	return revision.version

func positions() -> Array[int]:
	var positions: Array[int] = []
	for player: BrawlPlayer in players:
		positions.append_array([roundi(player.x), roundi(player.y)])
	return positions

func retry() -> void:
	variant.retry(self)

## Forgets the scores, the time and the upgrades.
func start_over() -> void:
	max_hearts = first_hearts
	flow.play_ticks = 0
	flow.ranks.clear()
	for player: BrawlPlayer in seats:
		player.score.points = 0
		player.perks = BrawlPerks.new()

func list_players() -> void:
	players = []
	for player: BrawlPlayer in seats:
		if player.is_present:
			players.append(player)

## The first player who is standing, or else the first.
func leader() -> BrawlPlayer:
	for player: BrawlPlayer in players:
		if player.hp > 0:
			return player
	return players[0]

## The target of an attack that takes the players in rotation, as `turn` counts up.
func player_in_turn(turn: int) -> BrawlPlayer:
	var player: BrawlPlayer = players[Js.index(turn % players.size())]
	return player if player.hp > 0 else self.leader()

func new_id() -> int:
	last_id += 1
	return last_id

func stop_for(ticks: int) -> void:
	hit_stop_ticks = maxi(hit_stop_ticks, ticks)

## The nearest player who is standing.
func nearest_player(body: BrawlBody) -> BrawlPlayer:
	if players.size() == 1:
		return players[0]
	var nearest: BrawlPlayer = self.leader()
	for player: BrawlPlayer in players:
		if player.hp > 0 and player.steps_to(body) < nearest.steps_to(body):
			nearest = player
	return nearest

func sync(tape: Tape) -> void:
	tick = tape.whole(tick)
	events.tick = tick
	hit_stop_ticks = tape.whole(hit_stop_ticks)
	last_id = tape.whole(last_id)
	max_hearts = tape.whole(max_hearts)
	dice.sync(tape)
	variant.sync(tape)
	choice.sync(tape)
	flow.sync(tape)
	encounter.sync(tape, campaign)
	camera.sync(tape)
	for player: BrawlPlayer in seats:
		player.sync(tape)
	if tape.is_reading:
		self.list_players()
	crowd.sync(tape, campaign)
	threats.sync(tape, campaign)
	terrain.sync(tape, campaign)
	loot.sync(tape)
	ally.sync(tape)
