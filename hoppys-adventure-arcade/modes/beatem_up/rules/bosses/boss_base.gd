# Generated from ts-src/modes/beatem_up/rules/bosses/boss_base.ts. Edit that file, not this one. [4d0971f5]

## What every boss does: drop in, loop its phase's routine, and fall. None can be grabbed, launched or pushed.
@tool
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
var pose: Pose = Pose.IDLE
var pose_ticks: int = 0
## The tick of the step on which its threat was over; 0 until then.
var struck_tick: int = 0
var goal_x: float = 0.0
var goal_y: float = 0.0
## Multiplies the length of its wind-ups.
var wind_up_share: float = 1.0
var summons: int = 0
var speed_z: float = 0.0

func _init(row: int, spec: Dictionary) -> void:
	self.row = row
	self.spec = spec
	hp = spec.hp

func phase() -> Dictionary:
	return spec.phases[phase_index if phase_index >= 0 else Js.index(phase_index)]

func routine_step() -> Dictionary:
	return self.phase().routine[step_index if step_index >= 0 else Js.index(step_index)]

## Whether it is staying in the air, where only a jump reaches it.
func is_hovering() -> bool:
	var move: String = self.routine_step().move
	return pause_ticks == 0 and z > 0.0 and (move == "hover" or move == "bombard")

func drop_in(world: BrawlWorld) -> void:
	id = world.new_id()
	self.place(world.encounter.within(world.camera.edge(1, BeatemUpContentFoes.BOSS_INSET_PX)), BeatemUpContentCatalog.DEPTH_PX * 0.5)
	z = BeatemUpContentFoes.BOSS_DROP_PX
	facing = -1
	self.pause(world, BeatemUpContentFoes.BOSS_ARRIVAL_TICKS, Pose.LEAP)
	world.events.spawn(id, spec.name, hp)

func set_pose(pose: Pose) -> void:
	if self.pose == pose:
		return
	self.pose = pose
	pose_ticks = 0

## Cancels its attack and waits. Afterwards it starts the same step of its routine again.
func pause(world: BrawlWorld, ticks: int, pose: Pose) -> void:
	world.threats.cancel_owned_by(id)
	pause_ticks = ticks
	clock = 0
	struck_tick = 0
	speed_z = 0.0
	self.set_pose(pose)

func step(world: BrawlWorld) -> void:
	if hp <= 0:
		self.fall(world)
		return
	if pause_ticks > 0:
		self.wait(world)
		return
	pose_ticks += 1
	clock += 1
	# A leap sets its own height; from a hover, any other move brings it down.
	if not self.is_hovering():
		z = move_toward(z, 0.0, BeatemUpContentFoes.SINK_SPEED)
	if BrawlBossMoves.play(world, self, self.routine_step()):
		self.next_step()
	world.terrain.trample(world, self)

## One tick outside its routine: its pose advances, and it falls to the ground.
func step_idle() -> void:
	pose_ticks += 1
	if z <= 0.0:
		return
	speed_z -= BeatemUpContentCatalog.GRAVITY
	z = maxf(0.0, z + speed_z)

func next_step() -> void:
	step_index = (step_index + 1) % (self.phase().routine as Array).size()
	clock = 0
	struck_tick = 0

func sync(tape: Tape) -> void:
	super.sync(tape)
	phase_index = tape.whole(phase_index)
	step_index = tape.whole(step_index)
	clock = tape.whole(clock)
	pause_ticks = tape.whole(pause_ticks)
	pose = tape.whole(pose)
	pose_ticks = tape.whole(pose_ticks)
	struck_tick = tape.whole(struck_tick)
	goal_x = tape.real(goal_x)
	goal_y = tape.real(goal_y)
	wind_up_share = tape.real(wind_up_share)
	summons = tape.whole(summons)
	speed_z = tape.real(speed_z)

func wait(world: BrawlWorld) -> void:
	self.step_idle()
	pause_ticks -= 1
	if pose != Pose.LEAP or z > 0.0:
		return
	self.set_pose(Pose.LANDED)
	world.events.cue("boss_land", self, spec.name)

## The final boss's bonus waits for the Force Merge.
func fall(world: BrawlWorld) -> void:
	self.pause(world, 0, Pose.DEFEATED)
	world.events.cue("defeat", self, spec.name)
	if not spec.is_final:
		world.seats[attacker_seat if attacker_seat >= 0 else Js.index(attacker_seat)].score.award(world, self, spec.bonus)
	world.variant.boss_fell(world, spec.is_final)

enum Pose {
	IDLE,
	MOVE,
	WIND_UP,
	LEAP,
	LANDED,
	DASH_WIND_UP,
	DASH,
	CAST,
	EXPOSED,
	REEL,
	DEFEATED,
	RESOLVED,
	HOVER,
	SHELTER,
}
