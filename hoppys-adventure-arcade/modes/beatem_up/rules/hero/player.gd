# Generated from ts-src/modes/beatem_up/rules/hero/player.ts. Edit that file, not this one. [af3a892e]

## Hoppy. Each tick finishes what he is doing, starts what was pressed, and then moves him.
@tool
extends BrawlBody
class_name BrawlPlayer

var seat: int = 0
var is_present: bool = false
## Whether his player has asked to be in the run.
var is_wanted: bool = false
var hp: int = 0
var meter: int = 0
var state: State = State.FREE
var state_ticks: int = 0
## The way that he is walking, jumping or rolling: -1, 0 or 1 on each axis.
var heading_x: int = 0
var heading_y: int = 0
var speed_z: float = 0.0
## Whether his last jump came out of a dash, and so keeps its speed.
var is_leaping: bool = false
## Nothing can hurt him while this is above zero.
var safe_ticks: int = 0
## The recoil of a block, which does not interrupt him.
var block_ticks: int = 0
## The enemy in his grip, or 0.
var held_id: int = 0
## How long a partner has been helping him up.
var revive_ticks: int = 0
var perks: BrawlPerks = BrawlPerks.new()
var controls: BrawlControls = BrawlControls.new()
var combo: BrawlCombo = BrawlCombo.new()
var statuses: BrawlStatuses = BrawlStatuses.new()
var score: BrawlScore = BrawlScore.new()
var attack: BrawlAttack
var gear: BrawlGear

func _init(seat: int, campaign: BrawlCampaign, is_present: bool) -> void:
	self.seat = seat
	id = seat + 1
	self.is_present = is_present
	is_wanted = is_present
	attack = BrawlAttack.new(campaign)
	gear = BrawlGear.new(campaign)

## Fresh health and equipment, just off the left of the screen.
func start_district(hearts: int, room_x: float, lane_y: float) -> void:
	hp = hearts
	meter = 0
	self.place(room_x - BeatemUpContentCatalog.OFF_SCREEN_PX, lane_y)
	z = 0.0
	speed_z = 0.0
	facing = 1
	heading_x = 0
	heading_y = 0
	safe_ticks = 0
	block_ticks = 0
	held_id = 0
	revive_ticks = 0
	self.enter(State.AUTO_RUN)
	combo.reset()
	statuses.clear()
	gear.empty()
	score.start_district()

## Ends whatever he was doing when a fight ends. The stage flow moves him from then on.
func leave_combat(world: BrawlWorld) -> void:
	if state == State.FALLEN:
		return
	BrawlGrab.release(world, self)
	self.enter(State.CHEER if hp > 0 else State.KNOCKED_OUT)
	heading_x = 0
	heading_y = 0
	speed_z = 0.0
	safe_ticks = 0
	block_ticks = 0
	statuses.clear()

func enter(state: State) -> void:
	self.state = state
	state_ticks = 0

## Keeps a scripted pose for one more tick.
func hold(state: State) -> void:
	if self.state == state:
		state_ticks += 1
	else:
		self.enter(state)

func is_grounded() -> bool:
	return z <= 0.0 and speed_z <= 0.0

## Whether his player steers him. Otherwise he is lying down, or the stage flow moves him.
func is_controlled() -> bool:
	if state == State.FALLEN or state == State.AUTO_RUN:
		return false
	return state != State.CHEER and state != State.FORCE_MERGE and not self.is_knocked_out()

func is_knocked_out() -> bool:
	return state == State.KNOCKED_OUT or state == State.DEFEATED

func is_doing(move_row: int) -> bool:
	return state == State.ATTACK and attack.row == move_row

func is_rolling() -> bool:
	return state == State.DODGE and state_ticks < BeatemUpContentHero.DODGE_SAFE_TICKS

## His speed, as a share of the usual.
func pace() -> float:
	return statuses.speed_share() * (1.0 + perks.extra_pace)

func is_untouchable() -> bool:
	if hp <= 0:
		return true
	return safe_ticks > 0 or self.is_rolling() or self.is_doing(BrawlMoves.SPECIAL) or self.is_doing(BrawlMoves.THROW)

func step(world: BrawlWorld) -> void:
	state_ticks += 1
	if state == State.FALLEN:
		self.fall(world)
		BrawlTeam.step_revive(world, self)
		return
	if safe_ticks > 0:
		safe_ticks -= 1
	if block_ticks > 0:
		block_ticks -= 1
	statuses.step()
	score.step(world, self)
	if state == State.ATTACK:
		attack.step(world, self)
	else:
		combo.wait()
	if self.is_finished():
		self.enter(State.FREE)
	BrawlActions.start(world, self)
	self.travel(world)
	self.fall(world)

func sync(tape: Tape) -> void:
	super.sync(tape)
	is_present = tape.flag(is_present)
	is_wanted = tape.flag(is_wanted)
	hp = tape.whole(hp)
	meter = tape.whole(meter)
	state = tape.whole(state)
	state_ticks = tape.whole(state_ticks)
	heading_x = tape.whole(heading_x)
	heading_y = tape.whole(heading_y)
	speed_z = tape.real(speed_z)
	is_leaping = tape.flag(is_leaping)
	safe_ticks = tape.whole(safe_ticks)
	block_ticks = tape.whole(block_ticks)
	held_id = tape.whole(held_id)
	revive_ticks = tape.whole(revive_ticks)
	perks.sync(tape)
	controls.sync(tape)
	combo.sync(tape)
	statuses.sync(tape)
	score.sync(tape)
	attack.sync(tape)
	gear.sync(tape)

func is_finished() -> bool:
	match state:
		State.ATTACK:
			return self.is_grounded() if self.is_doing(BrawlMoves.JUMP_KICK) else state_ticks >= attack.move.ticks
		State.DASH:
			return state_ticks >= BeatemUpContentHero.DASH_TICKS and Js.product(controls.axis_x(), statuses.steering()) != facing
		State.DODGE:
			return state_ticks >= BeatemUpContentHero.DODGE_TICKS
		State.PICKUP:
			return state_ticks >= BeatemUpContentHero.PICKUP_TICKS
		State.HURT:
			return state_ticks >= BeatemUpContentHero.HURT_TICKS and self.is_grounded()
		_:
			return false

func travel(world: BrawlWorld) -> void:
	# A roll and a jump kick keep the heading that they began with.
	var is_rolling: bool = self.is_rolling()
	if not is_rolling and not self.is_doing(BrawlMoves.JUMP_KICK):
		self.steer()
	var pace: float = self.pace()
	var speed_x: float = BeatemUpContentHero.DODGE_SPEED if is_rolling else BeatemUpContentHero.WALK_SPEED * pace
	var speed_y: float = BeatemUpContentHero.DODGE_SPEED if is_rolling else BeatemUpContentHero.LANE_SPEED * pace
	var step_x: float = heading_x * speed_x
	if is_leaping and not self.is_grounded():
		step_x = heading_x * BeatemUpContentHero.DASH_SPEED * pace
	if state == State.DASH:
		step_x = facing * BeatemUpContentHero.DASH_SPEED * pace
	if state == State.HURT:
		step_x = -facing * BeatemUpContentHero.HURT_PUSH_SPEED * self.ease_out(BeatemUpContentHero.HURT_TICKS)
	if self.is_doing(BrawlMoves.DASH_ATTACK):
		step_x = facing * BeatemUpContentHero.DASH_ATTACK_SPEED * self.ease_out(attack.move.ticks)
	if not self.is_grounded():
		step_x += world.encounter.district(world).wind_speed
	world.terrain.slide(self, step_x, heading_y * speed_y)
	x = world.encounter.within(BrawlTeam.tethered(world, self, x))

func steer() -> void:
	var is_steering: bool = state == State.FREE or state == State.DASH
	var steering: int = statuses.steering() if is_steering else 0
	heading_x = Js.product(controls.axis_x(), steering)
	heading_y = Js.product(controls.axis_y(), steering)

func ease_out(ticks: int) -> float:
	return maxf(0.0, 1.0 - float(state_ticks) / Js.divisor(ticks))

func fall(world: BrawlWorld) -> void:
	if self.is_grounded():
		return
	speed_z -= BeatemUpContentCatalog.GRAVITY
	z += speed_z
	if z > 0.0:
		return
	z = 0.0
	speed_z = 0.0
	world.events.cue("land", self)

## `FREE` covers standing, walking and jumping. `FALLEN` waits for a partner.
enum State {
	FREE,
	ATTACK,
	DASH,
	DODGE,
	PICKUP,
	GRAB,
	HURT,
	FALLEN,
	AUTO_RUN,
	CHEER,
	FORCE_MERGE,
	KNOCKED_OUT,
	DEFEATED,
}
