# Generated from ts-src/modes/runner/bot/bot.ts. Edit that file, not this one. [2507e057]

# interface RunnerSkill {
#   /** It reacts to an obstacle as that comes on screen. */
#   reflex: Reflex;
#   /** How far a press may stray from the best moment, either way. */
#   slip_ticks: float;
# }

# interface Intention {
#   id: int;
#   ready_tick: int;
#   slip_ticks: float;
# }

## Answers each obstacle that it has seen and not overlooked, a little early or late.
extends Bot
class_name RunnerBot

## How long before an edge or an overhang it leaps or ducks.
const LEAD_TICKS: float = 12.0
## Keeps its luck apart from the track's.
const SEED_OFFSET: int = 7919

var world: RunnerWorld
var skill: Dictionary
var dice: Dice
var last_seen_id: int = -1
var intentions: Array[Dictionary] = []
var held: int = 0

func _init(world: RunnerWorld, skill: Dictionary, run_seed: int) -> void:
	self.world = world
	self.skill = skill
	dice = Dice.new(run_seed + RunnerBot.SEED_OFFSET)

func next_frame() -> int:
	self.look()
	var body: RunnerBody = world.body
	if held == Buttons.JUMP and body.rise > 0.0:
		return held
	held = self.choose() if held == 0 else 0
	return held

func look() -> void:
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
		var slip_ticks: float = dice.between(-skill.slip_ticks, skill.slip_ticks)
		intentions.append({"id": piece.id, "ready_tick": ready_tick, "slip_ticks": slip_ticks})

func choose() -> int:
	if intentions.is_empty():
		return 0
	var intention: Dictionary = intentions[0]
	var body: RunnerBody = world.body
	var found: Array[RunnerPiece] = world.track.pieces.filter(func(each: RunnerPiece) -> bool: return each.id == intention.id)
	if found.is_empty() or found[0].x < body.x:
		intentions.pop_front()
		return 0
	var piece: RunnerPiece = found[0]
	var is_due: bool = body.x >= self.best_x_for(piece) + intention.slip_ticks * world.speed()
	var is_jump: bool = piece.spec().answer == "jump"
	if not is_due or world.tick < intention.ready_tick or world.rocket_ticks > 0:
		return 0
	if is_jump and not body.is_grounded and body.y > 0.0:
		return 0
	intentions.pop_front()
	return Buttons.JUMP if is_jump else Buttons.DOWN

## A jump is centred on its obstacle, unless that is too wide to clear.
func best_x_for(piece: RunnerPiece) -> float:
	var speed: float = world.speed()
	var reach: float = RunnerArc.reach_px(speed)
	if piece.spec().answer == "jump" and piece.width < reach:
		return piece.x - reach / 2.0
	return piece.x - piece.width / 2.0 - RunnerBot.LEAD_TICKS * speed
