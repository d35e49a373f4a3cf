# Generated from ts-src/modes/beatem_up/bot/masher.ts. Edit that file, not this one. [9d925926]

## Walks at the nearest enemy and attacks, and does nothing else. The game should beat it.
@tool
extends Bot
class_name BrawlMasher

const PRESS_TICKS: int = 8
const SLACK_PX: float = 8.0

var world: BrawlWorld
var hero: BrawlPlayer

func _init(world: BrawlWorld, seat: int) -> void:
	self.world = world
	hero = world.seats[seat if seat >= 0 else Js.index(seat)]

func next_frame() -> int:
	if not world.flow.is_fighting():
		return BrawlSideGoals.between_fights(world)
	if world.encounter.is_gate_open:
		return BrawlNavigation.to_gate(world, hero)
	var foe: BrawlFoe = self.nearest_foe()
	if foe == null:
		return 0
	var jab: Dictionary = BrawlMoves.SHARED[0]
	if not hero.is_near(foe, jab.reach_px, jab.lane_px):
		return BrawlNavigation.toward(world, hero, foe.x, foe.y, BrawlMasher.SLACK_PX)
	var side: int = hero.side_of(foe)
	var turn: int = 0 if side == hero.facing else BrawlNavigation.frame_for(side, 0)
	return turn + (Buttons.ATTACK if world.tick % BrawlMasher.PRESS_TICKS == 0 else 0)

func nearest_foe() -> BrawlFoe:
	var nearest: BrawlFoe = null
	for foe: BrawlFoe in world.crowd.foes():
		if foe.hp <= 0 or not world.camera.shows(foe.x, 0.0):
			continue
		if nearest == null or hero.steps_to(foe) < hero.steps_to(nearest):
			nearest = foe
	return nearest
