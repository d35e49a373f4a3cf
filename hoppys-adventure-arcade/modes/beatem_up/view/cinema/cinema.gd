# Generated from ts-src/modes/beatem_up/view/cinema/cinema.ts. Edit that file, not this one. [e5e09b7f]

## What frames the moments between fights: letterbox, banner, rank card, knockout stamp, flashes and the veil.
extends CanvasLayer
class_name BrawlCinema

const BAR_TICKS: int = 20
const STAMP_TICKS: int = 8
const FLASH_DECAY: float = 0.88
const RANK_DELAY_TICKS: int = 30

## How far in the bars are, from 0 to 1.
var letterbox: float = 0.0
@onready
var banner: BrawlBanner = self.get_node("%Banner")
@onready
var rank_card: BrawlRankCard = self.get_node("%RankCard")
@onready
var stamp: TextureRect = self.get_node("%Stamp")
@onready
var veil: ColorRect = self.get_node("%Veil")
@onready
var flash: ColorRect = self.get_node("%Flash")
@onready
var top_bar: Control = self.get_node("%TopBar")
@onready
var bottom_bar: Control = self.get_node("%BottomBar")

## 1 through the knockout, and back to 0 as it ends.
static func knockout_hold(clock: int) -> float:
	return smoothstep(0.0, 1.0, Easing.ramp(BeatemUpContentCatalog.KNOCKOUT_TICKS - clock, 0, BrawlCinema.BAR_TICKS))

func clear() -> void:
	flash.color = Color.TRANSPARENT

func show_event(event: Dictionary) -> void:
	if not (event.type in BeatemUpViewEffectTable.EVENTS):
		return
	var flash: Variant = (BeatemUpViewEffectTable.EVENTS[event.type] as Dictionary).get("flash")
	if flash == null:
		return
	self.flash.color = flash
	self.flash.visible = true

func show_phase(world: BrawlWorld) -> void:
	var flow: BrawlStageFlow = world.flow
	banner.show_state(world)
	rank_card.show_rank(world, self.rank_ticks(flow))
	self.show_letterbox(flow)
	self.show_stamp(flow)
	veil.color = Color(veil.color, self.darkness(flow))
	veil.visible = veil.color.a > 0.0

func fade_flash() -> void:
	if not flash.visible:
		return
	flash.modulate = Color(Color.WHITE, Saves.settings.share("flash"))
	flash.visible = flash.color.a > 0.01
	if flash.visible:
		flash.color = Color(flash.color, flash.color.a * BrawlCinema.FLASH_DECAY)

## The celebration also ends on black, where the epilogue starts.
func darkness(flow: BrawlStageFlow) -> float:
	if flow.phase != BrawlStageFlow.Phase.CELEBRATION:
		return flow.fade_share()
	return 1.0 - Easing.ramp(BeatemUpContentCatalog.CELEBRATION_TICKS - flow.clock, 0, BeatemUpContentCatalog.FADE_TICKS)

## How long the rank card has been up; below zero while it is not.
func rank_ticks(flow: BrawlStageFlow) -> int:
	match flow.phase:
		BrawlStageFlow.Phase.BOSS_DOWN:
			return flow.clock - BrawlCinema.RANK_DELAY_TICKS
		BrawlStageFlow.Phase.EXIT:
			return flow.clock + BeatemUpContentCatalog.BOSS_DOWN_TICKS - BrawlCinema.RANK_DELAY_TICKS
		_:
			return -1

func show_letterbox(flow: BrawlStageFlow) -> void:
	var closing: float = Easing.ease_out(flow.clock, 0, BrawlCinema.BAR_TICKS)
	if flow.phase == BrawlStageFlow.Phase.KNOCKOUT:
		letterbox = closing * BrawlCinema.knockout_hold(flow.clock)
	else:
		letterbox = closing if flow.phase == BrawlStageFlow.Phase.CELEBRATION else 0.0
	top_bar.visible = letterbox > 0.0
	bottom_bar.visible = letterbox > 0.0
	if letterbox == 0.0:
		return
	top_bar.scale = Vector2(1.0, letterbox)
	bottom_bar.scale = Vector2(1.0, letterbox)

## The stamp shrinks onto the screen, fastest at the end.
func show_stamp(flow: BrawlStageFlow) -> void:
	stamp.visible = flow.phase == BrawlStageFlow.Phase.KNOCKOUT and flow.clock >= BeatemUpContentCatalog.KNOCKOUT_CARD_TICK
	if not stamp.visible:
		return
	var landed: float = Easing.ramp(flow.clock, BeatemUpContentCatalog.KNOCKOUT_CARD_TICK - 1, BrawlCinema.STAMP_TICKS)
	stamp.scale = (Vector2.ONE * lerpf(2.6, 1.0, landed * landed))
	stamp.modulate = Color(Color.WHITE, landed)
