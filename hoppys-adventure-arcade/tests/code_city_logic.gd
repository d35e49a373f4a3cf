# Generated from ts-src/tests/code_city_logic.ts. Edit that file, not this one. [e6605419]

## Code City's rules as Godot runs them: Hoppy's blows (inherited), then enemies, items, bosses, pause and retry.
extends BrawlCombatCases
class_name CodeCityLogic

func test_the_first_hit_on_a_linter_breaks_its_armor_and_removes_one_hp() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	var linter: BrawlEnemy = run.still("linter_enforcer")
	var full_hp: int = linter.hp
	run.arm("debug_stick")
	var sprite: SheetSprite = run.game.stage.cast.actor_with_id(linter.id).sprite
	self.equal(sprite.sprite_frames, run.game.art.sheet("linter_enforcer"), "its sheet before")
	run.swing()
	self.equal([linter.hp, linter.is_armored], [full_hp - 1, false], "its HP and armor")
	self.equal(sprite.sprite_frames, run.game.art.sheet("linter_enforcer_bare"), "its sheet after")
	run.swing()
	self.equal(run.values_of("hit", "damage"), [1, 2], "the damage")

func test_a_soldier_splits_once_and_its_copies_hold_the_gate() -> void:
	var run: BrawlArena = self.arena("3-1")
	run.still("merge_conflict_soldier")
	run.drop_waves()
	run.swing(3)
	self.equal([run.world.crowd.living_count(), run.count("gate")], [2, 0], "the living and the gates opened")
	run.fight_until(func() -> bool: return run.world.encounter.is_gate_open)
	self.equal([run.count("split"), run.count("spawn"), run.count("defeat")], [1, 3, 3], "splits, spawns and defeats")

func test_a_zombie_holds_the_gate_while_down_rises_once_and_then_stays_down() -> void:
	var run: BrawlArena = self.arena("3-1")
	var zombie: BrawlEnemy = run.still("stale_branch_zombie")
	run.drop_waves()
	run.swing(3)
	self.equal(zombie.hp, 0, "its HP after a combo")
	run.until_event("revive")
	self.check(zombie.hp > 0 and not run.world.encounter.is_gate_open, "it rises behind a shut gate")
	run.fight_until(func() -> bool: return run.world.encounter.is_gate_open)
	run.hold(300)
	self.equal([zombie.hp, run.count("revive"), run.count("defeat")], [0, 1, 1], "its HP, revivals and defeats")

func test_the_gate_opens_for_the_last_enemy_alone_and_leads_to_the_next_encounter() -> void:
	var run: BrawlArena = self.arena()
	run.still("cli_gremlin")
	var last: BrawlEnemy = run.still("cli_gremlin", 540.0, 110.0)
	run.prop("crate", "token", -300.0)
	run.drop_waves()
	run.swing(3)
	run.hold(400, "right")
	self.check(run.hero.x < run.world.encounter.right(), "the shut gate stops him")
	self.equal([run.count("defeat"), run.count("gate")], [1, 0], "defeats and gates, with one enemy left")
	run.fight_until(func() -> bool: return last.hp == 0)
	run.until_event("encounter", "right")
	self.equal([run.count("gate"), run.values_of("encounter", "number")], [1, [2] as Array[int]], "gates and encounters")
	self.check(not run.world.encounter.is_gate_open, "the next gate is shut")

func test_a_weapon_needs_the_pickup_button_and_coffee_only_a_touch() -> void:
	var run: BrawlArena = self.arena()
	run.hero.hp = 1
	run.item("debug_stick")
	run.item("coffee", 120.0)
	run.hold(30)
	self.equal([run.hero.gear.weapon_name(), run.hero.hp], ["", 1], "standing on the weapon")
	run.tap("pickup")
	run.hold(60, "right")
	self.equal([run.hero.gear.weapon_name(), run.hero.hp], ["debug_stick", 2], "after a press and a walk")
	for _cup: int in range(2):
		run.collect("coffee")
	self.equal([run.hero.hp, run.world.loot.pickups.size()], [3, 0], "his HP and the pickups after two more coffees")

func test_a_broken_prop_releases_what_it_holds() -> void:
	var run: BrawlArena = self.arena()
	var kiosk: BrawlProp = run.prop("kiosk", "git_branch")
	run.swing(2)
	self.equal([kiosk.hp, run.world.loot.pickups.size()], [0, 1], "its HP and the pickups")
	self.equal(run.world.loot.name_of(run.world, run.world.loot.pickups[0].kind), "git_branch", "the drop")

func test_the_approval_shield_absorbs_one_hit() -> void:
	var run: BrawlArena = self.arena()
	run.collect("approval_shield")
	run.take_a_hit()
	self.equal(run.hero.hp, 3, "his HP after one")
	run.take_a_hit()
	self.equal(run.hero.hp, 2, "his HP after two")

func test_confused_reverses_slow_slows_speed_hastens_and_strength_down_weakens() -> void:
	var plain_px: float = self.walk_with("token")
	self.equal(self.walk_with("confused"), -plain_px, "a confused walk")
	self.check(self.walk_with("slow") < 0.8 * plain_px, "Slow slows him")
	self.check(self.walk_with("speed") > 1.2 * plain_px, "the boost hastens him")
	var run: BrawlArena = self.arena()
	run.dummy()
	run.collect("strength_down")
	run.swing(3)
	self.equal(run.values_of("hit", "damage"), [1, 1, 1], "a weakened combo")

func test_statuses_expire_one_by_one_and_a_second_pickup_refreshes_only_its_own() -> void:
	var alone: BrawlArena = self.arena()
	alone.collect("confused")
	var confused_ticks: int = alone.until(func() -> bool: return not alone.hero.statuses.has(BeatemUpContentStatuses.Status.CONFUSED))
	var run: BrawlArena = self.arena()
	run.collect("confused")
	run.collect("strength_down")
	run.hold(100)
	var weak_ticks: int = run.hero.statuses.ticks_left[BeatemUpContentStatuses.Status.STRENGTH_DOWN]
	run.collect("confused")
	var refreshed_ticks: int = run.until(func() -> bool: return not run.hero.statuses.has(BeatemUpContentStatuses.Status.CONFUSED))
	self.equal(refreshed_ticks, confused_ticks, "the refreshed status")
	var rest_ticks: int = run.until(func() -> bool: return not run.hero.statuses.has(BeatemUpContentStatuses.Status.STRENGTH_DOWN))
	self.equal(1 + refreshed_ticks + rest_ticks, weak_ticks, "the other status")

func test_each_hazard_warns_for_400_ms_or_more_before_it_can_hurt() -> void:
	var seen: Array[String] = []
	for start: String in ["1-2", "2-3", "3-1", "3-2"]:
		var run: BrawlArena = self.arena(start)
		run.prop("server_rack", "token", -60.0, 30.0)
		run.hero.hp = 99
		run.hold(700)
		var names: Array = run.values_of("warning", "name")
		for name: Variant in names:
			if seen.has(name):
				continue
			seen.append(name)
			var warned_tick: int = Js.item(run.values_of("warning", "tick"), JsArray.index_of(names, name), Js.UNDEFINED)
			var fired_tick: int = Js.item(run.values_of("fire", "tick"), JsArray.index_of(run.values_of("fire", "name"), name), Js.UNDEFINED)
			self.check(fired_tick - warned_tick >= 24, str(name) + " warns")
		# A trap is laid beside him, so it is the one hazard that spares him standing still.
		self.equal(run.count("hurt") > 0, start != "3-1", "whether " + start + " hurts him")
		for tick: Variant in run.values_of("hurt", "tick"):
			self.check(tick >= Js.item(run.values_of("fire", "tick"), 0, Js.UNDEFINED), "no early harm")
	JsArray.sort(seen)
	self.equal(seen, ["commit_lane", "detached_head", "injection_bomb", "scanner_column", "server_breach"], "hazards")

func test_a_jump_is_a_height_above_the_lane_and_up_changes_the_lane() -> void:
	var run: BrawlArena = self.arena()
	run.tap("jump")
	run.hold(15)
	self.check(run.hero.z > 50.0 and run.hero.y == 120.0, "he is high over the same lane")
	run.finish()
	run.hold(15, "up")
	self.check(run.hero.z == 0.0 and run.hero.y < 100.0, "he is on the ground in another lane")

func test_a_jump_or_a_sidestep_avoids_a_shot_and_a_swipe_that_standing_does_not() -> void:
	for name: String in ["syntax_error_sprite", "cli_gremlin"]:
		var left_hp: Array[int] = []
		for answer: String in ["", "jump", "down"]:
			var run: BrawlArena = self.arena()
			var enemy: BrawlEnemy = run.enemy(name, 150.0)
			run.until(func() -> bool: return enemy.state == BrawlEnemy.State.WINDING_UP)
			run.hold(16 if name == "cli_gremlin" else 46)
			run.hold(45, answer)
			left_hp.append(run.hero.hp)
		self.equal(left_hp, [2, 3, 3], "his HP against " + name + ": standing, jumping, sidestepping")

func test_only_a_finisher_or_a_weapon_hurts_the_core_and_only_while_it_is_open() -> void:
	var open: BrawlArena = self.arena("3-3")
	var boss: BrawlBossBase = open.idle_boss("expose")
	self.equal(boss.hp, 24, "its full HP")
	open.swing(2)
	self.equal(boss.hp, 24, "after a jab and a swing")
	open.swing()
	open.arm("debug_stick")
	open.swing()
	self.equal(open.values_of("hit", "move"), ["spin_kick", "debug_stick"], "what landed")
	var closed: BrawlArena = self.arena("3-3")
	closed.idle_boss("rest")
	closed.swing(3)
	closed.arm("debug_stick")
	closed.swing()
	self.equal(closed.count("hit"), 0, "the hits on a closed core")

func test_a_finisher_reaches_the_open_core_from_180_px_ahead_and_90_px_aside() -> void:
	var hits: Array[int] = []
	for place: Vector2 in [Vector2(180.0, 90.0), Vector2(181.0, 0.0), Vector2(100.0, -91.0), Vector2(-100.0, 0.0)]:
		var run: BrawlArena = self.arena("3-3")
		var boss: BrawlBossBase = run.idle_boss("expose")
		boss.place(run.hero.x + place.x, run.hero.y + place.y)
		run.swing(3)
		hits.append(run.count("hit"))
	self.equal(hits, [1, 0, 0, 0], "the hits at the corner, too far, too far aside and behind")

func test_the_boss_changes_phase_at_half_and_at_a_quarter_of_its_hp() -> void:
	var run: BrawlSceneRun = self.scene_arena("3-3")
	var boss: BrawlBossBase = run.idle_boss("expose")
	var overlay: BrawlBossOverlay = run.game.boss_overlay
	var shown: Array[String] = []
	for hp: int in [14, 13, 8, 7]:
		boss.hp = hp
		run.arm("linter_staff")
		run.swing()
		run.until(func() -> bool: return boss.pause_ticks == 0)
		shown.append(str(boss.hp) + " " + str(boss.phase().title) + " " + str(overlay.divide.visible) + " " + str(overlay.distortion.visible))
	var expected: Array[String] = [
		"13 Conflict Spawner false false",
		"12 Split Screen true false",
		"7 Split Screen true false",
		"6 Merge Chaos false true",
	]
	self.equal(shown, expected, "its HP and phase, the divide and the distortion")

func test_the_last_hit_starts_the_force_merge_which_resolves_the_core_for_1000_points() -> void:
	var run: BrawlSceneRun = self.scene_arena("3-3")
	var boss: BrawlBossBase = run.idle_boss("expose")
	boss.phase_index = 2
	boss.hp = 1
	run.swing(3)
	var points: int = run.world.total_score()
	self.equal(run.phase(), "force_merge", "the phase")
	run.until(func() -> bool: return run.hero.z > 100.0, "left")
	self.equal(run.hero_pose(), "hoppy force_merge", "his pose in the air")
	run.until_event("merge", "attack")
	self.equal([run.hero.z, run.boss_view().sprite.clip], [0.0, "resolved"], "his height and its pose at the slam")
	run.until_phase("celebration")
	self.equal(run.world.total_score() - points, 1000, "the bonus")

func test_pause_and_losing_focus_freeze_combat_effects_and_music() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	run.dummy()
	run.enemy("syntax_error_sprite", -250.0)
	run.until_event("shot")
	run.until_event("hit", "attack")
	run.hold(1)
	self.check(not run.game.stage.effects.live.is_empty() and run.ears.is_sounding(), "sparks fly and music plays")
	await self.check_pause_freezes(run)
	run.finish()
	self.check(run.ears.is_sounding(), "the music goes on")
	root.propagate_notification(Node.NOTIFICATION_APPLICATION_FOCUS_OUT)
	self.check(paused and not run.ears.is_sounding(), "losing focus pauses")
	run.hands.flick_pad(JoyButton.JOY_BUTTON_START)
	self.check(not paused, "Start resumes")

func test_a_retry_starts_the_stage_afresh_with_the_score_that_it_was_entered_with() -> void:
	var run: BrawlSceneRun = self.scene_in("exit")
	run.until_phase("combat")
	var entry_points: int = run.world.total_score()
	var props: int = run.world.terrain.props.size()
	run.drop_waves()
	run.until_event("encounter", "right")
	run.arm("git_branch")
	run.collect("token")
	run.collect("slow")
	run.item("coffee", 200.0)
	run.fall()
	self.check(entry_points >= 500 and run.world.total_score() > entry_points, "he scored in both districts")
	run.until_phase("game_over")
	run.hold(30)
	run.hands.flick(Key.KEY_ENTER)
	run.until_phase("combat")
	var stage: BrawlStage = run.game.stage
	self.equal([run.world.encounter.district_index, run.world.encounter.room_index], [1, 0], "the place")
	self.equal([run.world.total_score(), run.hero.hp, run.hero.gear.weapon_name()], [entry_points, 3, ""], "Hoppy")
	self.equal([float(run.hero.state), run.hero.statuses.speed_share()], [float(BrawlPlayer.State.FREE), 1.0], "his state and pace")
	self.equal([run.world.terrain.props.size(), run.world.loot.pickups.size()], [props, 0], "props and pickups")
	self.equal([stage.cast.enemies.views, stage.shots.views, stage.warnings.views], [[], [], []], "what is drawn")

func test_each_district_and_the_final_boss_has_its_own_looping_music() -> void:
	var tracks: Array[String] = []
	for start: String in ["1-1", "2-1", "3-1", "3-3"]:
		var run: BrawlSceneRun = self.scene_arena(start)
		run.hold(60)
		tracks.append(run.ears.track())
		self.check(run.ears.is_looping(), "the music loops in " + start)
		var shared: AudioStream = load("res://Assets/Audio/Beat'em Up/" + run.ears.track() + ".ogg")
		self.equal(shared.get("loop"), false, "whether the imported track loops")
	var districts: Array[String] = ["code_city_cli_ide_district", "code_city_security_sector", "code_city_git_hq"]
	self.equal(tracks.slice(0, 3), districts, "the districts' tracks")
	self.equal(tracks[3], "code_city_grand_merge_conflict", "the boss's track")

## How far 20 ticks of walking right take him, after collecting this.
func walk_with(item: String) -> float:
	var run: BrawlArena = self.arena()
	run.collect(item)
	run.hold(20, "right")
	return run.hero.x - 600.0
