# Generated from ts-src/modes/runner/bot/bot.ts. Edit that file, not this one. [a9e4c7e4]

# interface RunnerSkill {
#   /** The reaction starts when an obstacle comes on screen. */
#   reflex: Reflex;
#   /** The most that a press may be early or late. */
#   error_ticks: float;
# }

# interface PlannedPress {
#   id: int;
#   ready_tick: int;
#   error_ticks: float;
# }

## Jumps or slides for each obstacle that it notices, a little early or late.
@tool
extends Bot
class_name RunnerBot

## How long before a wide pit or an overhang the bot jumps or slides.
const LEAD_TICKS: float = 12.0
## Keeps the bot's random numbers independent of the track's.
const SEED_OFFSET: int = 7919

var world: RunnerWorld
var skill: Dictionary
var dice: Dice
var last_seen_id: int = -1
var plans: Array[Dictionary] = []
var held: int = 0

func _init(world: RunnerWorld, skill: Dictionary, run_seed: int) -> void:
	self.world = world
	self.skill = skill
	dice = Dice.new(run_seed + RunnerBot.SEED_OFFSET)

func next_frame() -> int:
	self.plan_for_new_obstacles()
	var body: RunnerBody = world.body
	if held == Buttons.JUMP and body.speed_y > 0.0:
		return held
	held = self.choose() if held == 0 else 0
	return held

func plan_for_new_obstacles() -> void:
	var hoppy_x: float = world.body.x
	for piece: RunnerPiece in world.track.pieces:
		if piece.id <= last_seen_id or piece.spec().role == "ledge":
			continue
		if piece.x_seen_from(hoppy_x) - piece.width / 2.0 > hoppy_x + RunnerContentTuning.SIGHT_PX:
			return
		last_seen_id = piece.id
		if dice.chance(skill.reflex.overlook_odds):
			continue
		var ready_tick: int = world.tick + Reflexes.roll_delay(skill.reflex, dice)
		var error_ticks: float = dice.between(-skill.error_ticks, skill.error_ticks)
		plans.append({"id": piece.id, "ready_tick": ready_tick, "error_ticks": error_ticks})

func choose() -> int:
	if plans.is_empty():
		return 0
	var plan: Dictionary = plans[0]
	var body: RunnerBody = world.body
	var found: RunnerPiece = null
	for each: RunnerPiece in world.track.pieces:
		if each.id == plan.id:
			found = each
			break
	var piece: RunnerPiece = found
	if piece == null or piece.x < body.x:
		plans.pop_front()
		return 0
	var is_due: bool = body.x >= self.best_x_for(piece) + plan.error_ticks * world.speed()
	var is_jump: bool = piece.spec().cleared_by == "jump"
	if not is_due or world.tick < plan.ready_tick or world.rocket_ticks > 0:
		return 0
	if is_jump and not body.is_grounded and body.y > 0.0:
		return 0
	plans.pop_front()
	return Buttons.JUMP if is_jump else Buttons.DOWN

## A jump is centred on its obstacle, unless the obstacle is wider than a jump.
func best_x_for(piece: RunnerPiece) -> float:
	var speed: float = world.speed()
	var reach: float = RunnerArc.reach_px(speed)
	if piece.spec().cleared_by == "jump" and piece.width < reach:
		return piece.x - reach / 2.0
	return piece.x - piece.width / 2.0 - RunnerBot.LEAD_TICKS * speed
