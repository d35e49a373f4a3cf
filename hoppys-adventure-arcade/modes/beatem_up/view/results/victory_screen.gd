# Generated from ts-src/modes/beatem_up/view/results/victory_screen.ts. Edit that file, not this one. [91650ba3]

## The end of a run: the score counts up, beside the time taken and each district's rank.
extends ResultScreen
class_name BrawlVictoryScreen

const COUNT_TICKS: int = 108
const MEDAL_GAP_TICKS: int = 18

## The score as far as it has been counted.
var counted: int = 0
var is_counting: bool = false
@onready
var score: Label = self.get_node("%Score")
@onready
var time: Label = self.get_node("%Time")
@onready
var medals: Control = self.get_node("%Medals")
@onready
var backdrop: TextureRect = self.get_node("%Backdrop")
var final_score: int = 0

func fill(world: BrawlWorld) -> void:
	var campaign: BrawlCampaign = world.campaign
	final_score = world.total_score()
	is_counting = true
	buttons.modulate = Color(Color.WHITE, 0.4)
	backdrop.texture = BrawlArt.story_picture(campaign, campaign.ending.back())
	var time: String = self.tr("Time {0}").format([ScoreText.time(world.flow.play_ticks)])
	self.time.text = (time + "      " + BrawlShares.text(world)).strip_edges()
	# A run that was started partway has ranks for the last districts only. The scene has as many medals as fit.
	var ranks: Array[int] = JsArray.slice(world.flow.ranks, -medals.get_child_count())
	var first_district: int = campaign.districts.size() - ranks.size()
	for index: int in range(medals.get_child_count()):
		var medal: BrawlMedal = medals.get_child(index)
		medal.visible = index < ranks.size()
		if medal.visible:
			medal.award(BeatemUpContentScoring.RANKS[ranks[index]], campaign.districts[first_district + index].title)

func animate() -> void:
	super.animate()
	for index: int in range(medals.get_child_count()):
		var medal: BrawlMedal = medals.get_child(index)
		medal.pop_in(clock - (index + 1) * BrawlVictoryScreen.MEDAL_GAP_TICKS)
	if not is_counting:
		return
	if clock >= BrawlVictoryScreen.COUNT_TICKS:
		self.land_count()
	else:
		self.count_to(floori(final_score * Easing.ramp(clock, 0, BrawlVictoryScreen.COUNT_TICKS)))

## The first press after the guard only lands the count.
func intercept_press() -> bool:
	if not self.is_listening():
		return true
	if not is_counting:
		return false
	self.land_count()
	return true

## The button waits for the count to land.
func focus_buttons() -> void:
	pass

func count_to(points: int) -> void:
	counted = points
	score.text = ScoreText.score(points)

func land_count() -> void:
	is_counting = false
	self.count_to(final_score)
	buttons.modulate = Color.WHITE
	buttons.focus_first()
