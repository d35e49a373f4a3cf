# Generated from ts-src/shell/credits/credits_page.ts. Edit that file, not this one. [bac27db8]

## A scrolling list of credits. Laying out every licence at once would freeze a phone, so it adds a little on each frame.
extends ScrollContainer
class_name CreditsPage

## About a page's worth, so the first frame looks complete.
const PARAGRAPHS_PER_FRAME: int = 5

@export
var heading_scene: PackedScene = null
@export
var paragraph_scene: PackedScene = null

@onready
var column: Control = self.get_node("Margin/Column")
var credits_left: Array[Dictionary] = []
## Of the credit whose heading was added last. Each is a label, so that Godot skips those that are out of view.
var paragraphs_left: Array[String] = []

func _process(_delta: float) -> void:
	if visible:
		self.add_more()

func list(credits: Array[Dictionary]) -> void:
	credits_left = credits

func is_complete() -> bool:
	return credits_left.is_empty() and paragraphs_left.is_empty()

func scroll_by(pixels: float) -> void:
	var value_2: VScrollBar = self.get_v_scroll_bar()
	value_2.value += pixels

func add_more() -> void:
	for _paragraph: int in range(CreditsPage.PARAGRAPHS_PER_FRAME):
		if self.is_complete():
			return
		if paragraphs_left.is_empty():
			self.begin(credits_left.pop_front())
		self.add_label(paragraph_scene, paragraphs_left.pop_front())

func begin(credit: Dictionary) -> void:
	var heading: Label = self.add_label(heading_scene, credit.title)
	if credit.font != null:
		heading.add_theme_font_override("font", credit.font)
	paragraphs_left = JsText.split(JsText.trim((credit.text as String).replace("\r", "")), "\n\n")

func add_label(scene: PackedScene, text: String) -> Label:
	var label: Label = scene.instantiate()
	label.text = text
	column.add_child(label)
	return label
