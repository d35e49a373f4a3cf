# Generated from ts-src/modes/candy_survival/bot/planner.ts. Edit that file, not this one. [bb1e4824]

## Chooses where a bot walks: to Mekton, after a stack, or to a tile.
@tool
extends RefCounted
class_name CandyPlanner

## The bot aims to reach a delivery pad this long before Mekton's face changes.
const EARLY_BEATS: int = 30
## With this many tiles on its board, the bot avoids every colour but its main one.
const CROWDED_TILES: int = 19

var world: CandyWorld
var player: CandyPlayer
var skill: Dictionary
## What a tile of each colour is worth to the bot now.
var colour_values: Array[float] = [0.0, 0.0, 0.0, 0.0]

func _init(world: CandyWorld, seat: int, skill: Dictionary) -> void:
	self.world = world
	player = world.players[seat if seat >= 0 else Js.index(seat)]
	self.skill = skill

## The direction to take from the cell that the bot is entering, or 0 to stop there.
func next_direction() -> int:
	var from: int = player.walker.next_cell
	self.value_colours()
	var goal: int = self.pad_to_visit(from)
	if goal == CandyArena.NOWHERE:
		goal = self.stack_to_hunt(from)
	if goal == CandyArena.NOWHERE:
		goal = self.best_tile(from)
	return 0 if goal == CandyArena.NOWHERE or goal == from else self.direction_to(from, goal)

func value_colours() -> void:
	var board: CandyBoard = player.board
	for colour: int in range(CandyColours.COUNT):
		var held: Variant = Js.item(board.counts, colour)
		var value: float = 1.0 + held * 0.4
		if colour == world.mekton.next_face():
			value *= 1.5
		if board.total() >= CandyPlanner.CROWDED_TILES and colour != board.main_colour:
			value = -1.0
		if held == CandySurvivalContentTuning.BLUEPRINT_SLOTS - 1 and self.would_spoil_delivery(colour):
			value = -2.0
		Js.store(colour_values, colour, lerpf(1.0, value, skill.selectivity))

## Whether a candy of this colour would recolour a stack that Mekton wants now or next.
func would_spoil_delivery(colour: int) -> bool:
	var wanted: bool = world.mekton.wants(player) or player.stack_colour == world.mekton.next_face()
	return self.wants_to_deliver() and wanted and colour != player.stack_colour

func wants_to_deliver() -> bool:
	var is_last_cycle: bool = world.beats_left < CandySurvivalContentTuning.FACE_BEATS * CandyColours.COUNT
	return skill.delivers and player.stack >= (1 if is_last_cycle else skill.deliver_stack)

func pad_to_visit(from: int) -> int:
	if not self.wants_to_deliver():
		return CandyArena.NOWHERE
	var mekton: CandyMekton = world.mekton
	var pad: int = CandyPaths.nearest_pad(from)
	var walk_beats: int = Js.product(CandyPaths.length(from, pad), CandySurvivalContentTuning.STEP_BEATS)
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
		if CandyPaths.length(from, rival.walker.next_cell) > skill.hunt_steps:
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
		var score: float = colour_values[Js.index(tiles[cell])] / Js.divisor(CandyPaths.length(from, cell))
		if score <= best:
			continue
		best = score
		goal = cell
	return goal

func direction_to(from: int, goal: int) -> int:
	var choice: int = 0
	var best: float = -INF
	for direction: int in CandyWalker.DIRECTIONS:
		var cell: int = CandyWalker.neighbour(from, direction)
		if not self.may_enter(cell):
			continue
		var steps: int = CandyArena.steps(cell, goal) if player.is_ghost() else CandyPaths.length(cell, goal)
		var colour: Variant = Js.item(world.ground.tiles, cell)
		var score: float = -3.0 * steps
		if colour != CandyColours.NONE:
			score += clampf(colour_values[colour if colour >= 0 else Js.index(colour)], -2.0, 2.0)
		if cell == player.walker.cell:
			score -= 0.5
		if score <= best:
			continue
		best = score
		choice = direction
	return choice

func may_enter(cell: int) -> bool:
	if cell == CandyArena.NOWHERE:
		return false
	var is_in_reach: bool = CandyArena.steps(cell, CandyArena.MEKTON) <= CandySurvivalContentTuning.DELIVERY_STEPS
	if is_in_reach and not self.wants_to_deliver() and not CandyArena.is_sticky(player.walker.next_cell):
		return false
	return player.is_ghost() or not CandyArena.is_sticky(cell)
