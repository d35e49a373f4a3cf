# Generated from ts-src/modes/candy_survival/bot/planner.ts. Edit that file, not this one. [dfe98bed]

## Chooses where a bot walks: to Mekton, after a stack, or to a tile.
extends RefCounted
class_name CandyPlanner

## It aims to reach a pad this long before the face turns.
const EARLY_BEATS: int = 30
## From this many tiles, the board has no room for colours that it does not need.
const CROWDED_TILES: int = 19

var world: CandyWorld
var player: CandyPlayer
var skill: Dictionary
## What a tile of each colour is worth to it now.
var worths: Array[float] = [0.0, 0.0, 0.0, 0.0]

func _init(world: CandyWorld, seat: int, skill: Dictionary) -> void:
	self.world = world
	player = world.players[seat if seat >= 0 else Js.index(seat)]
	self.skill = skill

## The direction to take from the cell that it is entering, or 0 to stand there.
func next_direction() -> int:
	var from: int = player.walker.next_cell
	self.weigh_colours()
	var goal: int = self.pad_to_visit(from)
	if goal == CandyArena.NOWHERE:
		goal = self.stack_to_hunt(from)
	if goal == CandyArena.NOWHERE:
		goal = self.best_tile(from)
	return 0 if goal == CandyArena.NOWHERE or goal == from else self.direction_to(from, goal)

func weigh_colours() -> void:
	var board: CandyBoard = player.board
	for colour: int in range(CandyColours.COUNT):
		var held: Variant = Js.item(board.counts, colour)
		var worth: float = 1.0 + held * 0.4
		if colour == world.mekton.next_face():
			worth *= 1.5
		if board.total() >= CandyPlanner.CROWDED_TILES and colour != board.main_colour:
			worth = -1.0
		if held == CandySurvivalContentTuning.BLUEPRINT_SLOTS - 1 and self.would_miss_turn(colour):
			worth = -2.0
		Js.store(worths, colour, lerpf(1.0, worth, skill.discipline))

## Whether a candy of this colour would repaint a stack that Mekton is about to want.
func would_miss_turn(colour: int) -> bool:
	var wanted: bool = world.mekton.wants(player) or player.stack_colour == world.mekton.next_face()
	return self.has_load() and wanted and colour != player.stack_colour

func has_load() -> bool:
	var is_last_call: bool = world.beats_left < CandySurvivalContentTuning.FACE_BEATS * CandyColours.COUNT
	return skill.delivers and player.stack >= (1 if is_last_call else skill.deliver_stack)

func pad_to_visit(from: int) -> int:
	if not self.has_load():
		return CandyArena.NOWHERE
	var mekton: CandyMekton = world.mekton
	var pad: int = CandyRoute.nearest_pad(from)
	var walk_beats: int = Js.product(CandyRoute.length(from, pad), CandySurvivalContentTuning.STEP_BEATS)
	if mekton.wants(player):
		return pad if walk_beats < mekton.face_beats else CandyArena.NOWHERE
	var is_next: bool = skill.plans_ahead and player.stack_colour == mekton.next_face()
	return pad if is_next and mekton.face_beats < walk_beats + CandyPlanner.EARLY_BEATS else CandyArena.NOWHERE

func stack_to_hunt(from: int) -> int:
	var goal: int = CandyArena.NOWHERE
	if player.knocks == 0 or player.is_ghost():
		return goal
	var tallest: int = maxi(skill.knock_stack - 1, player.stack)
	for seat: int in world.turn_order:
		var rival: CandyPlayer = world.players[seat if seat >= 0 else Js.index(seat)]
		if rival.stack <= tallest or rival.is_ghost():
			continue
		if CandyRoute.length(from, rival.walker.next_cell) > skill.hunt_steps:
			continue
		tallest = rival.stack
		goal = rival.walker.next_cell
	return goal

func best_tile(from: int) -> int:
	var goal: int = CandyArena.NOWHERE
	var best: float = 0.0
	var tiles: Array[int] = world.ground.tiles
	for cell: int in range(CandyArena.CELLS):
		if cell < tiles.size() and tiles[cell] == CandyColours.NONE or cell == from:
			continue
		var appeal: float = worths[Js.index(tiles[cell])] / Js.divisor(CandyRoute.length(from, cell))
		if appeal <= best:
			continue
		best = appeal
		goal = cell
	return goal

func direction_to(from: int, goal: int) -> int:
	var choice: int = 0
	var best: float = -INF
	for direction: int in CandyWalker.DIRECTIONS:
		var cell: int = CandyWalker.neighbour(from, direction)
		if not self.may_enter(cell):
			continue
		var steps: int = CandyArena.steps(cell, goal) if player.is_ghost() else CandyRoute.length(cell, goal)
		var colour: Variant = Js.item(world.ground.tiles, cell)
		var appeal: float = -3.0 * steps
		if colour != CandyColours.NONE:
			appeal += clampf(worths[colour if colour >= 0 else Js.index(colour)], -2.0, 2.0)
		if cell == player.walker.cell:
			appeal -= 0.5
		if appeal <= best:
			continue
		best = appeal
		choice = direction
	return choice

func may_enter(cell: int) -> bool:
	if cell == CandyArena.NOWHERE:
		return false
	var is_in_reach: bool = CandyArena.steps(cell, CandyArena.MEKTON) <= CandySurvivalContentTuning.DELIVERY_STEPS
	if is_in_reach and not self.has_load() and not CandyArena.is_sticky(player.walker.next_cell):
		return false
	return player.is_ghost() or not CandyArena.is_sticky(cell)
