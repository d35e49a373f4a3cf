# Generated from ts-src/tests/support/fake_platform.ts. Edit that file, not this one. [370d4858]

## A device that a case can change and watch. The harness puts the real one back after each case.
@tool
extends Platform
class_name FakePlatform

var is_a_phone: bool = false
var is_a_browser: bool = false
var is_storing: bool = true
var has_rumble: bool = true
var index: String = Platform.new().packs_index()
var site: String = ""
var uncovered: Rect2 = Rect2()
var screen_dpi: int = DisplayServer.screen_get_dpi()
var mode: int = DisplayServer.WINDOW_MODE_WINDOWED
var manifests: String = Platform.new().manifests_folder()
var vibrations: Array[float] = []

## Puts a fake in the real platform's place, unless one is there already.
static func use() -> FakePlatform:
	if not Platform.current is FakePlatform:
		Platform.current = FakePlatform.new()
	return Platform.current

func is_browser() -> bool:
	return is_a_browser

func is_phone() -> bool:
	return is_a_phone

func safe_area() -> Rect2:
	return uncovered

func dpi() -> int:
	return screen_dpi

func window_mode() -> int:
	return mode

func set_window_mode(mode: int) -> void:
	self.mode = mode

func can_rumble() -> bool:
	return has_rumble

func vibrate(_milliseconds: int, strength: float) -> void:
	vibrations.append(strength)

func manifests_folder() -> String:
	return manifests

func keeps_saves() -> bool:
	return is_storing

func packs_index() -> String:
	return index

func site_url() -> String:
	return site

## The suite goes on after the game has quit.
func end_process(_exit_code: int) -> void:
	pass
