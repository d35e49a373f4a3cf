# Generated from ts-src/modes/beatem_up/view/cinema/rank_card.ts. Edit that file, not this one. [5500a376]

## The rank for the district just cleared, and what went into it.
extends Control
class_name BrawlRankCard

const POP_TICKS: int = 14
## How far the card stands from the middle, on the side where Hoppy is not.
const ASIDE: float = 330.0

@onready
var medal: BrawlMedal = self.get_node("%Medal")
@onready
var record: Label = self.get_node("%Record")

## `ticks` is how long the card has been up; below 0 it is hidden.
func show_rank(world: BrawlWorld, ticks: int) -> void:
	var was_visible: bool = visible
	visible = ticks >= 0
	if not visible:
		return
	scale = (Vector2.ONE * Easing.overshoot(ticks, -1, BrawlRankCard.POP_TICKS))
	if was_visible:
		return
	var away: int = 1 if world.leader().x < world.camera.centre() else -1
	var middle: float = 0.5 * (self.get_parent_area_size().x - size.x)
	position = Vector2(middle + away * BrawlRankCard.ASIDE, position.y)
	var best_hits: int = 0
	var hurts: int = 0
	for player: BrawlPlayer in world.players:
		best_hits = maxi(best_hits, player.score.best_hits)
		hurts += player.score.hurts
	var fight_ticks: int = world.flow.district_ticks - world.flow.clock
	medal.award(BeatemUpContentScoring.RANKS[world.flow.ranks.back()], "")
	record.text = ScoreText.time(fight_ticks) + "\n" + str(best_hits) + "\n" + str(hurts)
