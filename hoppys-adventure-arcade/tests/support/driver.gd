# Generated from ts-src/tests/support/driver.ts. Edit that file, not this one. [d7dcc9b2]

## The helpers that drive a case: opening scenes, waiting, input and screenshots.
extends TestChecks
class_name TestDriver

const PREVIEWS_FOLDER: String = "../docs/previews"

var devices: TestDevices = TestDevices.new()

## Puts a scene on the screen until the case ends.
func open_scene(path: String) -> Node:
	var scene: Node = (load(path) as PackedScene).instantiate()
	root.add_child(scene)
	current_scene = scene
	return scene

## Waits until `count` frames have been processed in full.
func frames(count: int = 1) -> void:
	# `process_frame` is emitted before its frame is processed, so one more is needed.
	for _frame: int in range(count + 1):
		await process_frame

## Waits until `count` physics ticks have run in full.
func ticks(count: int = 1) -> void:
	var last_tick: int = Engine.get_physics_frames() + count
	while Engine.get_physics_frames() < last_tick:
		await process_frame
	await process_frame

func tap_key(code: int) -> void:
	devices.key(code, true)
	await self.ticks()
	devices.key(code, false)
	await self.ticks()

func tap_pad(button: int, device: int = 0) -> void:
	devices.pad_button(button, true, device)
	await self.ticks()
	devices.pad_button(button, false, device)
	await self.ticks()

## Fails the case if the suite shares an engine. An earlier suite would distort what is loaded or held in memory.
func require_own_engine() -> void:
	if self.setting("suites", "") != "":
		failures.append("it needs an engine of its own")

func is_rendered() -> bool:
	return DisplayServer.get_name() != "headless"

## Saves the screen, or an area of it, as `NAME.png` under `docs/previews` or `--previews=FOLDER`, when rendered.
func screenshot(name: String, area: Rect2i = Rect2i()) -> void:
	if not self.is_rendered():
		return
	await RenderingServer.frame_post_draw
	var usual_folder: String = ProjectSettings.globalize_path("res://").path_join(TestDriver.PREVIEWS_FOLDER)
	var file: String = self.setting("previews", usual_folder).path_join(name + ".png").simplify_path()
	DirAccess.make_dir_recursive_absolute(file.get_base_dir())
	var screen: Image = root.get_texture().get_image()
	var outcome: int = (screen.get_region(area) if area.has_area() else screen).save_png(file)
	if self.check(outcome == 0, file + " can be written"):
		print("saved " + file)

## When rendered, saves the screen once it has caught up with the ticks that were stepped.
func still(name: String) -> void:
	if not self.is_rendered():
		return
	await self.ticks(2)
	await self.screenshot(name)

## For a case that keeps the render loop off: draws one frame, and saves it.
func draw_screenshot(name: String, area: Rect2i = Rect2i()) -> void:
	await self.frames()
	RenderingServer.render_loop_enabled = true
	await self.screenshot(name, area)
	RenderingServer.render_loop_enabled = false
	print("drew " + name + " in " + str(self.draw_calls()) + " draw calls")

## The number of draw calls in the last frame drawn.
func draw_calls() -> int:
	return RenderingServer.get_rendering_info(RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME)

## The value of `--NAME=VALUE` after `--` on Godot's command line, or else of the variable `HOPPY_NAME`.
func setting(name: String, fallback: String) -> String:
	var prefix: String = "--" + name + "="
	for argument: String in OS.get_cmdline_user_args():
		if argument.begins_with(prefix):
			return argument.trim_prefix(prefix)
	var value: String = OS.get_environment("HOPPY_" + name.to_upper())
	return fallback if value == "" else value

## Frees every node, releases every control, and resets the pause and the time scale.
func reset_tree() -> void:
	for child: Node in root.get_children():
		child.queue_free()
	await self.frames()
	devices.release_all()
	paused = false
	Engine.time_scale = 1.0
	Platform.current = Platform.new()
