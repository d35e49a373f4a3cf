# Generated from ts-src/shell/input/input_glyphs.ts. Edit that file, not this one. [56b69be4]

## Which device was used last, and what an action's key or button is called on it.
@tool
extends RefCounted
class_name InputGlyphs

const KEYBOARD: String = "keyboard"
const PAD: String = "pad"
const TOUCH: String = "touch"
## Not an action of its own: the four directions together.
const MOVE: String = "move"
## Nor is this: taps and drags, by mouse or finger.
const POINT: String = "point"
const MOVE_ACTIONS: Array[String] = ["up", "left", "down", "right"]
## Each maker's names for Godot's pad buttons 0 to 10.
const XBOX: String = "A,B,X,Y,View,Guide,Start,LS,RS,LB,RB"
# NO_TRANSLATE
const PLAYSTATION: String = "Cross,Circle,Square,Triangle,Share,PS,Options,L3,R3,L1,R1"
const NINTENDO: String = "B,A,Y,X,Minus,Home,Plus,LS,RS,L,R"
const DELIBERATE_TILT: float = 0.5
## Android reports these as keys, though no keyboard is there.
const PHONE_KEYS: Array[int] = [Key.KEY_BACK, Key.KEY_VOLUMEUP, Key.KEY_VOLUMEDOWN]
const TOUCH_LABELS: Dictionary = {
	"move": "Stick",
	"point": "Tap",
	"attack": "Hit",
	"jump": "Jump",
	"pickup": "Use",
	"dodge": "Dodge",
	"special": "Super",
	"pause": "Pause",
	"ui_accept": "Tap",
	"ui_cancel": "Back",
	"next_tab": "Tap",
}

## `KEYBOARD`, `PAD` or `TOUCH`.
static var device: String = InputGlyphs.TOUCH if OS.has_feature("mobile") else InputGlyphs.KEYBOARD
## What the system calls the pad that was used last.
static var pad_name: String = ""
static var pad_id: int = 0
## While two share the keyboard, the keys of its left half, by action. They are what `label` names.
static var split_labels: Dictionary = {}
## Physical key to the key printed on it, as key presses have shown. Not every system can be asked beforehand.
static var seen_labels: Dictionary = {}
## By action, what the game on the screen writes on its touch buttons.
static var touch_captions: Dictionary = {}

## Names a game's touch controls. In a game that points, a control with no touch button has no name.
static func caption_touch(rows: Array[Dictionary]) -> void:
	var is_pointing: bool = InputGlyphs.has_pointer(rows)
	for row: Dictionary in rows:
		if row.icon != "":
			InputGlyphs.touch_captions[row.action] = row.get("touch_caption") if row.get("touch_caption") != null else row.caption
		elif is_pointing and row.action != InputGlyphs.POINT:
			InputGlyphs.touch_captions[row.action] = ""

static func has_pointer(rows: Array[Dictionary]) -> bool:
	for row: Dictionary in rows:
		if row.action == InputGlyphs.POINT:
			return true
	return false

static func note(event: InputEvent) -> void:
	if event is InputEventScreenTouch:
		if (event as InputEventScreenTouch).pressed:
			InputGlyphs.device = InputGlyphs.TOUCH
	elif event is InputEventKey and (event as InputEventKey).pressed and not InputGlyphs.PHONE_KEYS.has((event as InputEventKey).keycode):
		InputGlyphs.device = InputGlyphs.KEYBOARD
		if (event as InputEventKey).key_label != Key.KEY_NONE:
			InputGlyphs.seen_labels.set((event as InputEventKey).physical_keycode, (event as InputEventKey).key_label)
	elif event is InputEventMouseButton and (event as InputEventMouseButton).device != InputEvent.DEVICE_ID_EMULATION:
		InputGlyphs.device = InputGlyphs.KEYBOARD
	elif InputGlyphs.is_deliberate_pad_input(event):
		InputGlyphs.device = InputGlyphs.PAD
		InputGlyphs.pad_id = event.device
		InputGlyphs.pad_name = Input.get_joy_name(event.device)

static func is_from_pad(event: InputEvent) -> bool:
	return event is InputEventJoypadButton or event is InputEventJoypadMotion

## The action's first binding on the device used last: `J`, `Square`, `WASD`.
static func label(action: String) -> String:
	var is_split: bool = InputGlyphs.device == InputGlyphs.KEYBOARD and InputGlyphs.split_labels.has(action)
	if is_split:
		return InputGlyphs.split_labels.get(action)
	return InputGlyphs.label_on(InputGlyphs.device, action, InputGlyphs.pad_name)

## The first binding on any device. A pad's buttons are called what the maker of `pad_name` calls them.
static func label_on(device: String, action: String, pad_name: String) -> String:
	if device == InputGlyphs.PAD and action != InputGlyphs.MOVE and action != InputGlyphs.POINT:
		for event: InputEvent in InputMap.action_get_events(action):
			if event is InputEventJoypadButton:
				return InputGlyphs.pad_button_name((event as InputEventJoypadButton).button_index, pad_name)
			if InputGlyphs.is_from_pad(event):
				return InputGlyphs.name_of(event)
	var labels: Array[String] = InputGlyphs.labels_on(device, action)
	return "" if labels.is_empty() else labels[0]

## All of the action's bindings on a device.
static func labels_on(device: String, action: String) -> Array[String]:
	if device == InputGlyphs.TOUCH:
		return [InputGlyphs.touch_label(action)]
	if action == InputGlyphs.MOVE:
		return InputGlyphs.move_labels(device)
	if action == InputGlyphs.POINT:
		return ([] as Array[String]) if device == InputGlyphs.PAD else ([TranslationServer.translate("Mouse")] as Array[String])
	var labels: Array[String] = []
	for event: InputEvent in InputMap.action_get_events(action):
		if InputGlyphs.is_from_pad(event) == (device == InputGlyphs.PAD):
			labels.append(InputGlyphs.name_of(event))
	return labels

## As written on the touch button; empty for an action that has none.
static func touch_label(action: String) -> String:
	if action in InputGlyphs.touch_captions:
		return TranslationServer.translate(InputGlyphs.touch_captions[action])
	var control: String = InputGlyphs.MOVE if InputGlyphs.MOVE_ACTIONS.has(action) else action
	if not (control in InputGlyphs.TOUCH_LABELS):
		return ""
	return TranslationServer.translate(InputGlyphs.TOUCH_LABELS[control])

static func is_deliberate_pad_input(event: InputEvent) -> bool:
	if event is InputEventJoypadMotion:
		return absf((event as InputEventJoypadMotion).axis_value) > InputGlyphs.DELIBERATE_TILT
	return event is InputEventJoypadButton

static func move_labels(device: String) -> Array[String]:
	if device == InputGlyphs.PAD:
		return InputGlyphs.labels_on(device, "up")
	var labels: Array[String] = []
	for column: int in range(2):
		var keys: Array[String] = []
		for action: String in InputGlyphs.MOVE_ACTIONS:
			var bound: Array[String] = InputGlyphs.labels_on(device, action)
			if column < bound.size():
				keys.append(bound[column])
		if keys.size() < InputGlyphs.MOVE_ACTIONS.size():
			break
		var letters: String = "".join(keys)
		# NO_TRANSLATE
		var is_arrows: bool = letters == "UpLeftDownRight"
		if is_arrows:
			labels.append(TranslationServer.translate("Arrows"))
		else:
			labels.append(letters if len(letters) == keys.size() else " ".join(keys))
	return labels

static func name_of(event: InputEvent) -> String:
	if event is InputEventKey:
		return InputGlyphs.key_name(event)
	if event is InputEventJoypadButton:
		return InputGlyphs.pad_button_name((event as InputEventJoypadButton).button_index, InputGlyphs.pad_name)
	if event is InputEventJoypadMotion and (event as InputEventJoypadMotion).axis >= JoyAxis.JOY_AXIS_TRIGGER_LEFT:
		# NO_TRANSLATE
		return "LT" if (event as InputEventJoypadMotion).axis == JoyAxis.JOY_AXIS_TRIGGER_LEFT else "RT"
	return TranslationServer.translate("Stick")

static func key_name(binding: InputEventKey) -> String:
	var key: int = binding.keycode
	var physical: int = binding.physical_keycode
	if physical != Key.KEY_NONE:
		var can_ask: bool = OS.has_feature("pc") and DisplayServer.get_name() != "headless"
		key = DisplayServer.keyboard_get_label_from_physical(physical) if can_ask else InputGlyphs.seen_labels.get(physical, physical)
	# NO_TRANSLATE
	return "Esc" if key == Key.KEY_ESCAPE else String(OS.get_keycode_string(key))

static func pad_button_name(button: int, pad_name: String) -> String:
	if button > JoyButton.JOY_BUTTON_DPAD_RIGHT:
		return "Button " + str(button)
	if button > JoyButton.JOY_BUTTON_RIGHT_SHOULDER:
		return TranslationServer.translate("D-pad")
	var pad: String = pad_name.to_lower()
	for mark: String in ["ps3", "ps4", "ps5", "playstation", "dualshock", "dualsense"]:
		if pad.contains(mark):
			return InputGlyphs.PLAYSTATION.get_slice(",", button)
	var is_nintendo: bool = pad.contains("nintendo") or pad.contains("switch")
	return InputGlyphs.NINTENDO.get_slice(",", button) if is_nintendo else InputGlyphs.XBOX.get_slice(",", button)
