# Generated from ts-src/modes/beatem_up/rules/boss_base.ts. Edit that file, not this one. [e0c8d484]

## What every boss does: drop in, loop its phase's routine, and fall. None can be grabbed, launched or pushed.
@abstract
extends BrawlFoe
class_name BrawlBossBase

var spec: Dictionary
var phase_index: int = 0
var step_index: int = 0
## Ticks into the routine's step.
var clock: int = 0
## While above zero the routine waits: the boss is arriving, reeling or changing phase.
var pause_ticks: int = 0
var pose: BrawlBossBase.Pose = BrawlBossBase.Pose.IDLE
var pose_ticks: int = 0
## The tick of the step on which its threat was over; 0 until then.
var struck_tick: int = 0
var goal_x: float = 0.0
var goal_y: float = 0.0
## Multiplies the length of its wind-ups.
var haste: float = 1.0
var summons: int = 0
var speed_z: float = 0.0

func _init(row: int, spec: Dictionary) -> void:
	self.row = row
	self.spec = spec
	self.hp = spec.hp

func phase() -> Dictionary:
	return self.spec.phases[self.phase_index]

func routine_step() -> Dictionary:
	return self.phase().routine[self.step_index]

## Whether it is keeping to the air, where only a jump reaches it.
func is_aloft() -> bool:
	var move: String = self.routine_step().move
	return self.pause_ticks == 0 and self.z > 0.0 and (move == "hover" or move == "bombard")

func drop_in(world: BrawlWorld) -> void:
	self.id = world.new_id()
	self.place(world.encounter.within(world.camera.edge(1, BrawlFoes.BOSS_INSET_PX)), BrawlCatalog.DEPTH_PX * 0.5)
	self.z = BrawlFoes.BOSS_DROP_PX
	self.facing = -1
	self.pause(world, BrawlFoes.BOSS_ARRIVAL_TICKS, BrawlBossBase.Pose.LEAP)
	world.events.spawn(self.id, self.spec.name, self.hp)

func strike_pose(pose: BrawlBossBase.Pose) -> void:
	if self.pose == pose:
		return
	self.pose = pose
	self.pose_ticks = 0

## Drops whatever it was doing. Afterwards it takes that step of its routine from the start.
func pause(world: BrawlWorld, ticks: int, pose: BrawlBossBase.Pose) -> void:
	world.threats.call_back(self.id)
	self.pause_ticks = ticks
	self.clock = 0
	self.struck_tick = 0
	self.speed_z = 0.0
	self.strike_pose(pose)

func step(world: BrawlWorld) -> void:
	if self.hp <= 0:
		self.fall(world)
		return
	if self.pause_ticks > 0:
		self.wait(world)
		return
	self.pose_ticks += 1
	self.clock += 1
	# A leap sets its own height; from a hover, any other move brings it down.
	if not self.is_aloft():
		self.z = move_toward(self.z, 0.0, BrawlFoes.SINK_SPEED)
	if BrawlBossMoves.play(world, self, self.routine_step()):
		self.next_step()
	world.terrain.trample(world, self)

## Lets it animate and come down to the ground.
func settle() -> void:
	self.pose_ticks += 1
	if self.z <= 0.0:
		return
	self.speed_z -= BrawlCatalog.GRAVITY
	self.z = maxf(0.0, self.z + self.speed_z)

func next_step() -> void:
	self.step_index = (self.step_index + 1) % len(self.phase().routine)
	self.clock = 0
	self.struck_tick = 0

func sync(tape: Tape) -> void:
	super.sync(tape)
	self.phase_index = tape.whole(self.phase_index)
	self.step_index = tape.whole(self.step_index)
	self.clock = tape.whole(self.clock)
	self.pause_ticks = tape.whole(self.pause_ticks)
	self.pose = tape.whole(self.pose)
	self.pose_ticks = tape.whole(self.pose_ticks)
	self.struck_tick = tape.whole(self.struck_tick)
	self.goal_x = tape.real(self.goal_x)
	self.goal_y = tape.real(self.goal_y)
	self.haste = tape.real(self.haste)
	self.summons = tape.whole(self.summons)
	self.speed_z = tape.real(self.speed_z)

func wait(world: BrawlWorld) -> void:
	self.settle()
	self.pause_ticks -= 1
	if self.pose != BrawlBossBase.Pose.LEAP or self.z > 0.0:
		return
	self.strike_pose(BrawlBossBase.Pose.LANDED)
	world.events.cue("boss_land", self, self.spec.name)

## The final boss's bonus waits for the Force Merge.
func fall(world: BrawlWorld) -> void:
	self.pause(world, 0, BrawlBossBase.Pose.DEFEATED)
	world.events.cue("defeat", self, self.spec.name)
	if not self.spec.is_final:
		world.seats[self.rival_seat].score.award(world, self, self.spec.bonus)
	world.variant.boss_fell(world, self.spec.is_final)

enum Pose { IDLE, MOVE, WIND_UP, LEAP, LANDED, DASH_WIND_UP, DASH, CAST, EXPOSED, REEL, DEFEATED, RESOLVED, HOVER, SHELTER }
