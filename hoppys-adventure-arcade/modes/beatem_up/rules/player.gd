# Generated from ts-src/modes/beatem_up/rules/player.ts. Edit that file, not this one. [00c41cc8]

## Hoppy. Each tick finishes what he is doing, starts what was pressed, and then moves him.
extends BrawlBody
class_name BrawlPlayer

var seat: int = 0
var is_present: bool = false
## Whether his player has asked to be in the run.
var is_wanted: bool = false
var hp: int = 0
var meter: int = 0
var state: BrawlPlayer.State = BrawlPlayer.State.FREE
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
	self.id = seat + 1
	self.is_present = is_present
	self.is_wanted = is_present
	self.attack = BrawlAttack.new(campaign)
	self.gear = BrawlGear.new(campaign)

## Fresh health and equipment, just off the left of the screen.
func start_district(hearts: int, room_x: float, lane_y: float) -> void:
	self.hp = hearts
	self.meter = 0
	self.place(room_x - BrawlCatalog.OFF_SCREEN_PX, lane_y)
	self.z = 0.0
	self.speed_z = 0.0
	self.facing = 1
	self.heading_x = 0
	self.heading_y = 0
	self.safe_ticks = 0
	self.block_ticks = 0
	self.held_id = 0
	self.revive_ticks = 0
	self.enter(BrawlPlayer.State.AUTO_RUN)
	self.combo.break_off()
	self.statuses.clear()
	self.gear.empty()
	self.score.start_district()

## The fight is over, and the stage flow takes him from here.
func stand_down(world: BrawlWorld) -> void:
	if self.state == BrawlPlayer.State.FALLEN:
		return
	BrawlGrab.let_go(world, self)
	self.enter(BrawlPlayer.State.CHEER if self.hp > 0 else BrawlPlayer.State.KNOCKED_OUT)
	self.heading_x = 0
	self.heading_y = 0
	self.speed_z = 0.0
	self.safe_ticks = 0
	self.block_ticks = 0
	self.statuses.clear()

func enter(state: BrawlPlayer.State) -> void:
	self.state = state
	self.state_ticks = 0

## Keeps a scripted pose for one more tick.
func hold(state: BrawlPlayer.State) -> void:
	if self.state == state:
		self.state_ticks += 1
	else:
		self.enter(state)

func is_grounded() -> bool:
	return self.z <= 0.0 and self.speed_z <= 0.0

func is_doing(move_row: int) -> bool:
	return self.state == BrawlPlayer.State.ATTACK and self.attack.row == move_row

func is_rolling() -> bool:
	return self.state == BrawlPlayer.State.DODGE and self.state_ticks < BrawlHero.DODGE_SAFE_TICKS

## His speed, as a share of the usual.
func pace() -> float:
	return self.statuses.speed_share() * (1.0 + self.perks.extra_pace)

func is_untouchable() -> bool:
	if self.hp <= 0:
		return true
	return (self.safe_ticks > 0 or self.is_rolling() or self.is_doing(BrawlMoves.SPECIAL) or self.is_doing(BrawlMoves.THROW))

func step(world: BrawlWorld) -> void:
	self.state_ticks += 1
	if self.state == BrawlPlayer.State.FALLEN:
		self.fall(world)
		BrawlTeam.tend(world, self)
		return
	if self.safe_ticks > 0:
		self.safe_ticks -= 1
	if self.block_ticks > 0:
		self.block_ticks -= 1
	self.statuses.step()
	self.score.step(world, self)
	if self.state == BrawlPlayer.State.ATTACK:
		self.attack.step(world, self)
	else:
		self.combo.wait()
	if self.is_finished():
		self.enter(BrawlPlayer.State.FREE)
	BrawlActions.start(world, self)
	self.travel(world)
	self.fall(world)

func sync(tape: Tape) -> void:
	super.sync(tape)
	self.is_present = tape.flag(self.is_present)
	self.is_wanted = tape.flag(self.is_wanted)
	self.hp = tape.whole(self.hp)
	self.meter = tape.whole(self.meter)
	self.state = tape.whole(self.state)
	self.state_ticks = tape.whole(self.state_ticks)
	self.heading_x = tape.whole(self.heading_x)
	self.heading_y = tape.whole(self.heading_y)
	self.speed_z = tape.real(self.speed_z)
	self.is_leaping = tape.flag(self.is_leaping)
	self.safe_ticks = tape.whole(self.safe_ticks)
	self.block_ticks = tape.whole(self.block_ticks)
	self.held_id = tape.whole(self.held_id)
	self.revive_ticks = tape.whole(self.revive_ticks)
	self.perks.sync(tape)
	self.controls.sync(tape)
	self.combo.sync(tape)
	self.statuses.sync(tape)
	self.score.sync(tape)
	self.attack.sync(tape)
	self.gear.sync(tape)

func is_finished() -> bool:
	match self.state:
		BrawlPlayer.State.ATTACK:
			return self.is_grounded() if self.is_doing(BrawlMoves.JUMP_KICK) else self.state_ticks >= self.attack.move.ticks
		BrawlPlayer.State.DASH:
			return (self.state_ticks >= BrawlHero.DASH_TICKS and self.controls.axis_x() * self.statuses.steering() != self.facing)
		BrawlPlayer.State.DODGE:
			return self.state_ticks >= BrawlHero.DODGE_TICKS
		BrawlPlayer.State.PICKUP:
			return self.state_ticks >= BrawlHero.PICKUP_TICKS
		BrawlPlayer.State.HURT:
			return self.state_ticks >= BrawlHero.HURT_TICKS and self.is_grounded()
		_:
			return false

func travel(world: BrawlWorld) -> void:
	# A roll and a jump kick keep the heading that they began with.
	if not self.is_rolling() and not self.is_doing(BrawlMoves.JUMP_KICK):
		self.steer()
	var pace: float = self.pace()
	var speed_x: float = BrawlHero.DODGE_SPEED if self.is_rolling() else BrawlHero.WALK_SPEED * pace
	var speed_y: float = BrawlHero.DODGE_SPEED if self.is_rolling() else BrawlHero.LANE_SPEED * pace
	var step_x: float = self.heading_x * speed_x
	if self.is_leaping and not self.is_grounded():
		step_x = self.heading_x * BrawlHero.DASH_SPEED * pace
	if self.state == BrawlPlayer.State.DASH:
		step_x = self.facing * BrawlHero.DASH_SPEED * pace
	if self.state == BrawlPlayer.State.HURT:
		step_x = -self.facing * BrawlHero.HURT_PUSH_SPEED * self.ease_out(BrawlHero.HURT_TICKS)
	if self.is_doing(BrawlMoves.DASH_ATTACK):
		step_x = self.facing * BrawlHero.DASH_ATTACK_SPEED * self.ease_out(self.attack.move.ticks)
	if not self.is_grounded():
		step_x += world.encounter.district(world).wind_speed
	world.terrain.slide(self, step_x, self.heading_y * speed_y)
	self.x = world.encounter.within(BrawlTeam.tethered(world, self, self.x))

func steer() -> void:
	var is_steering: bool = self.state == BrawlPlayer.State.FREE or self.state == BrawlPlayer.State.DASH
	var steering: int = self.statuses.steering() if is_steering else 0
	self.heading_x = int(self.controls.axis_x() * steering)
	self.heading_y = int(self.controls.axis_y() * steering)

func ease_out(ticks: int) -> float:
	return maxf(0.0, 1.0 - float(self.state_ticks) / ticks)

func fall(world: BrawlWorld) -> void:
	if self.is_grounded():
		return
	self.speed_z -= BrawlCatalog.GRAVITY
	self.z += self.speed_z
	if self.z > 0.0:
		return
	self.z = 0.0
	self.speed_z = 0.0
	world.events.cue("land", self)

## `FREE` covers standing, walking and jumping. `FALLEN` waits for a partner. From `AUTO_RUN` on, the stage flow moves him.
enum State { FREE, ATTACK, DASH, DODGE, PICKUP, GRAB, HURT, FALLEN, AUTO_RUN, CHEER, FORCE_MERGE, KNOCKED_OUT, DEFEATED }
