# Generated from ts-src/modes/beatem_up/view/results/result_menu.ts. Edit that file, not this one. [589db3bd]

## A menu that ends a run. For its first half second it ignores presses, which may be left over from the fight.
extends CanvasLayer
class_name BrawlResultMenu

const GUARD_TICKS: int = 30

signal leave_pressed
## How long it has been up.
var ticks: int = 0
@onready
var buttons: MenuList = self.get_node("%Buttons")
@onready
var leave_button: Button = self.get_node("%Leave")
@onready
var page: Control = self.get_node("%Page")

func _notification(what: int) -> void:
	if visible and Navigator.is_back_press(what) and not self.is_guarded():
		request_leave.call_deferred()

func _input(event: InputEvent) -> void:
	var is_pointer: bool = event is InputEventMouseButton or event is InputEventScreenTouch
	var is_press: bool = event.is_action_pressed("ui_accept") or (is_pointer and (event as InputEventFromWindow).is_pressed())
	if visible and is_press and self.takes_press():
		self.get_viewport().set_input_as_handled()

func is_guarded() -> bool:
	return ticks < BrawlResultMenu.GUARD_TICKS

## Whether a press stops here, short of the buttons.
func takes_press() -> bool:
	return self.is_guarded()

## Up during one phase, on that phase's clock. True on the tick that it opens.
func follow_phase(flow: BrawlStageFlow, phase: BrawlStageFlow.Phase) -> bool:
	var was_visible: bool = visible
	visible = flow.phase == phase
	if not visible:
		return false
	ticks = flow.clock
	page.modulate = Color(Color.WHITE, Easing.ease_out(ticks, 0, BrawlResultMenu.GUARD_TICKS))
	return not was_visible

func request_leave() -> void:
	leave_pressed.emit()
