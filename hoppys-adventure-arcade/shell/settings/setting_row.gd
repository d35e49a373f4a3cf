# Generated from ts-src/shell/settings/setting_row.ts. Edit that file, not this one. [9794a1e8]

## One line of the settings screen. Left and right change it; its accessibility description is its help.
extends Button
class_name SettingRow

const FIRST_REPEAT_MS: int = 400
const REPEAT_MS: int = 90

## A name from `Settings.SPECS`.
@export
var setting: String = "master_volume"
@export
var caption: String = ""
## -1 or 1 while left or right is held.
var held_way: int = 0
var repeat_at_ms: int = 0

func _ready() -> void:
	(self.get_node("%Caption") as Label).text = caption
	accessibility_name = caption
	self.show_value()

func _gui_input(event: InputEvent) -> void:
	if not event.is_action_pressed("ui_left", true) and not event.is_action_pressed("ui_right", true):
		return
	self.accept_event()
	# A tilted stick sends a stream of events, of which only the first is a press.
	if Input.is_action_just_pressed_by_event("ui_left", event):
		self.press_down(-1)
	if Input.is_action_just_pressed_by_event("ui_right", event):
		self.press_down(1)

func _process(_delta: float) -> void:
	# A setting can change from elsewhere, as fullscreen does on F11.
	self.show_value()
	if not self.has_focus() or not Input.is_action_pressed("ui_left" if held_way < 0 else "ui_right"):
		held_way = 0
	if held_way == 0 or Time.get_ticks_msec() < repeat_at_ms:
		return
	repeat_at_ms = Time.get_ticks_msec() + SettingRow.REPEAT_MS
	self.step(held_way)

func value() -> int:
	return Saves.settings.value(setting)

func choose(value: int) -> void:
	var before: int = self.value()
	Saves.settings.change(setting, value)
	if self.value() != before:
		MenuSounds.ask_for("change")
	self.show_value()

## Each kind of row draws its value in its own way.
func show_value() -> void:
	pass

func press_down(way: int) -> void:
	held_way = way
	repeat_at_ms = Time.get_ticks_msec() + SettingRow.FIRST_REPEAT_MS
	self.step(way)

func step(way: int) -> void:
	self.choose(self.value() + way * Settings.spec_of(setting).step)
