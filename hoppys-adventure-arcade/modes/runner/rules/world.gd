# Generated from ts-src/modes/runner/rules/world.ts. Edit that file, not this one. [bb240eed]

## One run, which ends when the last heart is lost. There is no victory.
@tool
extends Simulation
class_name RunnerWorld

const RULES_VERSION: int = 1
const LAID_AHEAD_PX: float = 1300.0
const KEPT_BEHIND_PX: float = 500.0

var body: RunnerBody = RunnerBody.new()
var track: RunnerTrack = RunnerTrack.new()
var layer: RunnerLayer
var full_hearts: int
var hearts: int
var coins: int = 0
var smashes: int = 0
var has_shield: bool = false
var magnet_ticks: int = 0
var rocket_ticks: int = 0
var invulnerable_ticks: int = 0
var events: RunnerEvents = RunnerEvents.new()

func _init(setup: RunSetup) -> void:
	layer = RunnerLayer.new(RunnerPaces.named(setup.difficulty), setup.run_seed)
	full_hearts = layer.pace.hearts + setup.extra_hearts
	hearts = full_hearts
	layer.lay_until(track, RunnerWorld.LAID_AHEAD_PX)
	self.announce_biome()

func step(frames: Array[int]) -> void:
	tick += 1
	events.tick = tick
	if hearts == 0:
		return
	var gates: int = RunnerBiomes.gates_before(body.x)
	self.move(frames[0])
	self.step_timers()
	self.collect()
	self.collide()
	if RunnerBiomes.gates_before(body.x) > gates:
		self.announce_biome()
	layer.lay_until(track, body.x + RunnerWorld.LAID_AHEAD_PX)
	track.remove_before(body.x - RunnerWorld.KEPT_BEHIND_PX)

func speed() -> float:
	var boost: float = RunnerContentTuning.ROCKET_BOOST if rocket_ticks > 0 else 1.0
	return boost * RunnerPaces.speed_at(layer.pace, body.x)

func metres() -> int:
	return Js.floor(body.x / RunnerContentTuning.PX_PER_METRE)

func take_events() -> Array[Dictionary]:
	return events.take()

func result() -> String:
	return "defeat" if hearts == 0 else "unfinished"

func total_score() -> int:
	return self.metres() + Js.product(coins, RunnerContentTuning.COIN_POINTS) + Js.product(smashes, RunnerContentTuning.SMASH_POINTS)

func rules_version() -> int:
	return RunnerWorld.RULES_VERSION

func positions() -> Array[int]:
	return [roundi(body.x), roundi(body.y)]

func sync(tape: Tape) -> void:
	tick = tape.whole(tick)
	body.sync(tape)
	track.sync(tape)
	layer.sync(tape)
	hearts = tape.whole(hearts)
	coins = tape.whole(coins)
	smashes = tape.whole(smashes)
	has_shield = tape.flag(has_shield)
	magnet_ticks = tape.whole(magnet_ticks)
	rocket_ticks = tape.whole(rocket_ticks)
	invulnerable_ticks = tape.whole(invulnerable_ticks)

func move(frame: int) -> void:
	if rocket_ticks > 0:
		body.fly(frame, self.speed())
		return
	var move: String = body.step(frame, self.speed(), track)
	if move != "":
		self.add_event(move, "")

func step_timers() -> void:
	invulnerable_ticks = maxi(invulnerable_ticks - 1, 0)
	if magnet_ticks == 1:
		self.add_event("power_end", "magnet")
	if rocket_ticks == 1:
		self.add_event("power_end", "rocket")
		invulnerable_ticks = RunnerContentTuning.INVULNERABLE_TICKS
	magnet_ticks = maxi(magnet_ticks - 1, 0)
	rocket_ticks = maxi(rocket_ticks - 1, 0)

func collect() -> void:
	var body: RunnerBody = self.body
	var is_pulling: bool = magnet_ticks > 0 or rocket_ticks > 0
	for pickup: RunnerPickup in track.pickups.duplicate():
		var across: float = body.x - pickup.x
		if absf(across) > RunnerContentTuning.MAGNET_REACH_PX:
			continue
		var up: float = clampf(pickup.y, body.y, body.y + body.height()) - pickup.y
		var distance: float = sqrt(across * across + up * up)
		if distance <= RunnerContentTuning.PICKUP_REACH_PX:
			self.take(pickup)
		elif is_pulling and pickup.kind == RunnerPickup.COIN and distance <= RunnerContentTuning.MAGNET_REACH_PX:
			pickup.x += (across / distance) * RunnerContentTuning.MAGNET_PULL
			pickup.y += (up / distance) * RunnerContentTuning.MAGNET_PULL

func take(pickup: RunnerPickup) -> void:
	var kind: String = pickup.kind_name()
	track.pickups.erase(pickup)
	if kind == "coin":
		coins += 1
	elif kind == "shield":
		has_shield = true
	elif kind == "magnet":
		magnet_ticks = RunnerContentTuning.MAGNET_TICKS
	else:
		rocket_ticks = RunnerContentTuning.ROCKET_TICKS
	self.add_event_at("coin" if kind == "coin" else "power", kind, pickup.x, pickup.y)

func collide() -> void:
	var body: RunnerBody = self.body
	if rocket_ticks == 0 and body.has_fallen(track):
		self.take_hit("pit")
		if hearts == 0:
			return
		body.launch(RunnerContentTuning.RESCUE_SPEED)
		self.add_event("rescue", "pit")
		return
	var hazard: RunnerPiece = track.hazard_at(body.x, body.y, body.height())
	if hazard == null:
		return
	if rocket_ticks > 0:
		smashes += 1
	else:
		self.take_hit(hazard.spec().name)
	if hearts == 0:
		return
	track.pieces.erase(hazard)
	self.add_event_at("smash", hazard.spec().name, hazard.x_seen_from(body.x), body.y + body.height() / 2.0)

func take_hit(cause: String) -> void:
	if invulnerable_ticks > 0:
		return
	invulnerable_ticks = RunnerContentTuning.INVULNERABLE_TICKS
	if has_shield:
		has_shield = false
		self.add_event("shield_break", cause)
		return
	hearts -= 1
	self.add_event("hurt", cause)

func announce_biome() -> void:
	self.add_event("biome", RunnerBiomes.ALL[Js.index(RunnerBiomes.index_at(body.x))].name)

func add_event(event_type: String, by: String) -> void:
	self.add_event_at(event_type, by, body.x, body.y)

func add_event_at(event_type: String, by: String, x: float, y: float) -> void:
	events.add(event_type, by, x, y, hearts)
