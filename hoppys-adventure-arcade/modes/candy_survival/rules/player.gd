# Generated from ts-src/modes/candy_survival/rules/player.ts. Edit that file, not this one. [8a9fea46]

## One seat's state.
extends RefCounted
class_name CandyPlayer

const KNOCK_BUTTON: int = Buttons.ATTACK
const GHOST_BUTTON: int = Buttons.JUMP

var seat: int
var walker: CandyWalker = CandyWalker.new()
var board: CandyBoard = CandyBoard.new()
var stack: int = 0
var stack_colour: int = CandyColours.NONE
var knocks: int = CandyTuning.CHARGES
var ghosts: int = CandyTuning.CHARGES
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
	self.pressed = frame & ~self.held
	self.held = frame
	self.walker.read(frame)

func has_pressed(button: int) -> bool:
	return Buttons.holds(self.pressed, button)

func points() -> int:
	return floori(float(self.score_tenths) / CandyTuning.BASE_TENTHS)

func multiplier_tenths() -> int:
	return CandyTuning.BASE_TENTHS + self.stack * CandyTuning.TENTHS_PER_CANDY

## Scores points at the multiplier, and says how many they came to.
func earn(points: int) -> int:
	var tenths: int = points * self.multiplier_tenths()
	self.score_tenths += tenths
	return floori(float(tenths) / CandyTuning.BASE_TENTHS)

## What delivering would score, before the multiplier.
func stack_worth() -> int:
	return floori((self.stack * (self.stack + 1)) / 2.0) * CandyTuning.DELIVERY_PER_LEVEL

## The whole stack takes the colour of whatever lands on top.
func add_candies(count: int, colour: int) -> void:
	self.stack = mini(self.stack + count, CandyTuning.TALLEST_STACK)
	self.stack_colour = colour

func drop_stack() -> void:
	self.stack = 0
	self.stack_colour = CandyColours.NONE

func is_ghost() -> bool:
	return self.ghost_beats > 0

func is_dazed() -> bool:
	return self.daze_beats > 0

## Points come first, and candies delivered break a tie.
func is_ahead_of(rival: CandyPlayer) -> bool:
	return self.delivered > rival.delivered if self.points() == rival.points() else self.points() > rival.points()

func sync(tape: Tape) -> void:
	self.walker.sync(tape)
	self.board.sync(tape)
	self.stack = tape.whole(self.stack)
	self.stack_colour = tape.whole(self.stack_colour)
	self.knocks = tape.whole(self.knocks)
	self.ghosts = tape.whole(self.ghosts)
	self.swing_beats = tape.whole(self.swing_beats)
	self.daze_beats = tape.whole(self.daze_beats)
	self.ghost_beats = tape.whole(self.ghost_beats)
	self.rush_beats = tape.whole(self.rush_beats)
	self.score_tenths = tape.whole(self.score_tenths)
	self.built = tape.whole(self.built)
	self.delivered = tape.whole(self.delivered)
	self.stolen = tape.whole(self.stolen)
	self.held = tape.whole(self.held)
	self.pressed = tape.whole(self.pressed)
