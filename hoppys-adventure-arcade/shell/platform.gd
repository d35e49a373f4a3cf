# Generated from ts-src/shell/platform.ts. Edit that file, not this one. [462febaf]

## The calls whose answer depends on the device or the installation. The rest of the shell makes them through `current`.
@tool
extends RefCounted
class_name Platform

static var current: Platform = Platform.new()

## Only a browser's tab says when it is hidden.
@warning_ignore("unused_signal") signal hidden_changed(is_hidden: bool)

## A page cannot quit, reach the local network or turn V-Sync off.
func is_browser() -> bool:
	return false

## A phone or a tablet.
func is_phone() -> bool:
	return OS.has_feature("mobile")

## The part of the window that no cut-out covers, in the window's own pixels; empty when nothing covers it.
func safe_area() -> Rect2:
	# A desktop reports its work area here, which says nothing about a window.
	return Rect2(DisplayServer.get_display_safe_area()) if self.is_phone() else Rect2()

func dpi() -> int:
	return DisplayServer.screen_get_dpi()

## A phone's app is always fullscreen.
func can_choose_fullscreen() -> bool:
	return not self.is_phone()

func window_mode() -> int:
	return DisplayServer.window_get_mode()

func set_window_mode(mode: int) -> void:
	DisplayServer.window_set_mode(mode)

func turn_screen(is_portrait: bool) -> void:
	if not DisplayServer.has_feature(DisplayServer.FEATURE_ORIENTATION):
		return
	var usual: int = ProjectSettings.get_setting("display/window/handheld/orientation")
	DisplayServer.screen_set_orientation(DisplayServer.SCREEN_SENSOR_PORTRAIT if is_portrait else usual)

func can_rumble() -> bool:
	return true

func vibrate(milliseconds: int, strength: float) -> void:
	Input.vibrate_handheld(milliseconds, strength)

func manifests_folder() -> String:
	return "res://manifests"

## Whether `user://` outlasts this launch.
func keeps_saves() -> bool:
	return OS.is_userfs_persistent()

## The list of packs that games download. Only `npm run export:web` writes one.
func packs_index() -> String:
	return "res://packs.json"

## The address that the packs' paths start from.
func site_url() -> String:
	return ""

func end_process(exit_code: int) -> void:
	(Engine.get_main_loop() as SceneTree).quit(exit_code)
