# Generated from ts-src/core/replay/checkpoint.ts. Edit that file, not this one. [394a4888]

## The score and positions on one tick of a recording. Unlike the state hash, they survive changes to the code.
@tool
extends RefCounted
class_name Checkpoint

const EVERY_TICKS: int = 600

var tick: int
var score: int
## As `Simulation.positions` gives them.
var positions: Array[int]

func _init(tick: int, score: int, positions: Array[int]) -> void:
	self.tick = tick
	self.score = score
	self.positions = positions

static func of(simulation: Simulation) -> Checkpoint:
	return Checkpoint.new(simulation.tick, simulation.total_score(), simulation.positions())

## Only stored values are compared, so a game may begin to report positions without failing its older replays.
func holds_in(simulation: Simulation) -> bool:
	var positions: Array[int] = simulation.positions()
	if score != simulation.total_score() or positions.size() < self.positions.size():
		return false
	for index: int in range(self.positions.size()):
		if not (Js.item(self.positions, index) == Js.item(positions, index)):
			return false
	return true
