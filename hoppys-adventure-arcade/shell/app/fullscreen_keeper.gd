# Generated from ts-src/shell/app/fullscreen_keeper.ts. Edit that file, not this one. [2926604b]

## Keeps the window and the fullscreen setting in step, whichever of them changes: a desktop can change the window.
extends Node
class_name FullscreenKeeper

## Nothing announces a change of the window's mode.
const POLL_FRAMES: int = 15

## The setting and the window as last seen. A window changes mode with a delay, so only changes are passed on.
var was_wanted: bool = false
var was_fullscreen: bool = false

func _ready() -> void:
	self.apply_setting()

func _process(_delta: float) -> void:
	self.apply_setting()
	if Engine.get_process_frames() % FullscreenKeeper.POLL_FRAMES == 0:
		self.read_window()

func _input(event: InputEvent) -> void:
	if not event.is_action_pressed("fullscreen"):
		return
	self.get_viewport().set_input_as_handled()
	self.read_window()
	Saves.settings.change("fullscreen", 0 if Saves.settings.is_on("fullscreen") else 1)
	self.apply_setting()

func apply_setting() -> void:
	var is_wanted: bool = Saves.settings.is_on("fullscreen")
	if is_wanted == was_wanted:
		return
	was_wanted = is_wanted
	Platform.current.set_window_mode(
		DisplayServer.WINDOW_MODE_FULLSCREEN if is_wanted else DisplayServer.WINDOW_MODE_WINDOWED,
	)
	self.read_window()

func read_window() -> void:
	var mode: int = Platform.current.window_mode()
	var is_fullscreen: bool = mode == DisplayServer.WINDOW_MODE_FULLSCREEN or mode == DisplayServer.WINDOW_MODE_EXCLUSIVE_FULLSCREEN
	if mode == DisplayServer.WINDOW_MODE_MINIMIZED or is_fullscreen == was_fullscreen:
		return
	was_fullscreen = is_fullscreen
	was_wanted = is_fullscreen
	Saves.settings.change("fullscreen", 1 if is_fullscreen else 0)
