# Generated from ts-src/shell/input/device.ts. Edit that file, not this one. [59042a40]

## Names the things that a seat can be played with: the constants here, and `pad N`.
@tool
extends RefCounted
class_name Device

const NONE: String = ""
const KEYBOARD: String = "keyboard"
const LEFT_KEYS: String = "left_keys"
const RIGHT_KEYS: String = "right_keys"
const TOUCH: String = "touch"
const PAD_PREFIX: String = "pad "

## `PadFilter` keeps it up to date.
static var twins: PadTwins = PadTwins.new()

## A pad that the system lists under two ids has one name.
static func pad(id: int) -> String:
	return Device.PAD_PREFIX + str(Device.twins.first_id(id))

static func is_pad(device: String) -> bool:
	return device.begins_with(Device.PAD_PREFIX)

static func pad_id(device: String) -> int:
	return device.trim_prefix(Device.PAD_PREFIX).to_int()

static func is_half(device: String) -> bool:
	return device == Device.LEFT_KEYS or device == Device.RIGHT_KEYS

## Told apart by event type, because a keyboard's device id differs between Godot versions.
static func of_event(event: InputEvent) -> String:
	return Device.pad(event.device) if InputGlyphs.is_from_pad(event) else Device.KEYBOARD

## The device that was used last, as in the menus.
static func used_last() -> String:
	if InputGlyphs.device == InputGlyphs.PAD:
		return Device.pad(InputGlyphs.pad_id)
	return Device.TOUCH if InputGlyphs.device == InputGlyphs.TOUCH else Device.KEYBOARD

static func title(device: String) -> String:
	if Device.is_pad(device):
		return TranslationServer.translate("Controller")
	if device == Device.LEFT_KEYS:
		return TranslationServer.translate("Left keys")
	if device == Device.RIGHT_KEYS:
		return TranslationServer.translate("Right keys")
	if device == Device.TOUCH:
		return TranslationServer.translate("Touch")
	if device == Device.KEYBOARD:
		return TranslationServer.translate("Keyboard")
	return TranslationServer.translate("No controller")
