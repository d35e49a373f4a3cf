# Generated from ts-src/shell/input/split_keyboard.ts. Edit that file, not this one. [5be58b49]

## The keys of two people who share a keyboard, by position, in the order of `Buttons.NAMES`.
@tool
extends RefCounted
class_name SplitKeyboard

const LEFT: Array[int] = [
	Key.KEY_A,
	Key.KEY_D,
	Key.KEY_W,
	Key.KEY_S,
	Key.KEY_SPACE,
	Key.KEY_F,
	Key.KEY_E,
	Key.KEY_G,
	Key.KEY_R,
]
const RIGHT: Array[int] = [
	Key.KEY_LEFT,
	Key.KEY_RIGHT,
	Key.KEY_UP,
	Key.KEY_DOWN,
	Key.KEY_L,
	Key.KEY_K,
	Key.KEY_I,
	Key.KEY_O,
	Key.KEY_P,
]

## `Device.NONE` for a key of neither half.
static func half_of(key: int) -> String:
	if SplitKeyboard.LEFT.has(key):
		return Device.LEFT_KEYS
	return Device.RIGHT_KEYS if SplitKeyboard.RIGHT.has(key) else Device.NONE

static func action_of(half: String, key: int) -> String:
	return Buttons.NAMES[SplitKeyboard.keys(half).find(key)]

## Pause and the menus' actions belong to the whole keyboard.
static func label(half: String, action: String) -> String:
	if action == InputGlyphs.MOVE:
		return SplitKeyboard.move_label(half)
	if not Buttons.NAMES.has(action):
		return InputGlyphs.label_on(InputGlyphs.KEYBOARD, action, "")
	var binding: InputEventKey = InputEventKey.new()
	binding.physical_keycode = SplitKeyboard.keys(half)[Buttons.NAMES.find(action)]
	return InputGlyphs.name_of(binding)

static func move_label(half: String) -> String:
	if half == Device.RIGHT_KEYS:
		return TranslationServer.translate("Arrows")
	var letters: Array[String] = []
	for action: String in InputGlyphs.MOVE_ACTIONS:
		letters.append(SplitKeyboard.label(half, action))
	return "".join(letters)

static func keys(half: String) -> Array[int]:
	return SplitKeyboard.LEFT if half == Device.LEFT_KEYS else SplitKeyboard.RIGHT
