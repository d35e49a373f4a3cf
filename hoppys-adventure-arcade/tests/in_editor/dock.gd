# Generated from ts-src/tests/in_editor/dock.ts. Edit that file, not this one. [13172747]

## The Arcade dock, by mouse and keys.
@tool
extends EditorSuite

const DISTRICT: String = "res://scenes/beatem_up/districts/cli_ide.tscn"
const ENEMIES: String = "ts-src/modes/beatem_up/content/code_city/enemies.ts"
func test_nothing_is_loaded_until_the_dock_is_shown() -> void:
	self.equal(self.dock().get_child_count(), 0, "the pages")
	self.check(not ResourceLoader.has_cached("res://scenes/beatem_up/looks/code_city.tres"), "no look is loaded")

func test_an_attack_plays_pauses_steps_and_scrubs() -> void:
	var page: DockActorsPage = await self.open_page("Actors")
	await self.click_row(page.actors, "CLI Gremlin")
	var player: DockPlayer = page.player
	self.equal(
		player.preview.spans.map(func(span: Dictionary) -> int: return span.ticks),
		[34, 4, 30],
		"the warning, active and recovery ticks",
	)
	await self.wait_for(func() -> bool: return player.tick > 0)
	await self.click_on(player, "%Play")
	var paused_at: int = player.tick
	await self.frames(5)
	self.equal([player.is_playing, player.tick], [false, paused_at], "the pause")

	await self.click_at(player.timeline, Vector2(player.timeline.x_of(33) + 1.0, 5.0))
	self.equal([player.tick, (player.preview.moments[player.tick].clip as Clip).name], [33, "windup"], "the scrubbed tick")
	await self.tap_key(Key.KEY_LEFT)
	self.equal(player.tick, 32, "the tick after Left")
	await self.click_on(player, "%Forward")
	self.equal([player.tick, (player.preview.moments[player.tick].clip as Clip).name], [34, "attack"], "the next frame")

func test_a_sheet_that_a_maker_adds_is_listed() -> void:
	var page: DockActorsPage = await self.open_page("Actors")
	var sheet: SpriteFrames = SpriteFrames.new()
	sheet.add_frame("default", load("res://Assets/code-city-brawl/hud/portrait.png"))
	ResourceSaver.save(sheet, "res://Assets/code-city-brawl/actors/my_own.tres")
	await self.finish_scan()
	await self.click_row(page.actors, "my_own")
	self.check(page.player.preview.clips.by_name.has("windup"), "it has the clips that the game gives it")
	DirAccess.remove_absolute("res://Assets/code-city-brawl/actors/my_own.tres")

func test_a_bot_plays_the_selected_room_with_its_unsaved_edits() -> void:
	var saved: String = FileAccess.get_md5(DISTRICT)
	var room: BrawlRoomNode = BrawlRoomNode.all_in(await self.edit_scene(DISTRICT))[1]
	for child: Node in room.get_children().slice(1):
		child.free()
	for spawn: Node in (room.get_child(0) as BrawlWaveNode).get_children().slice(1):
		spawn.free()
	EditorInterface.edit_node(room)
	var page: DockRoomPage = await self.open_page("Room")
	await self.click_on(page, "%Play")
	await self.wait_for(func() -> bool: return not page.engine.is_running())

	var selected: SelectedRoom = SelectedRoom.find()
	var expected: Dictionary = BrawlRoomTrial.new(selected.make_setup(), selected.read_campaign(), "average").play(50)
	var summary: BrawlTrialSummary = page.results.summary
	self.equal([selected.index, summary.runs.size()], [1, 50], "the room and its runs")
	self.equal(Js.or_undefined(JsArray.at(summary.runs, -1)), expected, "the last run")
	self.check(expected.ticks < 900, "one enemy is soon beaten")
	self.equal(page.results.wins.text, str(summary.count("won")) + " of 50", "the wins")
	self.equal(FileAccess.get_md5(DISTRICT), saved, "the file")

func test_a_trial_stops_and_a_faulty_room_is_refused() -> void:
	var room: BrawlRoomNode = BrawlRoomNode.all_in(await self.edit_scene(DISTRICT))[0]
	var page: DockRoomPage = await self.open_page("Room")
	await self.click_on(page, "%Play")
	self.check(page.engine.is_running(), "the trial runs")
	await self.click_on(page, "%Stop")
	self.check(not page.engine.is_running() and page.results.summary.runs.size() < 50, "the trial has stopped")

	((room.get_child(0) as BrawlWaveNode).get_child(0) as BrawlSpawnNode).set("enemy", "nobody")
	await self.click_on(page, "%Play")
	await self.wait_for(func() -> bool: return not page.engine.is_running())
	self.check(page.notice.is_visible_in_tree() and page.notice.text.contains("nobody"), page.notice.text)

func test_a_build_error_shows_its_line_and_a_mended_row_reaches_the_editor() -> void:
	var source: String = FileAccess.get_file_as_string(DockNpmScript.in_repository(ENEMIES))
	var line: int = source.get_slice("  hp: 4,", 0).count("\n")
	var page: DockBuildPage = await self.build(source.replace("  hp: 4,", "  hp: 'four',"))
	self.check(page.list.get_item_text(0).begins_with("enemies.ts:" + str(line + 1) + " "), page.list.get_item_text(0))
	self.equal(page.code.get_line(page.code.get_caret_line()), "  hp: 'four',", "the line on show")
	var settings: EditorSettings = EditorInterface.get_editor_settings()
	settings.set_setting("text_editor/external/exec_path", "touch")
	settings.set_setting("text_editor/external/exec_flags", "{file}.{line}")
	await self.click_on(page, "%Open")
	await self.wait_for(func() -> bool: return FileAccess.file_exists(DockNpmScript.in_repository(ENEMIES + "." + str(line + 1))))

	await self.build(source.replace("  hp: 4,", "  hp: 5,"))
	self.equal(page.list.item_count, 0, "the problems")
	var actors: DockActorsPage = await self.open_page("Actors")
	await self.click_row(actors.actors, "CLI Gremlin")
	self.check(actors.player.facts.text.begins_with("5 HP"), actors.player.facts.text)

func test_a_suite_runs_a_group_is_checked_and_a_command_stops() -> void:
	var page: DockTasksPage = await self.open_page("Assets and Suites")
	await self.click_row(page.tree, "touch")
	await self.click_on(page, "%Check")
	await self.wait_for(func() -> bool: return not page.command.is_running())
	self.check(page.output.get_parsed_text().contains("0 files out of date"), page.output.get_parsed_text())

	await self.click_row(page.tree, "saved_by_hand")
	await self.click_on(page, "%Run")
	await self.wait_for(func() -> bool: return not page.command.is_running())
	self.equal(page.status.text, "saved_by_hand succeeded.", page.output.get_parsed_text())

	await self.click_row(page.tree, "soak")
	await self.click_on(page, "%Run")
	await self.click_on(page, "%Stop")
	await self.wait_for(func() -> bool: return not page.command.is_running())
	self.equal(page.status.text, "Stopped.", "the status")
	self.check(not page.output.get_parsed_text().contains("passed"), "the suite was cut short")

func test_with_no_node_the_pages_that_need_it_say_so() -> void:
	for variable: String in ["PATH", "npm_node_execpath"]:
		OS.unset_environment(variable)
	for title: String in ["Build", "Assets and Suites"]:
		var obstacle: Label = (await self.open_page(title) as Node).get_node("%Obstacle")
		self.check(obstacle.is_visible_in_tree() and obstacle.text.contains("needs Node.js"), title + " says so")

func dock() -> Control:
	return root.find_children("Arcade", "EditorDock", true, false)[0]

func open_page(title: String) -> Node:
	if not self.dock().is_visible_in_tree():
		await self.click_tab(self.dock())
	await self.wait_for(func() -> bool: return self.dock().get_child_count() > 0)
	var page: Control = (self.dock().get_child(0) as Node).get_node(title)
	await self.click_tab(page)
	return page

func build(source: String) -> DockBuildPage:
	FileAccess.open(DockNpmScript.in_repository(ENEMIES), FileAccess.WRITE).store_string(source)
	var page: DockBuildPage = await self.open_page("Build")
	await self.click_on(page, "%Run")
	await self.wait_for(func() -> bool: return not page.command.is_running())
	await self.finish_scan()
	return page
