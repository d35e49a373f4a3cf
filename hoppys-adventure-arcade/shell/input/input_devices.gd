# Generated from ts-src/shell/input/input_devices.ts. Edit that file, not this one. [c7d2cbb6]

## The keyboard, the pads and the touch controls, as one input frame a tick. It follows events and never polls, so a tap
## between two ticks counts, and a button that went down in a menu does not.
extends Node
class_name InputDevices

## A stick lets go at the dead zone but takes hold only this far beyond it, so a shaky thumb cannot double-tap.
const STICK_GRIP: float = 0.15
const DIRECTIONS: int = Buttons.LEFT | Buttons.RIGHT | Buttons.UP | Buttons.DOWN
const NO_PAD: int = -1

signal focus_lost
## A pad that was being played with is gone.
signal pad_unplugged

## While muted or paused, only held directions are followed, so that Hoppy walks on when play resumes.
var is_muted: bool = false
var touch_stick: TouchStick = TouchStick.new()
var latch: ButtonLatch = ButtonLatch.new()
## The keys, pad buttons and stick directions that are down, each with the button that it holds.
var sources: Dictionary = {}
## The pad that gave the latest press, unless a key did.
var active_pad: int = InputDevices.NO_PAD

func _ready() -> void:
	# Releases must be heard during a pause too.
	self.process_mode = Node.PROCESS_MODE_ALWAYS
	Input.joy_connection_changed.connect(self.on_pad_connection)

func _notification(what: int) -> void:
	if what != Node.NOTIFICATION_APPLICATION_FOCUS_OUT and what != Node.NOTIFICATION_APPLICATION_PAUSED:
		return
	self.release_all()
	self.focus_lost.emit()

func _input(event: InputEvent) -> void:
	InputGlyphs.note(event)
	for action: String in Buttons.NAMES:
		if event.is_action(action):
			self.follow(event, action)

func next_frame() -> int:
	var stick_frame: int = self.touch_stick.next_frame()
	if not self.is_muted:
		return self.latch.next_frame() | stick_frame
	self.latch.forget_presses()
	self.latch.next_frame()
	return 0

## The button that a finger is now on, or 0 when it is on none.
func hold_with_finger(finger: int, button: int) -> void:
	self.sources.erase("finger " + str(finger))
	if button != 0:
		self.sources.set("finger " + str(finger), button)
		self.latch.press(button)
		self.active_pad = InputDevices.NO_PAD
	self.update_held()

## Drops the presses that no tick has seen yet.
func forget_presses() -> void:
	self.touch_stick.forget_presses()
	self.latch.forget_presses()

## Shakes the pad that is being played with. Strength runs from 0 to 1.
func rumble(strength: float, seconds: float) -> void:
	if self.active_pad == InputDevices.NO_PAD:
		return
	var force: float = clampf(strength, 0.0, 1.0)
	Input.start_joy_vibration(self.active_pad, force, force * force, seconds)

func follow(event: InputEvent, action: String) -> void:
	var source: String = InputDevices.source_of(event) + " " + action
	var button: int = ButtonNames.to_frame([action])
	if not event.is_action_pressed(action, true):
		self.sources.erase(source)
	elif not self.sources.has(source) and event.get_action_strength(action) > InputDevices.STICK_GRIP:
		self.take_hold(event, source, button)
	self.update_held()

func take_hold(event: InputEvent, source: String, button: int) -> void:
	var is_fresh: bool = not event.is_echo() and not self.is_muted and not self.get_tree().paused
	var is_direction: bool = Buttons.holds(InputDevices.DIRECTIONS, button)
	if not is_fresh and not is_direction:
		return
	self.active_pad = event.device if InputGlyphs.is_from_pad(event) else InputDevices.NO_PAD
	self.sources.set(source, button)
	# A second key for a direction that is held is no new press; for any other button it is.
	if is_fresh and not (is_direction and Buttons.holds(self.latch.held, button)):
		self.latch.press(button)

## Told apart by event type, because a keyboard's device id differs between Godot versions.
static func source_of(event: InputEvent) -> String:
	if event is InputEventKey:
		return "key " + str((event as InputEventKey).physical_keycode)
	if event is InputEventJoypadButton:
		return "pad " + str((event as InputEventJoypadButton).device) + " button " + str((event as InputEventJoypadButton).button_index)
	if event is InputEventJoypadMotion:
		return "pad " + str((event as InputEventJoypadMotion).device) + " axis " + str((event as InputEventJoypadMotion).axis)
	return "other"

func on_pad_connection(pad: int, is_plugged: bool) -> void:
	if is_plugged:
		return
	for source: String in self.sources.keys():
		if String(source).begins_with("pad " + str(pad) + " "):
			self.sources.erase(source)
	self.update_held()
	if pad != self.active_pad:
		return
	self.active_pad = InputDevices.NO_PAD
	self.latch.forget_presses()
	InputGlyphs.device = InputGlyphs.KEYBOARD
	self.pad_unplugged.emit()

func release_all() -> void:
	self.sources.clear()
	self.latch.forget_presses()
	self.update_held()

func update_held() -> void:
	var held: int = 0
	for button: int in self.sources.values():
		held = held | button
	self.latch.held = held
