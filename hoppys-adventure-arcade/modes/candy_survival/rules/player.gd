# Generated from ts-src/modes/candy_survival/rules/player.ts. Edit that file, not this one. [53027bab]

## One seat's state.
@tool
extends RefCounted
class_name CandyPlayer

const KNOCK_BUTTON: int = Buttons.ATTACK
const GHOST_BUTTON: int = Buttons.JUMP

var seat: int
var walker: CandyWalker = CandyWalker.new()
var board: CandyBoard = CandyBoard.new()
var stack: int = 0
var stack_colour: int = CandyColours.NONE
var knocks: int = CandySurvivalContentTuning.CHARGES
var ghosts: int = CandySurvivalContentTuning.CHARGES
var swing_beats: int = 0
var daze_beats: int = 0
var ghost_beats: int = 0
var rush_beats: int = 0
## Points are kept in tenths, as the multiplier is.
var score_tenths: int = 0
var built: int = 0
var delivered: int = 0
var stolen: int = 0
var held: int = 0
var pressed: int = 0

func _init(seat: int) -> void:
	self.seat = seat

func read(frame: int) -> void:
	pressed = Js.int32(frame & ~held)
	held = frame
	walker.read(frame)

func has_pressed(button: int) -> bool:
	return Buttons.holds(pressed, button)

func points() -> int:
	return floori(float(score_tenths) / CandySurvivalContentTuning.BASE_TENTHS)

func multiplier_tenths() -> int:
	return CandySurvivalContentTuning.BASE_TENTHS + stack * CandySurvivalContentTuning.TENTHS_PER_CANDY

## Adds `points` times the multiplier to the score, and returns that product.
func earn(points: int) -> int:
	var tenths: int = Js.product(points, self.multiplier_tenths())
	score_tenths += tenths
	return floori(float(tenths) / CandySurvivalContentTuning.BASE_TENTHS)

## What delivering would score, before the multiplier.
func stack_worth() -> int:
	return Js.product(floori(Js.product(stack, stack + 1) / 2.0), CandySurvivalContentTuning.DELIVERY_PER_LEVEL)

## The whole stack takes the colour of whatever lands on top.
func add_candies(count: int, colour: int) -> void:
	stack = mini(stack + count, CandySurvivalContentTuning.TALLEST_STACK)
	stack_colour = colour

func drop_stack() -> void:
	stack = 0
	stack_colour = CandyColours.NONE

func is_ghost() -> bool:
	return ghost_beats > 0

func is_dazed() -> bool:
	return daze_beats > 0

## Points come first, and candies delivered break a tie.
func is_ahead_of(rival: CandyPlayer) -> bool:
	return delivered > rival.delivered if self.points() == rival.points() else self.points() > rival.points()

func sync(tape: Tape) -> void:
	walker.sync(tape)
	board.sync(tape)
	stack = tape.whole(stack)
	stack_colour = tape.whole(stack_colour)
	knocks = tape.whole(knocks)
	ghosts = tape.whole(ghosts)
	swing_beats = tape.whole(swing_beats)
	daze_beats = tape.whole(daze_beats)
	ghost_beats = tape.whole(ghost_beats)
	rush_beats = tape.whole(rush_beats)
	score_tenths = tape.whole(score_tenths)
	built = tape.whole(built)
	delivered = tape.whole(delivered)
	stolen = tape.whole(stolen)
	held = tape.whole(held)
	pressed = tape.whole(pressed)
