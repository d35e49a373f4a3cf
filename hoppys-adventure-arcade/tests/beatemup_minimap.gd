# Generated from ts-src/tests/beatemup_minimap.ts. Edit that file, not this one. [b939eb4d]

## The map in the top-right corner: the run's nine tiles, and the room that is being fought in.
extends BrawlSuite

func test_it_sits_top_right_clear_of_the_hud_and_the_boss_bar() -> void:
	var run: BrawlSceneRun = self.scene_arena("1-3")
	var hud: BrawlHud = run.game.hud
	run.boss()
	await self.frames()
	var area: Rect2 = hud.minimap.get_global_rect()
	self.check(hud.minimap.is_visible_in_tree() and hud.boss_bar.is_visible_in_tree(), "both are up")
	self.check(area.has_area() and Rect2(960.0, 0.0, 320.0, 240.0).encloses(area), "it is in the corner")
	self.check(not area.intersects(hud.boss_bar.get_global_rect()), "it is clear of the boss bar")
	self.check(not area.intersects(hud.player_panel.get_global_rect()), "it is clear of Hoppy's panel")

func test_nine_tiles_are_grouped_by_district_with_the_cleared_filled_and_the_last_marked() -> void:
	var map: BrawlMinimap = self.scene_arena("2-2").game.hud.minimap
	self.equal(map.tile_districts, [0, 0, 0, 1, 1, 1, 2, 2, 2], "the district of each tile")
	var gaps: Array[float] = []
	for tile: int in range(8):
		gaps.append(map.tile_place(tile + 1).position.x - map.tile_place(tile).end.x)
	self.check(gaps[2] > 2.0 * gaps[0] and gaps[5] == gaps[2] and gaps.count(gaps[0]) == 6, "districts stand apart")
	var colours: Array[Color] = []
	var kinds: Array[int] = []
	for tile: int in range(9):
		if not JsArray.includes(colours, map.tile_colour(tile)):
			colours.append(map.tile_colour(tile))
		kinds.append(JsArray.index_of(colours, map.tile_colour(tile)))
	self.equal(kinds, [0, 0, 0, 0, 1, 2, 2, 2, 3], "the colours: cleared, current, to come and the final boss")

func test_the_current_tile_pulses_and_a_pause_stops_it() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	var map: BrawlMinimap = run.game.hud.minimap
	var before: Array[Color] = [map.tile_colour(0), map.tile_colour(1)]
	run.hold(12)
	self.check(not map.tile_colour(0).is_equal_approx(before[0]), "the current tile has changed")
	self.equal(map.tile_colour(1), before[1], "the next tile")
	var pulse: float = map.pulse
	await self.check_pause_freezes(run)
	self.equal(map.pulse, pulse, "the pulse after a pause")

func test_dots_follow_hoppy_and_the_living_enemies_over_the_depth_band() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	var map: BrawlMinimap = run.game.hud.minimap
	run.still("cli_gremlin")
	run.still("cli_gremlin", -300.0, 100.0)
	run.hold(1)
	var middle: Vector2 = map.hero_dot
	self.check(map.enemy_dots[0].x > middle.x and map.enemy_dots[0].y == middle.y, "one is ahead in his lane")
	self.check(map.enemy_dots[1].x < middle.x and map.enemy_dots[1].y > middle.y, "one is behind, and nearer")
	run.swing(3)
	self.equal([map.enemy_dots.size(), map.boss_dots.size()], [1, 0], "the enemy and boss dots after a defeat")
	var area: Rect2 = Rect2(Vector2.ZERO, map.size)
	run.hold(200, "right up")
	self.check(map.hero_dot.x > middle.x + 50.0 and map.hero_dot.y < middle.y, "his dot went right and up")
	self.check(area.has_point(map.hero_dot), "the far corner is on the map")
	run.hold(400, "left down")
	self.check(area.has_point(map.hero_dot) and map.hero_dot.x < middle.x - 50.0, "the near corner is on the map")

func test_each_boss_has_a_dot_until_it_falls() -> void:
	for start: String in ["3-3", "1-3"]:
		var run: BrawlSceneRun = self.scene_arena(start)
		var map: BrawlMinimap = run.game.hud.minimap
		run.boss()
		self.equal([map.boss_dots.size(), map.enemy_dots.size()], [1, 0], "the boss and enemy dots in " + start)
		var arrival: Vector2 = map.boss_dots[0]
		run.hold(70, "up")
		self.check(map.boss_dots[0].x < arrival.x, "its dot comes toward him")
		if start == "3-3":
			continue
		run.beat_boss()
		self.equal([map.boss_dots.size(), map.cleared_tiles], [0, 3], "the boss dots and cleared tiles after its fall")

func test_the_gate_opens_on_the_map_and_the_next_room_shuts_it() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	var map: BrawlMinimap = run.game.hud.minimap
	run.still("cli_gremlin")
	run.drop_waves()
	run.swing(2)
	self.equal([map.is_gate_open, map.cleared_tiles, map.current_tile], [false, 0, 0], "gate, cleared and current")
	await self.frames()
	run.swing()
	self.equal([map.is_gate_open, map.cleared_tiles, map.current_tile], [true, 1, 0], "once the room is clear")
	await self.frames()
	run.until_event("encounter", "right")
	self.equal([map.is_gate_open, map.cleared_tiles, map.current_tile], [false, 1, 1], "in the next room")

func test_it_hides_for_the_story_the_title_game_over_and_the_ending() -> void:
	var run: BrawlSceneRun = self.scene("")
	var map: BrawlMinimap = run.game.hud.minimap
	var hidden_ticks: int = run.until(func() -> bool: return map.is_visible_in_tree())
	self.equal(hidden_ticks, 270 * run.world.campaign.story.size() + 168, "the ticks of the story and the title")
	run.fall()
	run.until_phase("game_over")
	self.check(not map.is_visible_in_tree(), "it is hidden at game over")
	var finale: BrawlSceneRun = self.scene_in("force_merge")
	for phase: String in ["epilogue", "victory"]:
		finale.until_phase(phase)
		self.check(not finale.game.hud.minimap.is_visible_in_tree(), "it is hidden in the " + phase)
