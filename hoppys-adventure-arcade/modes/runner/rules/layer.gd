# Generated from ts-src/modes/runner/rules/layer.ts. Edit that file, not this one. [50a2bbfe]

## The track generator. Each obstacle gets a stretch as long as the move that clears it at the speed there, followed by
## a rest, so no two moves overlap. Coins trace the path of each move.
@tool
extends RefCounted
class_name RunnerLayer

const COIN_GAP_PX: float = 62.0
const RUNNING_COIN_PX: float = 52.0
const SLIDING_COIN_PX: float = 30.0
## Clear ground before and after a gate, in jump lengths. The longest obstacle fits in the approach.
const GATE_APPROACH: float = 3.0
const GATE_EXIT: float = 0.8
## The fraction of a jump that comes before a chasm's edge.
const CHASM_LEAD: float = 0.3

var pace: Dictionary
## Where the next stretch begins.
var cursor: float = 0.0
var dice: Dice
var patterns_laid: int = 0
var last_pattern: int = -1
var next_power: int = 0

func _init(pace: Dictionary, run_seed: int) -> void:
	self.pace = pace
	dice = Dice.new(run_seed)
	next_power = dice.roll(0, RunnerContentPatterns.POWERS.size() - 1)

func lay_until(track: RunnerTrack, x: float) -> void:
	while cursor < x:
		if patterns_laid == 0:
			self.lay_runway(track)
		for obstacle: String in JsText.split(self.pick_pattern(), " "):
			self.lay_obstacle(track, obstacle)
		patterns_laid += 1
		self.lay_pattern_gap(track)

func sync(tape: Tape) -> void:
	dice.sync(tape)
	cursor = tape.real(cursor)
	patterns_laid = tape.whole(patterns_laid)
	last_pattern = tape.whole(last_pattern)
	next_power = tape.whole(next_power)

func speed() -> float:
	return RunnerPaces.speed_at(pace, cursor)

## Takes the higher of two rolls, which favours recently unlocked patterns. No pattern comes twice in a row.
func pick_pattern() -> String:
	if patterns_laid < RunnerContentPatterns.TUTORIAL.size():
		return RunnerContentPatterns.TUTORIAL[patterns_laid if patterns_laid >= 0 else Js.index(patterns_laid)]
	var speed: float = self.speed()
	var unlocked: Array[Dictionary] = RunnerContentPatterns.ALL.filter(func(pattern: Dictionary) -> bool: return pattern.from_speed <= speed)
	var first: int = dice.roll(0, unlocked.size() - 1)
	var choice: int = maxi(first, dice.roll(0, unlocked.size() - 1))
	if choice == last_pattern:
		choice = (choice + 1) % unlocked.size()
	last_pattern = choice
	return unlocked[choice if choice >= 0 else Js.index(choice)].obstacles

func lay_runway(track: RunnerTrack) -> void:
	cursor = RunnerContentPatterns.RUNWAY_TICKS * self.speed()
	self.lay_coin_row(track, 0.45 * cursor, 0.85 * cursor, RunnerLayer.RUNNING_COIN_PX)

func lay_pattern_gap(track: RunnerTrack) -> void:
	var length: float = RunnerContentPatterns.PATTERN_GAP_TICKS * self.speed()
	if patterns_laid % RunnerContentPatterns.PATTERNS_PER_POWER == 0:
		track.add_pickup(next_power, cursor + length / 2.0, RunnerContentTuning.STANDING_PX)
		next_power = (next_power + 1) % RunnerContentPatterns.POWERS.size()
		cursor += length
	cursor += length

func lay_obstacle(track: RunnerTrack, obstacle: String) -> void:
	self.keep_gate_clear(track)
	var spec: Dictionary = RunnerObstacles.ALL[Js.index(RunnerObstacles.index_of(obstacle))]
	var has_coins: bool = dice.chance(RunnerContentPatterns.COIN_ODDS) or patterns_laid < RunnerContentPatterns.TUTORIAL.size()
	if spec.jump_fraction > 1.0:
		self.lay_chasm(track, spec)
	elif spec.cleared_by == "jump":
		self.lay_jump(track, spec, has_coins)
	else:
		self.lay_slide(track, spec, has_coins)
	cursor += RunnerPaces.rest_ticks_at(pace, cursor) * self.speed()

func keep_gate_clear(track: RunnerTrack) -> void:
	var reach: float = RunnerArc.reach_px(self.speed())
	var gate_x: float = RunnerBiomes.next_gate_x(cursor - RunnerLayer.GATE_EXIT * reach)
	if gate_x - cursor > RunnerLayer.GATE_APPROACH * reach:
		return
	self.lay_coin_row(track, JsNumber.max(cursor, gate_x - 1.5 * reach), gate_x, RunnerLayer.RUNNING_COIN_PX)
	cursor = gate_x + RunnerLayer.GATE_EXIT * reach

func lay_jump(track: RunnerTrack, spec: Dictionary, has_coins: bool) -> void:
	var reach: float = RunnerArc.reach_px(self.speed())
	track.add_piece(spec.name, cursor + reach / 2.0, spec.width_px + spec.jump_fraction * reach)
	for index: int in range(5 if has_coins else 0):
		var share: float = 0.2 + 0.15 * index
		var height: float = RunnerArc.height_after(share * RunnerArc.air_ticks()) + RunnerLayer.RUNNING_COIN_PX
		track.add_pickup(RunnerPickup.COIN, cursor + share * reach, height)
	cursor += reach

func lay_slide(track: RunnerTrack, spec: Dictionary, has_coins: bool) -> void:
	var length: float = RunnerContentTuning.SLIDE_TICKS * self.speed() + spec.width_px
	var middle: float = cursor + length / 2.0
	var half_row: float = 1.5 * RunnerLayer.COIN_GAP_PX
	track.add_piece(spec.name, middle, spec.width_px)
	if has_coins:
		self.lay_coin_row(track, middle - half_row, middle + half_row + 1.0, RunnerLayer.SLIDING_COIN_PX)
	cursor += length

## Ledges cover the whole chasm, so one jump onto them clears it.
func lay_chasm(track: RunnerTrack, spec: Dictionary) -> void:
	var reach: float = RunnerArc.reach_px(self.speed())
	var ledge: Dictionary = RunnerObstacles.ALL[Js.index(RunnerObstacles.index_of("ledge"))]
	var count: int = Js.ceil(float(spec.jump_fraction * reach) / ledge.width_px)
	var width: float = count * ledge.width_px
	var edge: float = cursor + RunnerLayer.CHASM_LEAD * reach
	track.add_piece(spec.name, edge + width / 2.0, width)
	for index: int in range(count):
		track.add_piece(ledge.name, edge + (index + 0.5) * ledge.width_px, ledge.width_px)
	self.lay_coin_row(track, cursor + 0.8 * reach, edge + width, ledge.top_px + RunnerLayer.RUNNING_COIN_PX)
	cursor = edge + width + RunnerArc.ticks_to_fall(ledge.top_px) * self.speed()

func lay_coin_row(track: RunnerTrack, from_x: float, to_x: float, height: float) -> void:
	for index: int in range(Js.ceil((to_x - from_x) / RunnerLayer.COIN_GAP_PX)):
		track.add_pickup(RunnerPickup.COIN, from_x + index * RunnerLayer.COIN_GAP_PX, height)
