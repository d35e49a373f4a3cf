# Generated from ts-src/shell/platform.ts. Edit that file, not this one. [df83853c]

## The calls whose answer depends on the device or the installation. The rest of the shell makes them through `current`.
extends RefCounted
class_name Platform

static var current: Platform = Platform.new()

## A phone or a tablet.
func is_phone() -> bool:
	return OS.has_feature("mobile")

## The part of the window that no cut-out covers, in the window's own pixels; empty when nothing covers it.
func safe_area() -> Rect2:
	# A desktop reports its work area here, which says nothing about a window.
	return Rect2(DisplayServer.get_display_safe_area()) if self.is_phone() else Rect2()

func dpi() -> int:
	return DisplayServer.screen_get_dpi()

func window_mode() -> int:
	return DisplayServer.window_get_mode()

func set_window_mode(mode: int) -> void:
	DisplayServer.window_set_mode(mode)

func vibrate(milliseconds: int, strength: float) -> void:
	Input.vibrate_handheld(milliseconds, strength)

func manifests_folder() -> String:
	return "res://manifests"

func end_process(exit_code: int) -> void:
	(Engine.get_main_loop() as SceneTree).quit(exit_code)
