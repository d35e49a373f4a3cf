# Generated from ts-src/shell/input/seat.ts. Edit that file, not this one. [0470d909]

## One player's place in a run: who sits there, what they play with, and what they are holding down.
extends RefCounted
class_name Seat

## From 0, as the rules count.
var index: int
var is_taken: bool = false
## Null when a person plays.
var bot: Bot = null
## A `Device`. A lone player has them all, and this is the one used last.
var device: String = Device.NONE
## False until the device that it was dealt is used. So long, any free device may take its place.
var is_settled: bool = false
## Its pad was unplugged. The next free one is its own, even if the keyboard has stood in.
var awaits_pad: bool = false
var latch: ButtonLatch = ButtonLatch.new()
var repeater: AttackRepeater = AttackRepeater.new()
## `Buttons.JOIN` and `LEAVE`, to be sent one a tick.
var announcements: Array[int] = []
## The keys, pad buttons, stick directions and fingers that are down, by `DEVICE/CONTROL`, each with its button.
var sources: Dictionary = {}

func _init(index: int) -> void:
	self.index = index

func is_person() -> bool:
	return self.is_taken and self.bot == null

## The action's key or button on this seat's device; empty when it has no device.
func label(action: String) -> String:
	if self.device == Device.NONE:
		return ""
	if Device.is_half(self.device):
		return SplitKeyboard.label(self.device, action)
	if Device.is_pad(self.device):
		return InputGlyphs.label_on(InputGlyphs.PAD, action, Input.get_joy_name(Device.pad_id(self.device)))
	return InputGlyphs.label_on(InputGlyphs.TOUCH if self.device == Device.TOUCH else InputGlyphs.KEYBOARD, action, "")

## Lets go of whatever other devices were holding.
func take_up(device: String) -> void:
	self.device = device
	for source: String in self.sources.keys():
		if not String(source).begins_with(device + "/"):
			self.release(source)

func is_holding(source: String) -> bool:
	return self.sources.has(source)

func hold(source: String, button: int) -> void:
	self.sources.set(source, button)
	self.update_held()

func release(source: String) -> void:
	self.sources.erase(source)
	self.update_held()

func release_device(device: String) -> void:
	for source: String in self.sources.keys():
		if String(source).begins_with(device + "/"):
			self.release(source)

func release_all() -> void:
	self.sources.clear()
	self.latch.forget_presses()
	self.update_held()

func update_held() -> void:
	var held: int = 0
	for button: int in self.sources.values():
		held = held | button
	self.latch.held = held
