# Generated from ts-src/shell/menus/result_screen.ts. Edit that file, not this one. [aaf6b771]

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

## A player who was still pressing jump must not choose by accident.
const GUARD_TICKS: int = 18
const FADE_TICKS: float = 10.0
const TICKS_PER_LINE: float = 3.0
const DEFEAT_COLOUR: Color = Color(1.0, 0.31, 0.416)

signal retry_pressed
signal leave_pressed

var lines: Array[ResultLine] = []
@onready
var title: Label = self.get_node("%Title")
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
@onready
var buttons: MenuList = self.get_node("%Buttons")
## Covers the buttons from the mouse and from fingers until the guard is over.
@onready
var shield: Control = self.get_node("%Shield")
var clock: int = 0

func _ready() -> void:
	for line: Node in (self.get_node("%Lines") as VBoxContainer).get_children():
		if line is ResultLine:
			lines.append(line)
	retry_button.pressed.connect(func() -> void: retry_pressed.emit())
	leave_button.pressed.connect(func() -> void: leave_pressed.emit())

func _notification(what: int) -> void:
	if visible and Overlay.current == null and Navigator.is_back_press(what):
		self.go_back()

func _unhandled_input(event: InputEvent) -> void:
	if visible and event.is_action_pressed("ui_cancel"):
		self.go_back()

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
	self.step()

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
	page.modulate = Color(Color.WHITE, minf(clock / ResultScreen.FADE_TICKS, 1.0))
	for index: int in range(lines.size()):
		var shown: float = (clock - index * ResultScreen.TICKS_PER_LINE) / ResultScreen.FADE_TICKS
		lines[index].modulate = Color(Color.WHITE, clampf(shown, 0.0, 1.0))
	shield.visible = not self.is_listening()
	if clock == ResultScreen.GUARD_TICKS:
		buttons.focus_first()

func is_listening() -> bool:
	return visible and clock >= ResultScreen.GUARD_TICKS

## A pad's Back is also a game button, so it only points at the way out.
func go_back() -> void:
	if self.is_listening():
		leave_button.grab_focus()
