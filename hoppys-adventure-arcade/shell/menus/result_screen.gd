# Generated from ts-src/shell/menus/result_screen.ts. Edit that file, not this one. [ad477453]

# interface ResultFigure {
#   caption: string;
#   figure: string;
#   is_best: boolean;
# }

# interface ResultPage {
#   title: string;
#   /** Six at most. */
#   figures: ResultFigure[];
# }

## How a run ended, and what to do next. It moves on its scene's ticks.
extends CanvasLayer
class_name ResultScreen

const GUARD_TICKS: int = 18
const TICKS_PER_LINE: int = 3
const DEFEAT_COLOUR: Color = Color(1.0, 0.31, 0.416)

signal opened
signal retry_pressed
signal leave_pressed

## How long it ignores presses, so that a player who was still pressing jump chooses nothing by accident.
@export
var guard_ticks: int = ResultScreen.GUARD_TICKS
@export
var fade_ticks: int = 10
## Android's Back leaves at once. Otherwise Back and Cancel only focus Leave, since Cancel is also a game button.
@export
var back_leaves: bool = false

var lines: Array[ResultLine] = []
@onready
var title: Label = self.get_node("%Title")
@onready
var buttons: MenuList = self.get_node("%Buttons")
@onready
var retry_button: Button = self.get_node("%Retry")
@onready
var leave_button: Button = self.get_node("%Leave")
@onready
var kind_label: Label = self.get_node("%Kind")
@onready
var page: Control = self.get_node("%Page")
@onready
var table: Control = self.get_node("%Table")
## Ticks since it opened.
var clock: int = 0

func _ready() -> void:
	for line: Node in (self.get_node("%Lines") as VBoxContainer).get_children():
		if line is ResultLine:
			lines.append(line)
	retry_button.pressed.connect(func() -> void: retry_pressed.emit())
	leave_button.pressed.connect(func() -> void: leave_pressed.emit())

func _notification(what: int) -> void:
	if not visible or Overlay.current != null or not Navigator.is_back_press(what) or not self.is_listening():
		return
	if back_leaves:
		emit_signal.call_deferred("leave_pressed")
	else:
		leave_button.grab_focus()

func _input(event: InputEvent) -> void:
	var is_pointer: bool = event is InputEventMouseButton or event is InputEventScreenTouch
	var is_press: bool = event.is_action_pressed("ui_accept") or (is_pointer and (event as InputEventFromWindow).is_pressed())
	# A mouse that moves during the guard would take the focus from the first button.
	var is_early_motion: bool = event is InputEventMouseMotion and not self.is_listening()
	if visible and (is_early_motion or (is_press and self.intercept_press())):
		self.get_viewport().set_input_as_handled()

func _unhandled_input(event: InputEvent) -> void:
	if self.is_listening() and not back_leaves and event.is_action_pressed("ui_cancel"):
		leave_button.grab_focus()

func open(page: Dictionary, is_won: bool) -> void:
	if (page.figures as Array).size() > lines.size():
		push_error("A result has room for " + str(lines.size()) + " figures.")
	title.text = page.title
	if is_won:
		title.remove_theme_color_override("font_color")
	else:
		title.add_theme_color_override("font_color", ResultScreen.DEFEAT_COLOUR)
	table.visible = not (page.figures as Array).is_empty()
	for index: int in range(lines.size()):
		var line: ResultLine = lines[index]
		line.visible = index < (page.figures as Array).size()
		if not line.visible:
			continue
		line.caption.text = page.figures[index].caption
		line.figure.text = page.figures[index].figure
		line.best_mark.visible = page.figures[index].is_best
	clock = 0
	visible = true
	self.animate()
	opened.emit()

## Says which kind of run the bests are for; empty to say nothing.
func name_kind(caption: String) -> void:
	kind_label.text = caption
	kind_label.visible = caption != ""

func close() -> void:
	visible = false

func step() -> void:
	if not visible:
		return
	clock += 1
	self.animate()

func is_listening() -> bool:
	return visible and clock >= guard_ticks

## Whether a confirm, click or tap is kept from the buttons.
func intercept_press() -> bool:
	return not self.is_listening()

func animate() -> void:
	page.modulate = Color(Color.WHITE, Easing.ease_out(clock, 0, fade_ticks))
	for index: int in range(lines.size()):
		var shown: float = Easing.ramp(clock, index * ResultScreen.TICKS_PER_LINE, fade_ticks)
		lines[index].modulate = Color(Color.WHITE, shown)
	if clock == guard_ticks:
		self.focus_buttons()

func focus_buttons() -> void:
	var found: Control = self.get_viewport().gui_get_focus_owner()
	if (found.get_parent() if found != null else null) != buttons:
		buttons.focus_first()
