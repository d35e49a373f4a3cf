# Generated from ts-src/modes/candy_survival/rules/mekton.ts. Edit that file, not this one. [6091d27f]

## The candy machine in the middle, who cycles the colour of his face, refills the floor and takes deliveries.
@tool
extends RefCounted
class_name CandyMekton

var face: int = 0
## Beats until the face changes.
var face_beats: int = CandySurvivalContentTuning.FACE_BEATS

func next_face() -> int:
	return (face + 1) % CandyColours.COUNT

func wants(player: CandyPlayer) -> bool:
	return player.stack > 0 and player.stack_colour == face

## Beats until Mekton wants the colour; 0 if he wants it now.
func beats_until(colour: int) -> int:
	var turns: int = posmod(colour - face, CandyColours.COUNT)
	return 0 if turns == 0 else face_beats + (turns - 1) * CandySurvivalContentTuning.FACE_BEATS

func step(world: CandyWorld) -> void:
	face_beats -= 1
	if face_beats == 0:
		face = self.next_face()
		face_beats = CandySurvivalContentTuning.FACE_BEATS
		world.events.announce("face", CandyColours.name_of(face))
		self.shower(world)
	elif world.ground.total() <= CandySurvivalContentTuning.MIN_FLOOR_TILES:
		self.shower(world)

func take_delivery(world: CandyWorld, player: CandyPlayer) -> void:
	if not self.wants(player) or player.is_dazed():
		return
	if CandyArena.steps(player.walker.nearest_cell(), CandyArena.MEKTON) > CandySurvivalContentTuning.DELIVERY_STEPS:
		return
	if not world.is_rushing():
		world.events.announce("rush_start")
	var points: int = player.earn(player.stack_worth())
	player.rush_beats += CandySurvivalContentTuning.RUSH_BASE_BEATS + Js.product(player.stack, CandySurvivalContentTuning.RUSH_BEATS_PER_CANDY)
	player.delivered += player.stack
	player.drop_stack()
	world.events.cue("deliver", player.seat, face, points)

func sync(tape: Tape) -> void:
	face = tape.whole(face)
	face_beats = tape.whole(face_beats)

## Scatters the next face's colour, so players have one face to build a candy and the next to deliver it.
func shower(world: CandyWorld) -> void:
	var taken_cells: Array[int] = Array(world.players.map(func(player: CandyPlayer) -> int: return player.walker.next_cell), TYPE_INT, &"", null)
	var added: int = world.ground.scatter(world.dice, self.next_face(), CandySurvivalContentTuning.SHOWER_TILES, taken_cells)
	world.events.announce("shower", CandyColours.name_of(self.next_face()), added)
