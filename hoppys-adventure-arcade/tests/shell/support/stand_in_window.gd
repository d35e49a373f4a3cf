# Generated from ts-src/tests/shell/support/stand_in_window.ts. Edit that file, not this one. [cc03dca4]

## A window with a mode, which a headless one lacks. A case plays the desktop by setting it.
extends FullscreenKeeper
class_name StandInWindow

var mode: int = DisplayServer.WINDOW_MODE_WINDOWED

func window_mode() -> int:
	return mode

func set_window_mode(mode: int) -> void:
	self.mode = mode
