# Generated from ts-src/modes/candy_survival/rules/board.ts. Edit that file, not this one. [745c3de6]

## A player's 5x5 board. Tiles are kept sorted, so the middle 3x3 is always the best block that they can make.
@tool
extends RefCounted
class_name CandyBoard

## The slots, row by row from 0, in the order in which they fill: the middle, then round the edge.
const FILL_ORDER: Array[int] = [
	6, 7, 8, 11, 12, 13, 16, 17, 18, 0, 1, 2, 3, 4, 9, 14, 19, 24, 23, 22, 21, 20, 15, 10, 5,
]

## How many tiles of each colour the board holds.
var counts: Array[int] = [0, 0, 0, 0]
## The colour with the most tiles. A tie does not change it.
var main_colour: int = CandyColours.NONE
## Beats until a full board drops every tile that is not of the main colour.
var jam_beats: int = 0

func total() -> int:
	var total: int = 0
	for count: int in counts:
		total += count
	return total

func main_count() -> int:
	return 0 if main_colour == CandyColours.NONE else counts[main_colour if main_colour >= 0 else Js.index(main_colour)]

func is_full() -> bool:
	return self.total() >= CandySurvivalContentTuning.BOARD_SLOTS

func add(colour: int) -> void:
	counts[colour if colour >= 0 else Js.index(colour)] += 1
	self.choose_main()

## The tiles in `FILL_ORDER`: the main colour first, then the other colours, scarcest first.
func tiles() -> Array[int]:
	var tiles: Array[int] = []
	for _tile: int in range(self.main_count()):
		tiles.append(main_colour)
	for count: int in range(1, self.main_count() + 1):
		for colour: int in range(CandyColours.COUNT):
			if colour == main_colour or not (colour < counts.size() and counts[colour] == count):
				continue
			for _tile: int in range(count):
				tiles.append(colour)
	return tiles

func clear_middle() -> void:
	for colour: int in self.tiles().slice(0, CandySurvivalContentTuning.BLUEPRINT_SLOTS):
		counts[colour if colour >= 0 else Js.index(colour)] -= 1
	jam_beats = 0
	self.choose_main()

## Keeps only the main colour, and returns how many tiles were lost.
func spill() -> int:
	var lost: int = self.total() - self.main_count()
	for colour: int in range(CandyColours.COUNT):
		if colour != main_colour:
			Js.store(counts, colour, 0)
	return lost

func sync(tape: Tape) -> void:
	for colour: int in range(CandyColours.COUNT):
		Js.store(counts, colour, tape.whole(counts[colour]))
	main_colour = tape.whole(main_colour)
	jam_beats = tape.whole(jam_beats)

func choose_main() -> void:
	for colour: int in range(CandyColours.COUNT):
		if Js.item(counts, colour, NAN) > self.main_count():
			main_colour = colour
	if self.main_count() == 0:
		main_colour = CandyColours.NONE
