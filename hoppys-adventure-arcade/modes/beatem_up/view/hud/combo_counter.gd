# Generated from ts-src/modes/beatem_up/view/hud/combo_counter.ts. Edit that file, not this one. [37999819]

## The hits of the present combo and what they multiply the score by. It fades as the combo is about to lapse.
extends Control
class_name BrawlComboCounter

const FEWEST_HITS: int = 2
const POP_TICKS: int = 10
const FADE_TICKS: int = 60

@onready
var count: Label = self.get_node("%Count")
@onready
var verdict: Label = self.get_node("%Verdict")
var hits: int = 0
var since_hit_ticks: int = 0

func show_score(world: BrawlWorld, score: BrawlScore) -> void:
	visible = score.hits >= BrawlComboCounter.FEWEST_HITS and world.flow.is_fighting()
	if score.hits != hits:
		self.recount(score, world.campaign.words.verdicts)
	if not visible:
		return
	since_hit_ticks += 1
	if since_hit_ticks <= BrawlComboCounter.POP_TICKS:
		var settled: float = Easing.ease_out(since_hit_ticks, 0, BrawlComboCounter.POP_TICKS)
		scale = (Vector2.ONE * lerpf(1.22, 1.0, settled))
	modulate = Color(Color.WHITE, Easing.ramp(score.lapse_ticks, 0, BrawlComboCounter.FADE_TICKS))

func recount(score: BrawlScore, verdicts: Array[String]) -> void:
	var multiplier: int = score.multiplier()
	var verdict: String = self.tr(verdicts[mini(multiplier, verdicts.size()) - 1])
	hits = score.hits
	since_hit_ticks = 0
	count.text = str(score.hits)
	self.verdict.text = "×" + str(multiplier) + " " + verdict if multiplier > 1 else verdict
