# Generated from ts-src/modes/beatem_up/rules/world.ts. Edit that file, not this one. [00a081dc]

## One run of a brawler campaign.
extends Simulation
class_name BrawlWorld

var campaign: BrawlCampaign
var difficulty: Dictionary
## The difficulty's, and the extra ones of the assist.
var max_hearts: int
var dice: Dice
var events: BrawlEvents = BrawlEvents.new()
var flow: BrawlStageFlow = BrawlStageFlow.new()
var encounter: BrawlEncounter = BrawlEncounter.new()
var camera: BrawlCamera = BrawlCamera.new()
var players: Array[BrawlPlayer] = []
var crowd: BrawlCrowd = BrawlCrowd.new()
var threats: BrawlThreats = BrawlThreats.new()
var terrain: BrawlTerrain = BrawlTerrain.new()
var loot: BrawlLoot = BrawlLoot.new()
var ally: BrawlAlly = BrawlAlly.new()
## While above zero, every combat clock stands still.
var hit_stop_ticks: int = 0
var last_id: int = 0

func _init(setup: RunSetup) -> void:
	self.campaign = BrawlCampaigns.for_route(setup.mode)
	self.difficulty = BrawlDifficulties.ALL[BrawlCampaign.row_of(BrawlDifficulties.ALL, setup.difficulty)]
	self.max_hearts = self.difficulty.hearts + setup.extra_hearts
	self.dice = Dice.new(setup.run_seed)
	for seat: int in range(setup.players):
		self.players.append(BrawlPlayer.new(seat, self.campaign))
	self.last_id = setup.players
	self.flow.open(self, setup.start)

func step(frames: Array[int]) -> void:
	self.tick += 1
	self.events.tick = self.tick
	for player: BrawlPlayer in self.players:
		player.controls.read(frames[player.seat])
	self.flow.step(self)

## Players act first, so a boss's last hit beats a shot that would land on the same tick.
func step_combat() -> void:
	if self.hit_stop_ticks > 0:
		self.hit_stop_ticks -= 1
		return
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
	for player: BrawlPlayer in self.players:
		total += player.score.points
	return total

func rules_version() -> int:
	return BrawlCatalog.RULES_VERSION

## Starts the district again, with the score that it was entered with.
func retry() -> void:
	for player: BrawlPlayer in self.players:
		player.score.roll_back()
	self.flow.enter_district(self, self.encounter.district_index)

func new_id() -> int:
	self.last_id += 1
	return self.last_id

func stop_for(ticks: int) -> void:
	self.hit_stop_ticks = maxi(self.hit_stop_ticks, ticks)

func nearest_player(body: BrawlBody) -> BrawlPlayer:
	var nearest: BrawlPlayer = self.players[0]
	for player: BrawlPlayer in self.players:
		if absf(player.x - body.x) < absf(nearest.x - body.x):
			nearest = player
	return nearest

func sync(tape: Tape) -> void:
	self.tick = tape.whole(self.tick)
	self.events.tick = self.tick
	self.hit_stop_ticks = tape.whole(self.hit_stop_ticks)
	self.last_id = tape.whole(self.last_id)
	self.dice.sync(tape)
	self.flow.sync(tape)
	self.encounter.sync(tape)
	self.camera.sync(tape)
	for player: BrawlPlayer in self.players:
		player.sync(tape)
	self.crowd.sync(tape, self.campaign)
	self.threats.sync(tape, self.campaign)
	self.terrain.sync(tape, self.campaign)
	self.loot.sync(tape)
	self.ally.sync(tape)
