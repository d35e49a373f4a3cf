# Generated from ts-src/tests/code_city_mini_boss.ts. Edit that file, not this one. [649f0ccd]

## The district bosses, from their call to the next district, and every boss's last hit.
extends BrawlSuite

func test_clearing_a_third_encounter_calls_its_boss_in_on_the_right_instead_of_opening_the_gate() -> void:
	var called: Array[String] = []
	for start: String in ["1-3", "2-3"]:
		var run: BrawlArena = self.arena(start)
		run.still("cli_gremlin")
		run.drop_waves()
		run.swing(2)
		self.check(run.world.crowd.boss == null, "no boss comes while an enemy stands")
		run.swing()
		var boss: BrawlBossBase = run.world.crowd.boss
		called.append(str(boss.spec.title) + " " + str(boss.hp))
		self.check(boss.x > run.world.camera.centre() and boss.z > 0.0, "it drops in on the right")
		run.idle_boss("rest", 300.0)
		run.hold(1200)
		self.equal([run.count("gate"), run.count("warning")], [0, 0], "gates and hazards during the fight")
	self.equal(called, ["STACK OVERFLOW 14", "ZERO-DAY 18"], "the bosses")

func test_district_3_keeps_the_grand_merge_conflict() -> void:
	var run: BrawlArena = self.rules("3-3")
	run.hold(120)
	self.equal(
		[run.values_of("spawn", "kind"), run.values_of("spawn", "hp")],
		[["grand_merge_conflict"], [24]],
		"who came",
	)

func test_every_hit_lands_and_every_fourth_makes_it_reel_for_0_6_seconds() -> void:
	var run: BrawlArena = self.arena("2-3")
	var boss: BrawlBossBase = run.idle_boss("rest")
	for _round: int in range(2):
		run.swing(3)
		self.check(boss.pose != BrawlBossBase.Pose.REEL, "three hits do not stagger it")
		run.until_event("reel", "attack")
		run.until(func() -> bool: return run.world.hit_stop_ticks == 0)
		var reel_ticks: int = run.until(func() -> bool: return boss.pose != BrawlBossBase.Pose.REEL)
		self.equal(reel_ticks, 36, "the ticks of the reel")
	self.equal([run.count("hit"), run.count("reel")], [8, 2], "hits and reels")

func test_a_reel_drops_the_move_that_it_was_winding_up() -> void:
	var run: BrawlArena = self.arena("1-3")
	var boss: BrawlBossBase = run.boss()
	boss.set("hits_taken", 3)
	boss.place(run.hero.x + 70.0, run.hero.y)
	run.until(func() -> bool: return boss.pose == BrawlBossBase.Pose.WIND_UP)
	run.swing()
	self.equal([run.count("reel"), run.world.threats.warnings.size()], [1, 0], "reels and warnings")
	run.hold(70)
	self.equal([run.count("fire"), run.hero.hp], [0, 3], "the blows that fell, and his HP")

func test_a_slam_lands_on_the_marked_spot_as_it_fires_and_sends_a_shot_each_way() -> void:
	for start: String in ["1-3", "2-3"]:
		var run: BrawlArena = self.arena(start)
		run.hero.hp = 99
		var boss: BrawlBossBase = run.boss()
		run.until(func() -> bool: return boss.pose == BrawlBossBase.Pose.WIND_UP)
		var spot: Array[float] = [run.hero.x, run.hero.y, 0.0]
		run.until_event("fire", "down")
		var shots: Array[BrawlShot] = run.world.threats.shots
		self.equal([boss.x, boss.y, boss.z], spot, "where it is as the warning fires")
		self.equal([float(shots.size()), float(shots[0].facing + shots[1].facing), shots[0].speed_y], [2.0, 0.0, 0.0], "the shots")

func test_a_dash_lines_up_on_his_lane_behind_a_warning_and_crosses_the_room() -> void:
	var run: BrawlArena = self.arena("2-3")
	run.stand(600.0, 30.0)
	var boss: BrawlBossBase = run.boss()
	run.until(func() -> bool: return boss.pose == BrawlBossBase.Pose.DASH_WIND_UP)
	var from_x: float = boss.x
	self.equal([boss.y, run.world.threats.warnings[0].spec.shape], [30.0, "lane"], "its lane and its warning")
	run.until(func() -> bool: return boss.pose == BrawlBossBase.Pose.IDLE, "down")
	self.check(from_x - boss.x > 600.0, "it charged across")
	self.equal(run.hero.hp, 3, "his HP after a sidestep")

func test_below_half_hp_it_calls_two_adds_once() -> void:
	for start: String in ["1-3", "2-3"]:
		var run: BrawlArena = self.arena(start)
		var boss: BrawlBossBase = run.idle_boss("rest")
		var add: String = "cli_gremlin" if start == "1-3" else "dependency_bot"
		boss.hp = 8 if start == "1-3" else 10
		run.swing()
		self.equal(run.world.crowd.living_count(), 0, "the adds at exactly half")
		run.swing()
		self.equal(run.values_of("spawn", "kind").slice(1), [add, add], "the adds below half")
		run.world.crowd.enemies.clear()
		run.swing(2)
		self.equal([run.count("hit"), run.count("spawn"), run.count("enrage")], [4, 3, 1], "hits, spawns and enrages")

func test_below_half_hp_its_wind_ups_are_20_percent_shorter() -> void:
	var run: BrawlArena = self.arena("1-3")
	run.hero.hp = 99
	var boss: BrawlBossBase = run.boss()
	var calm_ticks: int = self.next_wind_up_ticks(run, boss)
	run.until(func() -> bool: return boss.pose == BrawlBossBase.Pose.IDLE and boss.routine_step().move == "rest")
	boss.hp = 7
	boss.place(run.hero.x + run.hero.facing * 70.0, run.hero.y)
	run.swing()
	run.world.crowd.enemies.clear()
	self.near(self.next_wind_up_ticks(run, boss), 0.8 * calm_ticks, 1.0, "the enraged wind-up")

func test_its_fall_clears_the_street_and_leads_hands_free_through_a_hop_to_the_next_district() -> void:
	var run: BrawlSceneRun = self.scene_arena("1-3")
	run.idle_boss("rest").hp = 1
	run.enemy("cli_gremlin", -300.0)
	run.threat("injection_bomb")
	run.until_phase("boss_down", "attack")
	var stage: BrawlStage = run.game.stage
	self.equal([stage.cast.enemies.views, stage.warnings.views], [[], []], "the adds and threats on show")
	self.equal([run.banner(), run.game.cinema.banner.detail.text], ["DISTRICT BOSS DOWN", "+500"], "the banner")
	self.equal(run.values_of("points", "amount"), [500], "the bonus")
	var hops: int = 0
	for _tick: int in range(84):
		var was_down: bool = run.hero.z == 0.0
		self.equal(run.phase(), "boss_down", "the phase")
		run.hold(1)
		if was_down and run.hero.z > 0.0:
			hops += 1
	self.equal([hops, run.hero.z, run.banner()], [1, 0.0, "DISTRICT SECURED"], "hops, height and banner after 1.4 s")
	run.until(func() -> bool: return run.veil() == 1.0)
	self.check(run.hero.x > run.world.camera.right(), "he has run off to the right")
	run.until_phase("combat")
	self.equal([stage.district_index, run.banner()], [1, "Security Sector"], "the district and its title")

func test_a_real_last_swing_on_any_boss_holds_the_victory_pose_with_no_weapon_and_no_flicker() -> void:
	for start: String in ["1-3", "2-3", "3-3"]:
		for weapon: String in ["", "debug_stick"]:
			var run: BrawlSceneRun = self.scene_arena(start)
			self.land_last_hit_while_flickering(run, weapon)
			var poses: Array[String] = []
			while run.phase() != "exit" and run.phase() != "epilogue":
				var view: BrawlHeroView = run.hero_view()
				var is_armed: bool = view.rig.carry.visible or view.rig.trail.visible
				var pose: String = run.hero_pose() + (" armed" if is_armed else "") + (" dim" if view.lift.modulate.a < 1.0 else "")
				if not poses.has(pose):
					poses.append(pose)
				run.hold(1, "attack" if run.world.tick % 2 == 0 else "left")
			JsArray.sort(poses)
			var finale: Array[String] = ["hoppy cheer", "hoppy force_merge", "hoppy land"]
			self.equal(poses, finale if start == "3-3" else (["hoppy cheer"] as Array[String]), "his poses in " + start + " with \"" + weapon + "\"")

func test_the_fight_has_its_own_track_and_the_district_track_returns() -> void:
	var run: BrawlSceneRun = self.scene_arena("1-3")
	run.hold(60)
	self.equal(run.ears.track(), "code_city_cli_ide_district", "before the boss")
	run.boss()
	self.equal(run.ears.track(), "code_city_district_boss", "during the fight")
	run.beat_boss()
	run.hold(40)
	self.equal([run.ears.track(), run.ears.level()], ["code_city_cli_ide_district", 1.0], "during the hop")
	run.until_phase("combat")
	self.equal([run.ears.track(), run.ears.level()], ["code_city_security_sector", 1.0], "in the next district")

func test_the_boss_bar_has_a_colour_of_its_own_and_clears_as_the_boss_falls() -> void:
	var finale: BrawlSceneRun = self.scene_arena("3-3")
	finale.boss()
	var final_colour: Color = finale.game.hud.boss_bar.gauge.colour
	self.check(final_colour.r > 0.9 and final_colour.g < 0.4, "the final boss's bar is red")
	var run: BrawlSceneRun = self.scene_arena("1-3")
	var bar: BrawlFoeBar = run.game.hud.boss_bar
	self.check(not bar.visible, "there is no bar before the boss")
	run.idle_boss("rest")
	run.swing()
	self.check(bar.is_visible_in_tree(), "the bar is up")
	self.equal(bar.title.text, "DISTRICT BOSS · STACK OVERFLOW", "its label")
	self.near(bar.gauge.share, 13.0 / 14.0, 0.001, "its length after a jab")
	self.check(bar.gauge.colour.r > 0.9 and bar.gauge.colour.g > 0.6 and bar.gauge.colour.b < 0.4, "it is gold")
	run.beat_boss()
	self.equal([bar.visible, bar.title.text], [false, ""], "the bar on the tick of the fall")

func test_pause_holds_the_hop_and_the_celebration() -> void:
	var run: BrawlSceneRun = self.scene_in("boss_down")
	var hop_ticks: int = run.until(func() -> bool: return run.hero.z > 20.0)
	await self.check_pause_freezes(run)
	self.equal(hop_ticks + run.until_phase("exit"), 84, "the ticks of the paused hop")
	var finale: BrawlSceneRun = self.scene_in("celebration")
	finale.hold(100)
	await self.check_pause_freezes(finale)
	self.equal(100 + finale.until_phase("epilogue"), 312, "the ticks of the paused celebration")

func test_a_retry_clears_the_boss_its_bar_and_its_music() -> void:
	var run: BrawlSceneRun = self.scene_arena("1-3")
	run.boss()
	run.hero.hp = 1
	run.until_phase("game_over")
	run.hold(30)
	run.hands.flick(Key.KEY_ENTER)
	run.until_phase("combat")
	self.check(run.world.crowd.boss == null and run.game.stage.cast.bosses.views.is_empty(), "the boss is gone")
	self.equal([run.game.hud.boss_bar.visible, run.world.encounter.room_index], [false, 0], "the bar and the room")
	self.equal(run.ears.track(), "code_city_cli_ide_district", "the music")

func test_a_boss_that_is_missing_from_the_manifest_is_drawn_as_an_enemy_twice_the_size() -> void:
	for start: String in ["1-3", "2-3"]:
		var run: BrawlSceneRun = self.scene_arena(start)
		var art: BrawlArt = run.game.art
		var boss: BrawlBossBase = run.boss()
		run.hero.hp = 99
		var sprite: SheetSprite = run.boss_view().sprite
		self.equal([sprite.sprite_frames, sprite.stretch], [art.sheet(boss.spec.name), Vector2.ONE], "its own sheet")
		art.sheet_paths.erase(boss.spec.name)
		# A whole routine, so that the stand-in is asked for every pose.
		run.hold(500)
		var stand_in: SpriteFrames = art.sheet("linter_enforcer" if start == "1-3" else "force_push_bandit")
		self.equal([sprite.sprite_frames, sprite.stretch], [stand_in, Vector2(2.0, 2.0)], "its stand-in")
		run.fight_until(func() -> bool: return run.phase() == "exit")

func next_wind_up_ticks(run: BrawlArena, boss: BrawlBossBase) -> int:
	run.until(func() -> bool: return boss.pose == BrawlBossBase.Pose.WIND_UP)
	return run.until(func() -> bool: return boss.pose == BrawlBossBase.Pose.LEAP)

func land_last_hit_while_flickering(run: BrawlSceneRun, weapon: String) -> void:
	run.arm(weapon)
	run.idle_boss("expose" if run.boss().spec.is_final else "rest")
	run.threat("injection_bomb")
	run.until(func() -> bool: return run.hero_view().lift.modulate.a < 1.0)
	run.beat_boss(weapon)
	self.equal(run.values_of("swing", "weapon").back(), weapon, "the weapon of the last swing")
	var since_hurt_ticks: int = run.world.tick - Js.item(run.values_of("hurt", "tick"), 0, Js.UNDEFINED)
	self.check(since_hurt_ticks < 100, "it landed while he was still flickering from a hit")
