# Generated from ts-src/tests/support/fake_platform.ts. Edit that file, not this one. [0f07658a]

## A device that a case can change and watch. The harness puts the real one back after each case.
extends Platform
class_name FakePlatform

var is_a_phone: bool = false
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

func vibrate(_milliseconds: int, strength: float) -> void:
	vibrations.append(strength)

func manifests_folder() -> String:
	return manifests

## The suite goes on after the game has quit.
func end_process(_exit_code: int) -> void:
	pass
