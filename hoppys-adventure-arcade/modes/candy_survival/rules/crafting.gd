# Generated from ts-src/modes/candy_survival/rules/crafting.ts. Edit that file, not this one. [3a2ab5e1]

## Picks up tiles, and turns full blueprints into candies.
@tool
extends RefCounted
class_name CandyCrafting

static func step(world: CandyWorld, player: CandyPlayer) -> void:
	if not player.walker.is_moving():
		CandyCrafting.pick_up(world, player)
	CandyCrafting.build(world, player)
	CandyCrafting.step_jam(world, player)

static func pick_up(world: CandyWorld, player: CandyPlayer) -> void:
	if player.walker.cell >= 0 and player.walker.cell < world.ground.tiles.size() and world.ground.tiles[player.walker.cell] == CandyColours.NONE or player.board.is_full():
		return
	var colour: int = world.ground.take(player.walker.cell)
	player.board.add(colour)
	var points: int = player.earn(CandySurvivalContentTuning.RUSH_TILE_POINTS) if player.rush_beats > 0 else 0
	world.events.cue("pickup", player.seat, colour, points)

static func build(world: CandyWorld, player: CandyPlayer) -> void:
	var board: CandyBoard = player.board
	if board.total() < CandySurvivalContentTuning.BLUEPRINT_SLOTS:
		return
	var colour: int = board.main_colour
	var is_pure: bool = board.main_count() >= CandySurvivalContentTuning.BLUEPRINT_SLOTS
	if not is_pure and (colour >= 0 and colour < world.ground.counts.size() and world.ground.counts[colour] > 0):
		return
	var points: int = player.earn(CandySurvivalContentTuning.BLUEPRINT_POINTS if is_pure else CandySurvivalContentTuning.MIXED_BLUEPRINT_POINTS)
	board.clear_middle()
	player.add_candies(1, colour)
	player.built += 1
	world.events.cue("blueprint" if is_pure else "mixed_blueprint", player.seat, colour, points)

static func step_jam(world: CandyWorld, player: CandyPlayer) -> void:
	var board: CandyBoard = player.board
	if not board.is_full():
		return
	if board.jam_beats == 0:
		board.jam_beats = CandySurvivalContentTuning.JAM_BEATS
		world.events.cue("jam", player.seat)
		return
	board.jam_beats -= 1
	if board.jam_beats > 0:
		return
	var lost: int = board.spill()
	world.events.cue("spill", player.seat, CandyColours.NONE, lost)
