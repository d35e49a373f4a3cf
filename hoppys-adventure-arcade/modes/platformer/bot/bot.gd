# Generated from ts-src/modes/platformer/bot/bot.ts. Edit that file, not this one. [decb01f4]

## Heads right, and plans each move while playing the one before. The masher only runs and hops.
@tool
extends Bot
class_name PlatformerBot

const REFLEXES: Dictionary = {
	"expert": Reflexes.EXPERT,
	"average": Reflexes.AVERAGE,
	"novice": Reflexes.NOVICE,
}
const TRIES_PER_TICK: int = 2
const MASH_ODDS: float = 0.08

var world: PlatformerWorld
var skill_name: String
var dice: Dice
var planner: PlatformerPlanner
var is_planning: bool = false
var queue: Array[int] = []
var last_frame: int = 0

func _init(world: PlatformerWorld, skill_name: String, run_seed: int) -> void:
	self.world = world
	self.skill_name = skill_name
	dice = Dice.new(run_seed)
	planner = PlatformerPlanner.new(world.course)

func next_frame() -> int:
	if world.phase != PlatformerWorld.Phase.PLAY:
		is_planning = false
		last_frame = 0
	else:
		last_frame = self.mash() if skill_name == "masher" else self.next_planned_frame()
	return last_frame

func mash() -> int:
	var flips: bool = dice.chance(PlatformerBot.MASH_ODDS)
	return Buttons.RIGHT if Buttons.holds(last_frame, Buttons.JUMP) == flips else 18

func next_planned_frame() -> int:
	if not is_planning:
		self.commit(self.delay_frames())
	elif queue.is_empty():
		self.commit(self.next_move())
	else:
		for _try: int in range(PlatformerBot.TRIES_PER_TICK):
			planner.try_next()
	return queue.pop_front()

## An overlooked jump is delayed by one reaction time.
func next_move() -> Array[int]:
	while planner.choice.is_empty():
		planner.try_next()
	var overlooks: bool = planner.is_jump and dice.chance(PlatformerBot.REFLEXES[skill_name].overlook_odds)
	return self.delay_frames() if overlooks else planner.choice

## Repeats the last direction, without jump, for one reaction time.
func delay_frames() -> Array[int]:
	var frames: Array[int] = []
	var ticks: int = Reflexes.roll_delay(PlatformerBot.REFLEXES[skill_name], dice)
	for _tick: int in range(ticks):
		frames.append(Js.int32(last_frame & ~Buttons.JUMP))
	return frames

func commit(frames: Array[int]) -> void:
	is_planning = true
	queue = frames
	var forecast: PlatformerCourse = world.course.copy()
	for frame: int in frames:
		forecast.step(frame)
	planner.begin(forecast)
