# Generated from ts-src/modes/runner/rules/track.ts. Edit that file, not this one. [ea49f971]

## The part of the track near Hoppy. The ground is at height 0 wherever there is no pit.
@tool
extends RefCounted
class_name RunnerTrack

const NO_FLOOR: float = -1000.0

var pieces: Array[RunnerPiece] = []
var pickups: Array[RunnerPickup] = []
var next_id: int = 0

func add_piece(obstacle: String, x: float, width: float) -> void:
	var piece: RunnerPiece = RunnerPiece.new()
	piece.id = next_id
	piece.kind = RunnerObstacles.index_of(obstacle)
	piece.x = x
	piece.width = width
	pieces.append(piece)
	next_id += 1

func add_pickup(kind: int, x: float, y: float) -> void:
	var pickup: RunnerPickup = RunnerPickup.new()
	pickup.kind = kind
	pickup.x = x
	pickup.y = y
	pickups.append(pickup)

func remove_before(x: float) -> void:
	while not pieces.is_empty() and pieces[0].x + pieces[0].width / 2.0 < x:
		pieces.pop_front()
	while not pickups.is_empty() and pickups[0].x < x:
		pickups.pop_front()

## The highest surface at `x` that is no higher than `y`. Any overlap with an edge is enough to stand on.
func floor_under(x: float, y: float) -> float:
	var height: float = RunnerTrack.NO_FLOOR if y < 0.0 or self.is_over_pit(x) else 0.0
	for piece: RunnerPiece in pieces:
		var spec: Dictionary = piece.spec()
		if spec.role != "ledge" or spec.top_px > y:
			continue
		if piece.spans(x, RunnerContentTuning.HALF_WIDTH_PX):
			height = JsNumber.max(height, spec.top_px)
	return height

func is_over_pit(x: float) -> bool:
	for piece: RunnerPiece in pieces:
		if piece.spec().role == "pit" and piece.spans(x, -RunnerContentTuning.HALF_WIDTH_PX):
			return true
	return false

## The hazard that overlaps Hoppy's hitbox, given its height and the position of his feet.
func hazard_at(x: float, y: float, height: float) -> RunnerPiece:
	for piece: RunnerPiece in pieces:
		var spec: Dictionary = piece.spec()
		if spec.role != "hazard" or y >= spec.top_px or y + height <= spec.bottom_px:
			continue
		if piece.spans(x, RunnerContentTuning.HALF_WIDTH_PX):
			return piece
	return null

func sync(tape: Tape) -> void:
	next_id = tape.whole(next_id)
	var piece_count: int = tape.whole(pieces.size())
	var pickup_count: int = tape.whole(pickups.size())
	if tape.is_reading:
		pieces.clear()
		pickups.clear()
		for _piece: int in range(piece_count):
			pieces.append(RunnerPiece.new())
		for _pickup: int in range(pickup_count):
			pickups.append(RunnerPickup.new())
	for piece: RunnerPiece in pieces:
		piece.sync(tape)
	for pickup: RunnerPickup in pickups:
		pickup.sync(tape)
