# Generated from ts-src/core/saves/settings.ts. Edit that file, not this one. [1d97d177]

# Every setting is a whole number. One from 0 to 1 is a switch; most others are percentages.
# interface SettingSpec {
#   name: string;
#   low: int;
#   high: int;
#   step: int;
#   initial: int;
# }

## What the player has chosen.
@tool
extends RefCounted
class_name Settings

const FORMAT: int = 1
const SPECS: Array[Dictionary] = [
	{"name": "master_volume", "low": 0, "high": 100, "step": 5, "initial": 100},
	{"name": "music_volume", "low": 0, "high": 100, "step": 5, "initial": 100},
	{"name": "effects_volume", "low": 0, "high": 100, "step": 5, "initial": 100},
	{"name": "fullscreen", "low": 0, "high": 1, "step": 1, "initial": 0},
	{"name": "vsync", "low": 0, "high": 1, "step": 1, "initial": 1},
	{"name": "quality", "low": 0, "high": 2, "step": 1, "initial": 1},
	{"name": "dead_zone", "low": 10, "high": 60, "step": 5, "initial": 30},
	{"name": "rumble", "low": 0, "high": 100, "step": 10, "initial": 100},
	{"name": "shake", "low": 0, "high": 100, "step": 10, "initial": 100},
	{"name": "flash", "low": 0, "high": 100, "step": 10, "initial": 100},
	{"name": "game_speed", "low": 50, "high": 100, "step": 10, "initial": 100},
	{"name": "extra_hearts", "low": 0, "high": 5, "step": 1, "initial": 0},
	{"name": "hold_to_attack", "low": 0, "high": 1, "step": 1, "initial": 0},
	{"name": "text_size", "low": 100, "high": 130, "step": 10, "initial": 100},
	{"name": "touch_size", "low": 80, "high": 140, "step": 10, "initial": 100},
	{"name": "touch_opacity", "low": 20, "high": 100, "step": 10, "initial": 70},
	{"name": "left_handed", "low": 0, "high": 1, "step": 1, "initial": 0},
]

var keyboard: Bindings = Bindings.new(false)
var pad: Bindings = Bindings.new(true)
## Rises with every change, so that a reader can tell when to look again.
var revision: int = 0
## The rows of the games' menus whose choice is remembered.
var menu_rows: Array[String] = []
var menu_choices: Dictionary = {}
var chosen: Dictionary = {}

func _init() -> void:
	for spec: Dictionary in Settings.SPECS:
		chosen[spec.name] = spec.initial

static func spec_of(setting: String) -> Dictionary:
	return Settings.SPECS.filter(func(spec: Dictionary) -> bool: return spec.name == setting)[0]

static func is_switch(spec: Dictionary) -> bool:
	return spec.high == 1

func value(setting: String) -> int:
	return chosen[setting]

## A percentage as a factor: 1.0 for 100.
func share(setting: String) -> float:
	return self.value(setting) / 100.0

func is_on(setting: String) -> bool:
	return self.value(setting) > 0

## Keeps the value within the setting's range.
func change(setting: String, value: int) -> void:
	var spec: Dictionary = Settings.spec_of(setting)
	var allowed: int = clampi(value, spec.low, spec.high)
	if allowed == self.value(setting):
		return
	chosen[setting] = allowed
	revision += 1

## An empty list restores the project's bindings.
func change_bindings(is_pad: bool, codes: Array[int]) -> void:
	self.bindings(is_pad).codes = codes
	revision += 1

func recall(menu_row: String, fallback: String) -> String:
	return menu_choices[menu_row] if menu_rows.has(menu_row) else fallback

func remember(menu_row: String, choice: String) -> void:
	if not menu_rows.has(menu_row):
		menu_rows.append(menu_row)
	elif self.recall(menu_row, "") == choice:
		return
	menu_choices[menu_row] = choice
	revision += 1

func copy() -> Settings:
	var copy: Settings = Settings.new()
	for spec: Dictionary in Settings.SPECS:
		copy.change(spec.name, self.value(spec.name))
	for is_pad: bool in [false, true]:
		copy.change_bindings(is_pad, self.bindings(is_pad).codes.duplicate())
	for row: String in menu_rows:
		copy.remember(row, menu_choices[row])
	return copy

func bindings(is_pad: bool) -> Bindings:
	return pad if is_pad else keyboard
