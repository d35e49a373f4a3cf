# Generated from ts-src/modes/beatem_up/view/results/game_over.ts. Edit that file, not this one. [97ded1e8]

## After the knockout: try the district again, or leave.
extends BrawlResultMenu
class_name BrawlGameOver

signal retry_pressed
@onready
var retry_button: Button = self.get_node("%Retry")
@onready
var portrait: TextureRect = self.get_node("%Portrait")
@onready
var title: Label = self.get_node("%Title")
@onready
var summary: Label = self.get_node("%Summary")

func show_state(world: BrawlWorld) -> void:
	if not self.follow_phase(world.flow, BrawlStageFlow.Phase.GAME_OVER):
		return
	var place: String = self.tr(world.encounter.district(world).title) + " · " + self.tr(world.encounter.room(world).title)
	var score: String = self.tr("Score {0}").format([ScoreText.score(world.total_score())])
	var wave: int = world.variant.wave_reached()
	var reached: String = self.tr("Wave {0}").format([wave]) if wave > 0 else place
	title.text = world.campaign.words.game_over
	summary.text = (reached + "\n" + score + "\n" + BrawlShares.text(world)).strip_edges()
	retry_button.text = world.campaign.words.retry if world.variant.has_story() else "Try again"
	buttons.focus_first()

func request_retry() -> void:
	retry_pressed.emit()
