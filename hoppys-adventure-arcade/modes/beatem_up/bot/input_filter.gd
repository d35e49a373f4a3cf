# Generated from ts-src/modes/beatem_up/bot/input_filter.ts. Edit that file, not this one. [8e3d52ac]

## Limits a bot's input to what a person could press: slower presses, and a late reaction to Confused.
@tool
extends RefCounted
class_name BrawlInputFilter

const MOVES: int = Buttons.LEFT + Buttons.RIGHT + Buttons.UP + Buttons.DOWN

var press_ticks: int = 0
var reaction_ticks: int = 0
var last_frame: int = 0
var since_press_ticks: int = 0
var tapped_x: int = 0
var since_tap_ticks: int = 0
## -1 while the bot believes that its movement is reversed. It notices the start and the end of Confused late.
var steering: int = 1
var wrong_steering_ticks: int = 0

func _init(press_ticks: int, reaction_ticks: int) -> void:
	self.press_ticks = press_ticks
	self.reaction_ticks = reaction_ticks

## A deliberate frame, which is part of an escape or an extra move, is never delayed.
func filter(hero: BrawlPlayer, wanted: int, is_deliberate: bool) -> int:
	since_press_ticks += 1
	since_tap_ticks += 1
	wrong_steering_ticks = 0 if hero.statuses.steering() == steering else wrong_steering_ticks + 1
	if wrong_steering_ticks > reaction_ticks:
		steering = -steering
	var way_x: int = self.tap(Js.product(Buttons.axis(wanted, Buttons.LEFT, Buttons.RIGHT), steering), is_deliberate)
	var way_y: int = Js.product(Buttons.axis(wanted, Buttons.UP, Buttons.DOWN), steering)
	var presses: int = self.press(hero, Js.int32(wanted & ~BrawlInputFilter.MOVES), is_deliberate)
	last_frame = BrawlNavigation.frame_for(way_x, way_y) + presses
	return last_frame

## Delays a second tap that would start a dash by accident.
func tap(way_x: int, is_deliberate: bool) -> int:
	if way_x == 0 or way_x == Buttons.axis(last_frame, Buttons.LEFT, Buttons.RIGHT):
		return way_x
	if not is_deliberate and way_x == tapped_x and since_tap_ticks <= BeatemUpContentHero.DOUBLE_TAP_TICKS:
		return 0
	tapped_x = way_x
	since_tap_ticks = 0
	return way_x

## Delays a press until late in a swing, so that the bot can still react before the next one.
func press(hero: BrawlPlayer, buttons: int, is_deliberate: bool) -> int:
	if buttons == 0 or (buttons & last_frame & 0xffffffff) != 0:
		return 0
	var is_early: bool = hero.state == BrawlPlayer.State.ATTACK and hero.attack.move.ticks - hero.state_ticks > 2
	if not is_deliberate and (is_early or since_press_ticks < press_ticks):
		return 0
	since_press_ticks = 0
	return buttons
