# Generated from ts-src/modes/beatem_up/bot/masher.ts. Edit that file, not this one. [e3d839d3]

## Walks at the nearest enemy and attacks, and does nothing else. The game should beat it.
extends Bot
class_name BrawlMasher

const PRESS_TICKS: int = 8
const SLACK_PX: float = 8.0

var world: BrawlWorld
var hero: BrawlPlayer

func _init(world: BrawlWorld, seat: int) -> void:
	self.world = world
	self.hero = world.seats[seat]

func next_frame() -> int:
	if not self.world.flow.is_fighting():
		return BrawlErrands.between_fights(self.world)
	if self.world.encounter.is_gate_open:
		return BrawlLegs.to_gate(self.world, self.hero)
	var foe: BrawlFoe = self.nearest_foe()
	if foe == null:
		return 0
	var jab: Dictionary = BrawlMoves.SHARED[0]
	if not self.hero.is_near(foe, jab.reach_px, jab.lane_px):
		return BrawlLegs.toward(self.world, self.hero, foe.x, foe.y, BrawlMasher.SLACK_PX)
	var side: int = self.hero.side_of(foe)
	var turn: int = 0 if side == self.hero.facing else BrawlLegs.frame_for(side, 0)
	return turn + (Buttons.ATTACK if self.world.tick % BrawlMasher.PRESS_TICKS == 0 else 0)

func nearest_foe() -> BrawlFoe:
	var nearest: BrawlFoe = null
	for foe: BrawlFoe in self.world.crowd.foes():
		if foe.hp <= 0 or not self.world.camera.shows(foe.x, 0.0):
			continue
		if nearest == null or self.hero.steps_to(foe) < self.hero.steps_to(nearest):
			nearest = foe
	return nearest
