# Generated from ts-src/modes/beatem_up/view/cinema/banner.ts. Edit that file, not this one. [bfca79b5]

## The wide plate that names a district or announces a victory. Its text depends only on the stage flow.
extends Control
class_name BrawlBanner

const FADE_TICKS: int = 16
## The banner's top edge. In the finale it moves, so as to cover neither the leap nor the faces.
const USUAL_Y: float = 140.0
const FORCE_MERGE_Y: float = 14.0
const CELEBRATION_Y: float = 596.0

@onready
var headline: Label = self.get_node("%Headline")
@onready
var detail: Label = self.get_node("%Detail")

static func is_title_up(flow: BrawlStageFlow) -> bool:
	var is_playing: bool = flow.phase == BrawlStageFlow.Phase.ENTRY or flow.is_fighting()
	return is_playing and flow.district_ticks < BeatemUpContentCatalog.TITLE_TICKS

func show_state(world: BrawlWorld) -> void:
	var flow: BrawlStageFlow = world.flow
	var boss: BrawlBossBase = world.crowd.boss
	var district: Dictionary = world.encounter.district(world)
	var words: Dictionary = world.campaign.words
	if BrawlBanner.is_title_up(flow):
		var numbers: Array[int] = [world.encounter.district_index + 1, world.campaign.districts.size()]
		var variant: String = world.variant.title()
		var place: String = self.tr(words.district_number).format(numbers) if variant == "" else variant
		self.announce(district.title, place, flow.district_ticks, BeatemUpContentCatalog.TITLE_TICKS)
	elif flow.phase == BrawlStageFlow.Phase.EXIT:
		self.announce(words.district_cleared, district.title, flow.clock, BeatemUpContentCatalog.EXIT_TICKS)
	elif flow.phase == BrawlStageFlow.Phase.FORCE_MERGE and flow.clock < BeatemUpContentCatalog.FORCE_MERGE_DIVE_TICK:
		self.announce(words.finisher, words.finisher_detail, flow.clock, BeatemUpContentCatalog.FORCE_MERGE_DIVE_TICK)
	elif boss != null and flow.phase == BrawlStageFlow.Phase.BOSS_DOWN:
		var ticks: int = BeatemUpContentCatalog.BOSS_DOWN_TICKS + BrawlBanner.FADE_TICKS
		self.announce(words.boss_down, "+" + str(boss.spec.bonus), flow.clock, ticks)
	elif flow.phase == BrawlStageFlow.Phase.CELEBRATION:
		self.announce(words.cheer, words.cheer_detail, flow.clock, BeatemUpContentCatalog.CELEBRATION_TICKS)
	else:
		visible = false
	if visible:
		position = Vector2(position.x, self.top_edge(flow.phase))

func top_edge(phase: BrawlStageFlow.Phase) -> float:
	if phase == BrawlStageFlow.Phase.FORCE_MERGE:
		return BrawlBanner.FORCE_MERGE_Y
	return BrawlBanner.CELEBRATION_Y if phase == BrawlStageFlow.Phase.CELEBRATION else BrawlBanner.USUAL_Y

func announce(headline: String, detail: String, tick: int, ticks: int) -> void:
	visible = true
	self.headline.text = headline
	self.detail.text = detail
	var opening: float = Easing.overshoot(tick, -1, BrawlBanner.FADE_TICKS)
	scale = Vector2(lerpf(1.3, 1.0, opening), opening)
	modulate = Color(Color.WHITE, Easing.ramp(ticks - tick, 0, BrawlBanner.FADE_TICKS))
