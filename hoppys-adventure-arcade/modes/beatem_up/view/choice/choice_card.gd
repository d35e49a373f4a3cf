# Generated from ts-src/modes/beatem_up/view/choice/choice_card.ts. Edit that file, not this one. [3784230a]

## One option of a choice. The rules hold the cursor, so it never takes the engine's focus.
extends PanelContainer
class_name BrawlChoiceCard

const DIMMED: Color = Color(0.62, 0.6, 0.75)

signal tapped
@export
var plain_style: StyleBox = null
@export
var chosen_style: StyleBox = null
@onready
var title: Label = self.get_node("%Title")
@onready
var words: Label = self.get_node("%Words")
@onready
var picture: TextureRect = self.get_node("%Picture")

func _gui_input(event: InputEvent) -> void:
	var is_click: bool = event is InputEventMouseButton and (event as InputEventMouseButton).button_index == MouseButton.MOUSE_BUTTON_LEFT
	if event.is_pressed() and (is_click or event is InputEventScreenTouch):
		tapped.emit()

func show_option(option: Dictionary, picture: Texture2D) -> void:
	title.text = option.title
	words.text = option.text
	words.visible = option.text != ""
	self.picture.texture = picture

func show_cursor(has_cursor: bool) -> void:
	self.add_theme_stylebox_override("panel", (chosen_style if has_cursor else plain_style))
	picture.modulate = Color.WHITE if has_cursor else BrawlChoiceCard.DIMMED
