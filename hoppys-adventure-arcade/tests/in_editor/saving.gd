# Generated from ts-src/tests/in_editor/saving.ts. Edit that file, not this one. [5de147e8]

## What the editor writes when it saves.
@tool
extends EditorSuite

const SHEET: String = "res://Assets/code-city-brawl/effects.tres"
const THEME: String = "res://scenes/shell/theme.tres"
const STAGE: String = "res://scenes/beatem_up/stage.tscn"
const DISTRICT: String = "res://scenes/beatem_up/districts/cli_ide.tscn"
const HUD: String = "res://scenes/beatem_up/hud/hud.tscn"
var digests: Dictionary = {}

func before_each() -> void:
	self.changed_files()

func test_ctrl_s_writes_only_the_scene() -> void:
	await self.edit_scene(STAGE)
	await self.press_shortcut(Key.KEY_S)
	self.equal(self.changed_files(), [STAGE], "the changed files")

func test_ctrl_s_with_no_scene_writes_nothing() -> void:
	var sheets: Array[SpriteFrames] = Array(TestFiles.find("res://Assets/runner", ["tres"]).map(func(path: String) -> SpriteFrames: return load(path)), TYPE_OBJECT, &"SpriteFrames", null)
	for sheet: SpriteFrames in sheets:
		Sheets.clips_of(sheet)
	await self.reset_tree()
	await self.press_shortcut(Key.KEY_S)
	self.equal(self.changed_files(), [], "the changed files")

func test_save_all_and_run_write_only_the_edited_scene() -> void:
	await self.edit_scene("res://scenes/platformer/platformer.tscn")
	var hud: Node = await self.edit_scene(HUD)
	await self.edit_scene("res://scenes/runner/runner.tscn")
	await self.describe(HUD, "Saved with all")
	EditorInterface.save_all_scenes()
	self.equal(self.changed_files(), [HUD], "the files changed by Save All Scenes")
	await self.describe(hud.scene_file_path, "Saved by running")
	EditorInterface.play_main_scene()
	EditorInterface.stop_playing_scene()
	self.equal(self.changed_files(), [HUD], "the files changed by running")

func test_an_edited_resource_is_written() -> void:
	await self.edit_scene(STAGE)
	var sheet: SpriteFrames = load(SHEET)
	Sheets.clips_of(sheet)
	sheet.get_frame_texture("trail", 0).set("filter_clip", true)
	(load(THEME) as Theme).set("default_font_size", 31)
	await self.press_shortcut(Key.KEY_S)
	self.equal(self.changed_files(), [SHEET, THEME], "the changed files")
	self.check(not FileAccess.get_file_as_string(SHEET).contains("Object("), "the table of clips is not stored")

func test_a_sheet_that_is_baked_meanwhile_is_kept() -> void:
	var path: String = "res://Assets/candy-survival/winners.tres"
	await self.edit_scene(STAGE)
	var sheet: SpriteFrames = load(path)
	# A file's time counts whole seconds.
	await self.create_timer(1.1).timeout
	var baked: String = FileAccess.get_file_as_string(path) + "metadata/is_new = true\n"
	FileAccess.open(path, FileAccess.WRITE).store_string(baked)
	await self.press_shortcut(Key.KEY_S)
	self.equal(FileAccess.get_file_as_string(path), baked, "the file")
	self.check(sheet.has_meta("is_new"), "the editor has the new sheet")

func test_a_script_that_is_built_meanwhile_is_kept() -> void:
	var path: String = "res://core/dice.gd"
	var script: GDScript = load(path)
	var old_text: String = script.source_code
	EditorInterface.set_object_edited(script, true)
	await self.describe(DISTRICT, "Saved after a build")
	await self.create_timer(1.1).timeout
	var built: String = old_text + "# Built again.\n"
	FileAccess.open(path, FileAccess.WRITE).store_string(built)
	await self.press_shortcut(Key.KEY_S)
	self.equal([FileAccess.get_file_as_string(path), script.source_code], [built, built], "the file and the script")
	self.equal(self.changed_files(), [DISTRICT], "the changed scenes and resources")
	FileAccess.open(path, FileAccess.WRITE).store_string(old_text)

func test_each_scene_is_saved_alone_after_a_script_changes() -> void:
	EditorInterface.get_resource_filesystem().update_file("res://core/dice.gd")
	await self.finish_scan()
	RenderingServer.render_loop_enabled = false
	for path: String in TestFiles.find("res://", ["tscn"]):
		await self.edit_scene(path)
		EditorInterface.save_scene_as(path, false)
		var others: Array[String] = self.changed_files().filter(func(changed: String) -> bool: return changed != path)
		self.equal(others, [], "the files written with " + path)
		EditorInterface.close_scene()

func describe(path: String, description: String) -> void:
	(await self.edit_scene(path) as Node).editor_description = description
	EditorInterface.mark_scene_as_unsaved()

## Since the last call.
func changed_files() -> Array[String]:
	var changed: Array[String] = []
	for path: String in TestFiles.find("res://", ["tscn", "tres", "godot", "gdshader"]):
		var digest: String = FileAccess.get_md5(path)
		if digests.get(path, "") != digest:
			changed.append(path)
		digests.set(path, digest)
	return changed
