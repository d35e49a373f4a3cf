# Generated from ts-src/modes/runner/rules/world.ts. Edit that file, not this one. [9bac9cf4]

## One run. It ends when the hearts do, and cannot be won.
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
var grace_ticks: int = 0
var events: RunnerEvents = RunnerEvents.new()

func _init(setup: RunSetup) -> void:
	self.layer = RunnerLayer.new(RunnerPaces.named(setup.difficulty), setup.run_seed)
	self.full_hearts = self.layer.pace.hearts + setup.extra_hearts
	self.hearts = self.full_hearts
	self.layer.lay_until(self.track, RunnerWorld.LAID_AHEAD_PX)
	self.announce_biome()

func step(frames: Array[int]) -> void:
	self.tick += 1
	self.events.tick = self.tick
	if self.hearts == 0:
		return
	var gates: int = RunnerBiomes.gates_before(self.body.x)
	self.move(frames[0])
	self.wear_off()
	self.collect()
	self.collide()
	if RunnerBiomes.gates_before(self.body.x) > gates:
		self.announce_biome()
	self.layer.lay_until(self.track, self.body.x + RunnerWorld.LAID_AHEAD_PX)
	self.track.forget_before(self.body.x - RunnerWorld.KEPT_BEHIND_PX)

func speed() -> float:
	var boost: float = RunnerTuning.ROCKET_BOOST if self.rocket_ticks > 0 else 1.0
	return boost * RunnerPaces.speed_at(self.layer.pace, self.body.x)

func metres() -> int:
	return floori(self.body.x / RunnerTuning.PX_PER_METRE)

func take_events() -> Array[Dictionary]:
	return self.events.take()

func result() -> String:
	return "defeat" if self.hearts == 0 else "unfinished"

func total_score() -> int:
	return self.metres() + self.coins * RunnerTuning.COIN_POINTS + self.smashes * RunnerTuning.SMASH_POINTS

func rules_version() -> int:
	return RunnerWorld.RULES_VERSION

func sync(tape: Tape) -> void:
	self.tick = tape.whole(self.tick)
	self.body.sync(tape)
	self.track.sync(tape)
	self.layer.sync(tape)
	self.hearts = tape.whole(self.hearts)
	self.coins = tape.whole(self.coins)
	self.smashes = tape.whole(self.smashes)
	self.has_shield = tape.flag(self.has_shield)
	self.magnet_ticks = tape.whole(self.magnet_ticks)
	self.rocket_ticks = tape.whole(self.rocket_ticks)
	self.grace_ticks = tape.whole(self.grace_ticks)

func move(frame: int) -> void:
	if self.rocket_ticks > 0:
		self.body.fly(frame, self.speed())
		return
	var move: String = self.body.step(frame, self.speed(), self.track)
	if move != "":
		self.note(move, "")

func wear_off() -> void:
	self.grace_ticks = maxi(self.grace_ticks - 1, 0)
	if self.magnet_ticks == 1:
		self.note("power_end", "magnet")
	if self.rocket_ticks == 1:
		self.note("power_end", "rocket")
		self.grace_ticks = RunnerTuning.GRACE_TICKS
	self.magnet_ticks = maxi(self.magnet_ticks - 1, 0)
	self.rocket_ticks = maxi(self.rocket_ticks - 1, 0)

func collect() -> void:
	var body: RunnerBody = self.body
	var is_pulling: bool = self.magnet_ticks > 0 or self.rocket_ticks > 0
	for pickup: RunnerPickup in self.track.pickups.duplicate():
		var across: float = body.x - pickup.x
		if absf(across) > RunnerTuning.MAGNET_REACH_PX:
			continue
		var up: float = clampf(pickup.y, body.y, body.y + body.height()) - pickup.y
		var distance: float = sqrt(across * across + up * up)
		if distance <= RunnerTuning.PICKUP_REACH_PX:
			self.take(pickup)
		elif is_pulling and pickup.kind == RunnerPickup.COIN and distance <= RunnerTuning.MAGNET_REACH_PX:
			pickup.x += (across / distance) * RunnerTuning.MAGNET_PULL
			pickup.y += (up / distance) * RunnerTuning.MAGNET_PULL

func take(pickup: RunnerPickup) -> void:
	var label: String = pickup.label()
	self.track.pickups.erase(pickup)
	if label == "coin":
		self.coins += 1
	elif label == "shield":
		self.has_shield = true
	elif label == "magnet":
		self.magnet_ticks = RunnerTuning.MAGNET_TICKS
	else:
		self.rocket_ticks = RunnerTuning.ROCKET_TICKS
	self.note_at("coin" if label == "coin" else "power", label, pickup.x, pickup.y)

func collide() -> void:
	var body: RunnerBody = self.body
	if self.rocket_ticks == 0 and body.has_fallen(self.track):
		self.suffer("pit")
		if self.hearts == 0:
			return
		body.launch(RunnerTuning.RESCUE_SPEED)
		self.note("rescue", "pit")
		return
	var hazard: RunnerPiece = self.track.hazard_at(body.x, body.y, body.height())
	if hazard == null:
		return
	if self.rocket_ticks > 0:
		self.smashes += 1
	else:
		self.suffer(hazard.spec().name)
	if self.hearts == 0:
		return
	self.track.pieces.erase(hazard)
	self.note_at("smash", hazard.spec().name, hazard.x_seen_from(body.x), body.y + body.height() / 2.0)

func suffer(cause: String) -> void:
	if self.grace_ticks > 0:
		return
	self.grace_ticks = RunnerTuning.GRACE_TICKS
	if self.has_shield:
		self.has_shield = false
		self.note("shield_break", cause)
		return
	self.hearts -= 1
	self.note("hurt", cause)

func announce_biome() -> void:
	self.note("biome", RunnerBiomes.ALL[RunnerBiomes.index_at(self.body.x)].name)

func note(event_type: String, by: String) -> void:
	self.note_at(event_type, by, self.body.x, self.body.y)

func note_at(event_type: String, by: String, x: float, y: float) -> void:
	self.events.add(event_type, by, x, y, self.hearts)
