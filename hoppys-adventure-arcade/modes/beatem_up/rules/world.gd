# Generated from ts-src/modes/beatem_up/rules/world.ts. Edit that file, not this one. [807fe956]

## One run of a brawler campaign.
extends Simulation
class_name BrawlWorld

var campaign: BrawlCampaign
var difficulty: Dictionary
var variant: BrawlVariant
## The difficulty's, and the extra ones of the assist and of upgrades.
var max_hearts: int
var dice: Dice
var events: BrawlEvents = BrawlEvents.new()
var flow: BrawlStageFlow = BrawlStageFlow.new()
var encounter: BrawlEncounter = BrawlEncounter.new()
var camera: BrawlCamera = BrawlCamera.new()
var choice: BrawlChoice = BrawlChoice.new()
## A hero for every seat, taken or not.
var seats: Array[BrawlPlayer] = []
## Those who are in the run.
var players: Array[BrawlPlayer] = []
var crowd: BrawlCrowd = BrawlCrowd.new()
var threats: BrawlThreats = BrawlThreats.new()
var terrain: BrawlTerrain = BrawlTerrain.new()
var loot: BrawlLoot = BrawlLoot.new()
var ally: BrawlAlly = BrawlAlly.new()
## While above zero, every combat clock stands still.
var hit_stop_ticks: int = 0
var last_id: int = BrawlCoop.SEATS
var first_hearts: int

func _init(setup: RunSetup, variant: BrawlVariant = null) -> void:
	self.campaign = BrawlCampaigns.for_route(setup.mode)
	self.difficulty = BrawlDifficulties.ALL[BrawlCampaign.row_of(BrawlDifficulties.ALL, setup.difficulty)]
	self.variant = BrawlVariant.new() if variant == null else variant
	self.first_hearts = self.difficulty.hearts + setup.extra_hearts
	self.max_hearts = self.first_hearts
	self.dice = Dice.new(setup.run_seed)
	for seat: int in range(BrawlCoop.SEATS):
		self.seats.append(BrawlPlayer.new(seat, self.campaign, seat < setup.players))
	self.list_players()
	self.variant.open(self, setup.start)

func step(frames: Array[int]) -> void:
	self.tick += 1
	self.events.tick = self.tick
	BrawlTeam.read(self, frames)
	self.variant.step(self)
	self.flow.step(self)

## Players act first, so a boss's last hit beats a shot that would land on the same tick.
func step_combat() -> void:
	if self.hit_stop_ticks > 0:
		self.hit_stop_ticks -= 1
		return
	BrawlTeam.settle(self)
	for player: BrawlPlayer in self.players:
		player.step(self)
	self.loot.step(self)
	self.crowd.step(self)
	if not self.flow.is_fighting():
		return
	self.threats.step(self)
	if not self.flow.is_fighting():
		return
	self.ally.step(self)
	self.encounter.step(self)
	self.camera.follow(self)

func take_events() -> Array[Dictionary]:
	return self.events.take()

func result() -> String:
	if self.flow.phase == BrawlStageFlow.Phase.VICTORY:
		return "victory"
	return "defeat" if self.flow.phase == BrawlStageFlow.Phase.GAME_OVER else "unfinished"

func total_score() -> int:
	var total: int = 0
	for player: BrawlPlayer in self.seats:
		total += player.score.points
	return total

func summary() -> Dictionary:
	if self.variant.wave_reached() == 0:
		return {}
	return {"wave": self.variant.wave_reached()}

func rules_version() -> int:
	return BrawlCatalog.RULES_VERSION

func retry() -> void:
	self.variant.retry(self)

## Forgets the scores, the time and the upgrades.
func start_over() -> void:
	self.max_hearts = self.first_hearts
	self.flow.play_ticks = 0
	self.flow.ranks.clear()
	for player: BrawlPlayer in self.seats:
		player.score.points = 0
		player.perks = BrawlPerks.new()

func list_players() -> void:
	self.players = []
	for player: BrawlPlayer in self.seats:
		if player.is_present:
			self.players.append(player)

## The first player who is standing, or else the first.
func leader() -> BrawlPlayer:
	for player: BrawlPlayer in self.players:
		if player.hp > 0:
			return player
	return self.players[0]

## Shares out what is aimed at one player, as `turn` counts up.
func player_in_turn(turn: int) -> BrawlPlayer:
	var player: BrawlPlayer = self.players[turn % self.players.size()]
	return player if player.hp > 0 else self.leader()

func new_id() -> int:
	self.last_id += 1
	return self.last_id

func stop_for(ticks: int) -> void:
	self.hit_stop_ticks = maxi(self.hit_stop_ticks, ticks)

## Of those who are standing.
func nearest_player(body: BrawlBody) -> BrawlPlayer:
	if self.players.size() == 1:
		return self.players[0]
	var nearest: BrawlPlayer = self.leader()
	for player: BrawlPlayer in self.players:
		if player.hp > 0 and player.steps_to(body) < nearest.steps_to(body):
			nearest = player
	return nearest

func sync(tape: Tape) -> void:
	self.tick = tape.whole(self.tick)
	self.events.tick = self.tick
	self.hit_stop_ticks = tape.whole(self.hit_stop_ticks)
	self.last_id = tape.whole(self.last_id)
	self.max_hearts = tape.whole(self.max_hearts)
	self.dice.sync(tape)
	self.variant.sync(tape)
	self.choice.sync(tape)
	self.flow.sync(tape)
	self.encounter.sync(tape)
	self.camera.sync(tape)
	for player: BrawlPlayer in self.seats:
		player.sync(tape)
	if tape.is_reading:
		self.list_players()
	self.crowd.sync(tape, self.campaign)
	self.threats.sync(tape, self.campaign)
	self.terrain.sync(tape, self.campaign)
	self.loot.sync(tape)
	self.ally.sync(tape)
