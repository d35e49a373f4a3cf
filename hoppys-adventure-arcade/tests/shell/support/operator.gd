# Generated from ts-src/tests/shell/support/operator.ts. Edit that file, not this one. [007467cb]

## Works any control with one device, by real events alone.
@tool
extends RefCounted
class_name UiOperator

const DEVICES: Array[String] = ["keyboard", "pad", "mouse", "touch"]
## In the order of the engine's `Side`, and then confirm.
const KEYS: Array[int] = [Key.KEY_LEFT, Key.KEY_UP, Key.KEY_RIGHT, Key.KEY_DOWN, Key.KEY_ENTER]
const PAD_BUTTONS: Array[int] = [
	JoyButton.JOY_BUTTON_DPAD_LEFT,
	JoyButton.JOY_BUTTON_DPAD_UP,
	JoyButton.JOY_BUTTON_DPAD_RIGHT,
	JoyButton.JOY_BUTTON_DPAD_DOWN,
	JoyButton.JOY_BUTTON_A,
]
const CONFIRM: int = 4

var devices: TestDevices
var hands: BrawlTestHands
var device: String

func _init(devices: TestDevices, device: String) -> void:
	self.devices = devices
	hands = BrawlTestHands.new(devices)
	self.device = device

## Steers the focus to a control, and says whether it got there. A pointer needs no steering.
func reach(control: Control) -> bool:
	if self.is_pointer():
		return true
	for side: int in UiOperator.way_to(control):
		self.press(side)
	return control.has_focus(true)

## Presses a button, moves a slider by one step, or turns to the next tab. A binding is given P, or the left stick's click.
func work(control: Control) -> void:
	if control is SliderRow:
		self.slide(control)
	elif control is TabBar:
		self.turn(control)
	else:
		self.act(UiOperator.CONFIRM, control.get_global_rect().get_center())
	if not control is BindingButton:
		return
	if String((control as BindingButton).name).ends_with("Key"):
		hands.flick(Key.KEY_P)
	else:
		hands.flick_pad(JoyButton.JOY_BUTTON_LEFT_STICK)

## The fewest presses from the control that has the focus; none when there is no way.
static func way_to(goal: Control) -> Array[int]:
	var start: Control = goal.get_viewport().gui_get_focus_owner()
	var none: Array[int] = []
	if start == null:
		return none
	var places: Array[Control] = [start]
	var ways: Array[Array] = [none]
	var index: int = 0
	while index < places.size() and places[index] != goal:
		var place: Control = places[index]
		var keeps_sideways: bool = place is SettingRow or place is ChoiceButton or place is TabBar
		for side: int in range(4):
			var next: Control = null if keeps_sideways and side % 2 == 0 else place.find_valid_focus_neighbor(side)
			if next == null or places.has(next):
				continue
			var way: Array[int] = ways[index].duplicate()
			way.append(side)
			places.append(next)
			ways.append(way)
		index += 1
	return (ways[index] as Variant) if index < places.size() else none

func slide(row: SliderRow) -> void:
	var spec: Dictionary = Settings.spec_of(row.setting)
	var way: int = -1 if row.value() == spec.high else 1
	var share: float = float(row.value() + way * spec.step - spec.low) / (spec.high - spec.low)
	var track: Rect2 = row.slider.get_global_rect().grow(-0.5 * row.slider.get_theme_icon("grabber").get_width())
	self.act(1 + way, Vector2(track.position.x + share * track.size.x, track.get_center().y))

func turn(bar: TabBar) -> void:
	var way: int = -1 if bar.current_tab == bar.tab_count - 1 else 1
	self.act(1 + way, (bar.global_position + bar.get_tab_rect(bar.current_tab + way).get_center()))

func act(input: int, point: Vector2) -> void:
	if device == "mouse":
		devices.click(point)
	elif device != "touch":
		self.press(input)
	else:
		for is_down: bool in [true, false]:
			devices.finger(0, point, is_down)

func press(input: int) -> void:
	if device == "pad":
		hands.flick_pad(UiOperator.PAD_BUTTONS[input])
	else:
		hands.flick(UiOperator.KEYS[input])

func is_pointer() -> bool:
	return device == "mouse" or device == "touch"
