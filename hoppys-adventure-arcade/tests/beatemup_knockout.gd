# Generated from ts-src/tests/beatemup_knockout.ts. Edit that file, not this one. [faf336ba]

## The cinematic that follows the last HP, and the menu that follows it.
extends BrawlSuite

func test_only_the_last_of_three_hits_knocks_him_out() -> void:
	var run: BrawlArena = self.arena()
	var phases: Array[String] = []
	for _hit: int in range(3):
		run.take_a_hit()
		phases.append(run.phase())
	self.equal(phases, ["combat", "combat", "knockout"], "the phase after each")

func test_a_direct_hit_a_bullet_a_ground_warning_an_enemy_and_a_boss_each_knock_him_out() -> void:
	var causes: Array = []
	for source: String in ["direct", "syntax_error_sprite", "bomb", "cli_gremlin", "boss"]:
		var run: BrawlSceneRun = self.scene_arena("1-3")
		self.bring_on(run, source)
		run.until_phase("knockout")
		self.equal([run.hero.hp, run.hero_pose()], [0, "hoppy knockout"], "his HP and pose, by " + source)
		self.near(run.until_phase("game_over"), 210.0, 1.0, "the ticks to the menu, by " + source)
		causes.append(run.values_of("hurt", "by").back())
	self.equal(causes.slice(1), ["semicolon_spit", "injection_bomb", "keyboard_swipe", "stack_dash"], "the live hits")

func test_each_campaign_has_its_own_stamp_and_words_and_retries_from_them() -> void:
	var shown: Array[String] = []
	for route: String in BrawlSuite.ROUTES:
		self.route = route
		var run: BrawlSceneRun = self.scene_in("knockout")
		var stamp: TextureRect = run.game.cinema.stamp
		var menu: ResultScreen = run.game.results
		var card_ticks: int = run.until(func() -> bool: return stamp.is_visible_in_tree())
		self.equal(
			[run.hero_pose(), card_ticks + run.until_phase("game_over")],
			["hoppy defeat", 210],
			"the fall in " + route,
		)
		shown.append(stamp.texture.resource_path.get_file() + ", " + menu.title.text + ", " + menu.retry_button.text)
		run.hold(30)
		run.hands.flick(Key.KEY_ENTER)
		run.hold(1)
		self.equal(run.phase(), "entry", "the phase after a retry in " + route)
	self.equal(
		shown,
		[
			"review_failed_stamp.png, CHANGES REQUESTED, Retry district",
			"to_be_continued.png, RAIN STOPS PLAY, Retry chapter",
		],
		"the stamps and words",
	)

func test_a_slow_throw_under_a_push_and_bars_leads_to_stars_the_card_and_the_menu() -> void:
	var run: BrawlSceneRun = self.scene("1-1")
	var cinema: BrawlCinema = run.game.cinema
	var view: BrawlHeroView = run.hero_view()
	run.hold(120, "right")
	run.fall()
	var from_x: float = run.hero.x
	run.hold(40)
	self.check(run.hero.z > 30.0 and (from_x - run.hero.x) * run.hero.facing > 0.0, "he is thrown up and back")
	self.check(run.zoom() > 1.1 and cinema.letterbox == 1.0, "the camera has pushed in, under full bars")
	var throw_ticks: int = 40 + run.until(func() -> bool: return run.hero.z == 0.0)
	self.check(throw_ticks > 60 and not cinema.stamp.visible, "the throw takes over a second, and comes before the card")
	run.hold(5)
	var star: Node2D = view.stars.get_child(0)
	var star_place: Vector2 = star.position
	self.equal([run.hero_pose(), view.stars.is_visible_in_tree()], ["hoppy defeat", true], "his pose and stars")
	var card_ticks: int = run.until(func() -> bool: return cinema.stamp.is_visible_in_tree())
	run.hold(30)
	self.check(not star.position.is_equal_approx(star_place), "the stars orbit")
	self.check(cinema.stamp.modulate.a == 1.0 and not run.game.results.visible, "the card is up before the menu")
	await self.still("code-city/knockout")
	var rest_ticks: int = run.until(func() -> bool: return run.game.results.visible)
	self.near(throw_ticks + 5 + card_ticks + 30 + rest_ticks, 210.0, 6.0, "the ticks to the menu")
	self.check(not cinema.stamp.visible, "the card has made way")

func test_the_hud_minimap_and_hints_are_hidden_throughout_and_all_is_restored() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	var camera: BrawlCameraRig = run.game.stage.camera
	var place: Vector2 = camera.position
	self.equal(run.hud_parts(), [true, true, true], "the HUD before")
	run.fall()
	while run.phase() == "knockout":
		self.equal(run.hud_parts(), [false, false, false], "the HUD during")
		run.hold(1)
	self.equal(run.hud_parts(), [true, false, true], "the HUD at game over, which has no minimap")
	self.check(camera.position.is_equal_approx(place), "the camera is back in its place")
	self.equal([run.zoom(), camera.offset.length(), run.game.cinema.letterbox], [1.0, 0.0, 0.0], "zoom, shake, bars")
	run.hold(30)
	run.hands.flick(Key.KEY_ENTER)
	run.hold(170)
	self.equal(run.hud_parts(), [true, true, true], "the HUD after a retry")

func test_cancelling_it_at_any_stage_restores_the_camera_and_the_hud() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	for ticks: int in [1, 40, 90, 150]:
		run.fall()
		run.hold(ticks)
		run.world.retry()
		run.hold(1)
		self.equal([run.zoom(), run.game.cinema.letterbox, run.game.cinema.stamp.visible], [1.0, 0.0, false], "the view")
		run.until_phase("combat")
		run.empty_room()
		run.hold(210)
		self.equal([run.hud_parts(), run.phase()], [[true, true, true] as Array[bool], "combat"], "cancelled after " + str(ticks) + " ticks")

func test_leaving_during_the_throw_and_starting_again_finds_everything_normal() -> void:
	var fresh: BrawlSceneRun = self.scene("")
	fresh.hold(1000)
	var usual: Array = [fresh.picture(), fresh.ears.track(), fresh.ears.level()]
	var run: BrawlSceneRun = self.scene_in("knockout")
	run.hold(40)
	await self.leave(run)
	var again: BrawlSceneRun = self.scene("")
	again.hold(1000)
	self.check(hash([again.picture(), again.ears.track(), again.ears.level()]) == hash(usual), "as in a first run")
	self.equal([again.zoom(), again.game.cinema.letterbox, again.ears.level()], [1.0, 0.0, 1.0], "zoom, bars, music")
	self.equal([paused, Engine.time_scale, again.world.tick], [false, 1.0, 1000], "pause, speed and ticks")

func test_pause_freezes_the_throw_and_the_card() -> void:
	var run: BrawlSceneRun = self.scene_in("knockout")
	for ticks: int in [30, 82]:
		run.hold(ticks)
		await self.check_pause_freezes(run)
	self.equal(112 + run.until_phase("game_over"), 210, "the ticks to the menu")

func test_a_second_knockout_is_ignored() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	run.threat("injection_bomb")
	run.fall()
	self.equal([run.hero.hp, run.count("hurt")], [0, 1], "his HP and hurts, after two bombs at once")
	run.hold(50)
	run.world.flow.player_fell(run.world)
	self.equal(50 + run.until_phase("game_over"), 210, "the ticks to the menu")
	self.equal(run.values_of("phase", "name"), ["knockout", "game_over"], "the phases")

func test_retry_has_the_focus_and_is_deaf_for_half_a_second() -> void:
	var run: BrawlSceneRun = self.scene_arena("1-2")
	run.collect("token")
	run.fall()
	while run.phase() == "knockout":
		run.hold(1, "jump" if run.world.tick % 2 == 0 else "attack")
	self.check(run.game.results.retry_button.has_focus(), "Retry has the focus")
	run.hold(29)
	run.hands.flick(Key.KEY_SPACE)
	run.hold(1)
	self.equal(run.phase(), "game_over", "after a press on the last guarded tick")
	run.hands.flick(Key.KEY_SPACE)
	run.hold(1)
	self.equal([run.phase(), run.game.results.visible], ["entry", false], "after the next press")
	run.hold(100)
	self.equal([run.world.encounter.room_index, run.hero.hp, run.world.total_score()], [0, 3, 0], "room, HP and score")
	self.equal(run.count("jump"), 0, "the jumps that the press caused")

## Leaves Hoppy one HP, with this about to take it.
func bring_on(run: BrawlSceneRun, source: String) -> void:
	if source == "boss":
		var boss: BrawlBossBase = run.boss()
		run.until(func() -> bool: return boss.pose == BrawlBossBase.Pose.DASH_WIND_UP and run.hero.safe_ticks < 40)
	run.hero.hp = 1
	if source == "direct":
		BrawlHarm.deal(run.world, run.hero, run.world.campaign.threats[0], run.hero.x + 50.0, 0)
		run.hold(1)
	elif source == "bomb":
		run.threat("injection_bomb")
	elif source != "boss":
		run.enemy(source, 150.0)
