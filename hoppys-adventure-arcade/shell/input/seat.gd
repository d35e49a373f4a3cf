# Generated from ts-src/shell/input/seat.ts. Edit that file, not this one. [03df9d32]

## One player's place in a run: who sits there, what they play with, and what they are holding down.
@tool
extends KeyLabels
class_name Seat

## From 0, as the rules count.
var index: int
var is_taken: bool = false
## Null when a person plays.
var bot: Bot = null
## A `Device`. A lone player has them all, and this is the one used last.
var device: String = Device.NONE
## False until the assigned device is used. Until then, any free device may take its place.
var has_used_device: bool = false
## The seat's pad was unplugged. It gets the next free pad, even if it has used the keyboard since.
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
	return is_taken and bot == null

func label(action: String) -> String:
	if device == Device.NONE:
		return ""
	if Device.is_half(device):
		return SplitKeyboard.label(device, action)
	if Device.is_pad(device):
		return InputGlyphs.label_on(InputGlyphs.PAD, action, Input.get_joy_name(Device.pad_id(device)))
	return InputGlyphs.label_on(InputGlyphs.TOUCH if device == Device.TOUCH else InputGlyphs.KEYBOARD, action, "")

## Gives the seat a device, and releases the buttons that other devices were holding.
func assign(device: String) -> void:
	self.device = device
	for source: String in sources.keys():
		if not source.begins_with(device + "/"):
			self.release(source)

func is_holding(source: String) -> bool:
	return sources.has(source)

func hold(source: String, button: int) -> void:
	sources.set(source, button)
	self.update_held()

func release(source: String) -> void:
	sources.erase(source)
	self.update_held()

func release_device(device: String) -> void:
	for source: String in sources.keys():
		if source.begins_with(device + "/"):
			self.release(source)

func release_all() -> void:
	sources.clear()
	latch.forget_presses()
	self.update_held()

func update_held() -> void:
	var held: int = 0
	for button: int in sources.values():
		held = held | button
	latch.held = held
