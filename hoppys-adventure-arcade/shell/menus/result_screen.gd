# Generated from ts-src/shell/menus/result_screen.ts. Edit that file, not this one. [49388002]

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
		self.lines.append(line)
	self.retry_button.pressed.connect(func() -> void: self.retry_pressed.emit())
	self.leave_button.pressed.connect(func() -> void: self.leave_pressed.emit())

func _notification(what: int) -> void:
	if self.visible and Navigator.is_back_press(what):
		self.go_back()

func _unhandled_input(event: InputEvent) -> void:
	if self.visible and event.is_action_pressed("ui_cancel"):
		self.go_back()

func open(page: Dictionary, is_won: bool) -> void:
	if (page.figures as Array).size() > self.lines.size():
		push_error("A result has room for " + str(self.lines.size()) + " figures.")
	self.title.text = page.title
	if is_won:
		self.title.remove_theme_color_override("font_color")
	else:
		self.title.add_theme_color_override("font_color", ResultScreen.DEFEAT_COLOUR)
	self.table.visible = not (page.figures as Array).is_empty()
	for index: int in range(self.lines.size()):
		var line: ResultLine = self.lines[index]
		line.visible = index < (page.figures as Array).size()
		if not line.visible:
			continue
		line.caption.text = page.figures[index].caption
		line.figure.text = page.figures[index].figure
		line.best_mark.visible = page.figures[index].is_best
	self.clock = 0
	self.visible = true
	self.step()

func close() -> void:
	self.visible = false

func step() -> void:
	if not self.visible:
		return
	self.clock += 1
	self.page.modulate = Color(Color.WHITE, minf(self.clock / ResultScreen.FADE_TICKS, 1.0))
	for index: int in range(self.lines.size()):
		var shown: float = (self.clock - index * ResultScreen.TICKS_PER_LINE) / ResultScreen.FADE_TICKS
		self.lines[index].modulate = Color(Color.WHITE, clampf(shown, 0.0, 1.0))
	self.shield.visible = not self.is_listening()
	if self.clock == ResultScreen.GUARD_TICKS:
		self.buttons.focus_first()

func is_listening() -> bool:
	return self.visible and self.clock >= ResultScreen.GUARD_TICKS

## A pad's Back is also a game button, so it only points at the way out.
func go_back() -> void:
	if self.is_listening():
		self.leave_button.grab_focus()
