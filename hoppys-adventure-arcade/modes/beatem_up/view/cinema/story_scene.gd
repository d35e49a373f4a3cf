# Generated from ts-src/modes/beatem_up/view/cinema/story_scene.ts. Edit that file, not this one. [72b21846]

## A page of the opening or the epilogue: a slow pan and zoom, a caption that types itself, and a dip to black.
extends CanvasLayer
class_name BrawlStoryScene

const DIP_TICKS: int = 20
const TYPING_START_TICK: int = 14
const LETTERS_PER_TICK: float = 0.9
const WIDE_ZOOM: float = 1.03
const CLOSE_ZOOM: float = 1.1
## To each side of the middle, in pixels. The wide zoom leaves just room for it.
const PAN: float = 18.0

signal next_pressed
signal skip_pressed
signal leave_pressed

@onready
var picture: TextureRect = self.get_node("%Picture")
@onready
var caption: Label = self.get_node("%Caption")
@onready
var time_bar: Control = self.get_node("%TimeBar")
@onready
var dip: ColorRect = self.get_node("%Dip")
@onready
var next_button: Button = self.get_node("%Next")
@onready
var skip_button: Button = self.get_node("%Skip")
@onready
var leave_button: Button = self.get_node("%Leave")
@onready
var page_number: Label = self.get_node("%PageNumber")
var shown_picture: String = ""

func _ready() -> void:
	next_button.pressed.connect(func() -> void: next_pressed.emit())
	skip_button.pressed.connect(func() -> void: skip_pressed.emit())
	leave_button.pressed.connect(func() -> void: leave_pressed.emit())
	for button: Button in [next_button, skip_button, leave_button]:
		button.gui_input.connect(func(event: InputEvent) -> void: MenuList.focus_on_hover(button, event))

func show_state(world: BrawlWorld) -> void:
	var flow: BrawlStageFlow = world.flow
	var is_opening: bool = flow.phase == BrawlStageFlow.Phase.STORY
	var is_on: bool = is_opening or flow.phase == BrawlStageFlow.Phase.EPILOGUE
	if is_on and not visible:
		self.open(is_opening)
	if not is_on and visible:
		self.close()
	if not is_on:
		return
	var pages: Array[Dictionary] = world.campaign.story if is_opening else world.campaign.ending
	var page: Dictionary = pages[flow.page]
	if page.picture != shown_picture:
		shown_picture = page.picture
		picture.texture = BrawlArt.story_picture(world.campaign, page)
		caption.text = self.tr(page.caption)
		page_number.text = str(flow.page + 1) + " / " + str(pages.size())
	self.show_clock(flow)

func open(is_opening: bool) -> void:
	visible = true
	skip_button.text = "Skip intro" if is_opening else "Skip"
	next_button.grab_focus()

func close() -> void:
	visible = false
	picture.texture = null
	shown_picture = ""

## Pages take turns to move in and to move out.
func show_clock(flow: BrawlStageFlow) -> void:
	var share: float = Easing.ramp(flow.clock, 0, flow.page_ticks())
	var closeness: float = share if flow.page % 2 == 0 else 1.0 - share
	var zoom: float = lerpf(BrawlStoryScene.WIDE_ZOOM, BrawlStoryScene.CLOSE_ZOOM, closeness)
	var typed: float = maxi(0, flow.clock - BrawlStoryScene.TYPING_START_TICK) * BrawlStoryScene.LETTERS_PER_TICK
	var brightness: float = Easing.fade_in_out(flow.clock, flow.page_ticks(), BrawlStoryScene.DIP_TICKS)
	picture.scale = Vector2(zoom, zoom)
	picture.position = Vector2(lerpf(1.0, -1.0, closeness) * BrawlStoryScene.PAN, picture.position.y)
	caption.visible_characters = mini(floori(typed), len(caption.text))
	time_bar.scale = Vector2(1.0 - share, 1.0)
	dip.color = Color(dip.color, 1.0 - brightness)
