# Generated from ts-src/tests/code_city_motion.ts. Edit that file, not this one. [8d670105]

## How the weapons are held and swung, and how the Grand Merge Conflict moves.
extends BrawlSuite

const WEAPONS: Array[String] = [
	"debug_stick",
	"linter_staff",
	"api_key_whip",
	"git_branch",
	"firewall_shield",
	"refactor_hammer",
]

func test_each_weapon_has_its_own_sheet_for_every_pose_on_the_ground() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	for weapon: String in WEAPONS:
		run.world.loot.pickups.clear()
		run.item(weapon)
		var poses: Array[String] = []
		for held: String in ["pickup", "", "right", "up", "down", "left"]:
			run.hold(10, held)
			poses.append(run.hero_pose().trim_prefix(weapon + " "))
			self.check(not run.hero_view().rig.carry.visible, "no second " + weapon + " is carried")
		self.equal(poses, ["equip", "hold_idle", "run", "walk_up", "walk_down", "run"], "the clips of " + weapon)

func test_each_weapon_chains_three_steps_of_three_frames_and_lands_at_44_percent() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	for weapon: String in WEAPONS:
		self.rearm(run, weapon)
		for step: int in range(1, 4):
			run.world.crowd.clear()
			var target: BrawlEnemy = run.dummy()
			var frames: Array[int] = []
			var contact_tick: int = 0
			run.hold(1, "attack")
			self.equal(run.hero_pose(), weapon + " step" + str(step), "the pose")
			while run.hero.state == BrawlPlayer.State.ATTACK:
				var frame: int = run.hero_view().sprite.frame
				if not frames.has(frame):
					frames.append(frame)
				if target.flash_tick == run.world.tick:
					contact_tick = run.hero.state_ticks
					self.equal([run.hero_pose(), frame], [weapon + " step" + str(step), 1], "the frame of the blow")
				run.hold(1)
			self.equal(frames, [0, 1, 2], "the frames of " + weapon + " step " + str(step))
			self.near(contact_tick, 0.44 * run.hero.attack.move.ticks, 0.5, "the contact of " + weapon + " step " + str(step))

func test_grips_tips_and_trails_mirror_with_his_facing() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	var view: BrawlHeroView = run.hero_view()
	for weapon: String in WEAPONS:
		var tips: Array[Vector2] = []
		var grips: Array[Vector2] = []
		for way: String in ["right", "left"]:
			var facing: float = 1.0 if way == "right" else -1.0
			self.rearm(run, weapon)
			run.tap(way)
			run.until_event("miss", "attack")
			tips.append(view.sprite.anchor("tip"))
			self.equal(signf(view.sprite.scale.x), facing, "the sheet of " + weapon + ", facing " + way)
			self.equal(view.rig.trail.visible, weapon != "firewall_shield", "whether " + weapon + " leaves a trail")
			if view.rig.trail.visible:
				self.equal(signf(view.rig.trail.position.x), facing, "the side of the trail")
			var swish: Particle = run.game.stage.effects.live.back()
			self.near(swish.position.distance_to(view.tip()), 0.0, 1.0, "the swish of " + weapon + ", from its tip")
			run.finish()
			run.hold(6, "jump")
			grips.append(view.rig.carry.position)
			self.equal(signf(view.rig.carry.scale.x), facing, "the carried " + weapon + ", facing " + way)
			run.finish()
		self.check(tips[0].x > 0.0, weapon + " points ahead")
		self.equal([tips[1], grips[1]], [self.mirrored(tips[0]), self.mirrored(grips[0])], weapon + ", facing left")

func test_a_jump_carries_the_weapon_at_his_paw_behind_his_body() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	var view: BrawlHeroView = run.hero_view()
	for weapon: String in WEAPONS:
		self.rearm(run, weapon)
		run.hold(10, "jump")
		self.equal([run.hero_pose(), view.rig.carry.is_visible_in_tree()], ["hoppy jump", true], "the pose and carry")
		self.equal(view.rig.carry.texture.resource_path.get_file(), weapon + "_carry.png", "the icon")
		self.equal(view.rig.carry.position, view.sprite.anchor("paw"), "its grip")
		self.check(view.sprite.is_greater_than(view.rig.carry), "his body is drawn over it")
		run.finish()

func test_the_whip_extends_on_contact_farther_than_the_stick() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	var view: BrawlHeroView = run.hero_view()
	var trail_ends: Array[float] = []
	for weapon: String in ["debug_stick", "api_key_whip"]:
		self.rearm(run, weapon)
		run.swing()
		run.hold(1, "attack")
		var reaches: Array[float] = []
		for percent: int in [25, 44, 70]:
			run.until(func() -> bool: return run.hero.state_ticks >= (run.hero.attack.move.ticks * percent) / 100.0)
			reaches.append(view.sprite.anchor("tip").x)
			self.equal(view.rig.trail.visible, percent == 44, "whether " + weapon + " has a trail at " + str(percent) + "%")
			if percent == 44:
				trail_ends.append(view.rig.trail.position.x)
			if weapon == "api_key_whip":
				await self.still("code-city-motion/weapons_" + str(percent))
		self.check(reaches[1] > reaches[0] + 100.0 and reaches[2] < reaches[1], weapon + " extends and recoils")
		run.finish()
	self.check(trail_ends[1] > trail_ends[0] + 50.0, "the whip's trail lies farther out")

func test_damage_cancels_a_swing() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	run.arm("refactor_hammer")
	run.dummy()
	var bomb: BrawlWarning = run.threat("injection_bomb")
	run.hold(bomb.warn_ticks - 5)
	run.until_event("hurt", "attack")
	self.equal([run.count("swing"), run.hero_pose()], [1, "refactor_hammer hurt"], "the swings and the pose")
	run.finish()
	self.equal([run.count("hit"), run.hero.gear.charges], [0, 3], "the hits and the charges")
	self.equal(run.hero_pose(), "refactor_hammer hold_idle", "the pose afterwards")

func test_the_shield_recoils_on_a_block_and_returns_to_guard() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	run.arm("firewall_shield")
	run.threat("injection_bomb")
	run.until_event("block")
	self.equal(run.hero_pose(), "firewall_shield block", "the pose on the block")
	run.hold(30)
	self.equal(run.hero_pose(), "firewall_shield hold_idle", "the pose half a second later")

func test_a_weapon_without_a_sheet_is_swung_as_a_cel_in_his_paw() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	var carry: Sprite2D = run.hero_view().rig.carry
	run.game.art.armed_paths.erase("git_branch")
	run.game.art.carry_icons.erase("git_branch")
	run.arm("git_branch")
	run.dummy()
	run.hold(1, "attack")
	var wind_up_tilt: float = carry.rotation
	run.until_event("hit")
	self.equal([run.hero_pose(), run.values_of("hit", "move")], ["hoppy step1", ["git_branch"] as Array[String]], "the pose and blow")
	self.check(carry.is_visible_in_tree() and carry.texture != null, "the cel is drawn")
	self.check(carry.rotation > wind_up_tilt + 1.0, "it swings forward")

func test_the_boss_pursues_him_and_then_summons_soldiers() -> void:
	var run: BrawlArena = self.arena("3-3")
	var boss: BrawlBossBase = run.boss()
	run.hero.place(boss.x - 450.0, 20.0)
	var from: Vector2 = Vector2(boss.x, boss.y)
	run.hold(60)
	self.check(boss.x < from.x - 60.0 and boss.y < from.y - 40.0, "it closes in along and across the street")
	run.until_event("summon")
	self.equal(run.values_of("spawn", "kind").back(), "merge_conflict_soldier", "who came")

func test_in_split_screen_it_flanks_between_volleys_from_opposite_sides() -> void:
	var run: BrawlArena = self.arena("3-3")
	var boss: BrawlBossBase = self.boss_in_phase(run, 2)
	var sides: Array[int] = []
	for _volley: int in range(3):
		run.until_event("shot")
		sides.append(run.hero.side_of(boss))
		self.equal((run.world.threats.shots.back() as BrawlShot).facing, -sides.back(), "the way that the shots fly")
	self.equal(sides, [-1, 1, -1], "the sides that it fires from")

func test_a_leap_flies_0_65_seconds_to_the_warned_spot_wherever_he_goes() -> void:
	var run: BrawlSceneRun = self.scene_arena("3-3")
	var boss: BrawlBossBase = self.boss_in_phase(run, 1)
	run.until(func() -> bool: return boss.pose == BrawlBossBase.Pose.WIND_UP)
	run.world.crowd.enemies.clear()
	var warning: BrawlWarning = run.world.threats.owned_by(boss.id)
	var spot: Array[float] = [warning.x, warning.y, 0.0]
	run.until(func() -> bool: return boss.z > 0.0, "up left")
	run.hold(19, "up left")
	self.equal([run.boss_view().sprite.clip, warning.is_live()], ["leap", false], "its pose and its mark in flight")
	await self.still("code-city-motion/boss_leap")
	var flight_ticks: int = 20 + run.until(func() -> bool: return warning.is_live(), "up left")
	self.equal([flight_ticks, [boss.x, boss.y, boss.z] as Array[float]], [39, spot], "the flight, and where it ends")
	self.check(run.game.stage.camera.shake > 0.0 and not run.game.stage.effects.live.is_empty(), "the landing is felt")

func test_recovery_holds_it_still_for_2_4_seconds_and_later_2_1_and_it_never_leaves_the_room() -> void:
	for phase: int in range(1, 4):
		for held: String in ["left up", "right down"]:
			var run: BrawlArena = self.arena("3-3")
			var boss: BrawlBossBase = self.boss_in_phase(run, phase)
			var is_outside: Callable = func() -> bool: return absf(boss.x - 3000.0) > 600.0 or absf(boss.y - 120.0) > 120.0
			run.until(func() -> bool: return boss.pose == BrawlBossBase.Pose.EXPOSED or is_outside.call(), held)
			self.check(not is_outside.call(), "it stays in the room in phase " + str(phase) + ", holding " + held)
			run.world.crowd.enemies.clear()
			run.world.threats.clear()
			run.until(func() -> bool: return run.world.hit_stop_ticks == 0)
			var spot: Array[float] = [boss.x, boss.y, 0.0]
			var ticks: int = run.until(func() -> bool: return boss.pose != BrawlBossBase.Pose.EXPOSED)
			self.equal([ticks, [boss.x, boss.y, boss.z] as Array[float]], [144 if phase == 1 else 126, spot], "recovery in phase " + str(phase))

func test_in_phase_3_the_ring_and_cue_last_each_whole_opening_and_freeze_on_pause() -> void:
	var run: BrawlSceneRun = self.scene_arena("3-3")
	var boss: BrawlBossBase = self.boss_in_phase(run, 3)
	var core: BrawlCoreExposure = run.boss_view().core
	for opening: int in range(2):
		run.until(func() -> bool: return core.is_visible_in_tree())
		run.world.crowd.enemies.clear()
		var frames: Array[int] = []
		for tick: int in range(126):
			self.check(core.cue.is_visible_in_tree() and boss.pose == BrawlBossBase.Pose.EXPOSED, "the cue is true")
			self.near(core.timer.ratio, 1.0 - tick / 126.0, 0.001, "the ring")
			if not frames.has(run.boss_view().sprite.frame):
				frames.append(run.boss_view().sprite.frame)
			if tick == 40 and opening == 0:
				await self.check_pause_freezes(run)
			if tick == 40 and opening == 0:
				await self.still("code-city-motion/boss_phase3_exposed")
			# He steps out from under it, so that the still shows the core.
			run.hold(1, "right" if opening == 0 and tick < 40 else "")
		self.check(frames.size() > 1 or not run.game.art.pack.drawn.has(boss.phase().sheet), "it breathes")
		self.check(not core.visible and core.cue.text.contains("FINISHER"), "the FINISHER cue clears with the opening")
	var warnings: Array = run.values_of("warning", "name")
	self.check(
		JsArray.includes(warnings, "marker_storm") and run.count("summon") == 2,
		"a storm and a summons came before each",
	)
	self.check(run.values_of("spawn", "kind").count("merge_conflict_soldier") <= 4, "its reinforcements are bounded")

func test_a_phase_change_and_defeat_clear_its_threats_its_travel_and_its_ring() -> void:
	for hp: int in [13, 1]:
		var run: BrawlSceneRun = self.scene_arena("3-3")
		run.arm("debug_stick")
		var boss: BrawlBossBase = self.boss_in_phase(run, 1)
		run.until(func() -> bool: return boss.pose == BrawlBossBase.Pose.EXPOSED)
		run.finish()
		run.world.crowd.enemies.clear()
		boss.hp = hp
		boss.place(run.hero.x + run.hero.facing * 100.0, run.hero.y)
		run.threat("commit_lane", -300.0, 90.0).clock = 58
		run.threat("injection_bomb", -300.0)
		run.hold(5, "attack")
		var stage: BrawlStage = run.game.stage
		self.check(not stage.shots.views.is_empty() and run.boss_view().core.visible, "a shot and the ring are up")
		run.until_event("hit")
		var spot: Array[float] = [boss.x, boss.y, 0.0]
		self.equal([stage.shots.views, stage.warnings.views, run.boss_view().core.visible], [[], [], false], "after")
		run.hold(60)
		self.equal([boss.x, boss.y, boss.z], spot, "its place a second later")

func rearm(run: BrawlSceneRun, weapon: String) -> void:
	run.hero.gear.empty()
	run.arm(weapon)

func mirrored(point: Vector2) -> Vector2:
	return Vector2(-point.x, point.y)

## At the start of that phase's routine, against a Hoppy who can stand it.
func boss_in_phase(run: BrawlArena, phase: int) -> BrawlBossBase:
	var boss: BrawlBossBase = run.boss()
	boss.phase_index = phase - 1
	boss.hp = boss.phase().from_hp
	run.hero.hp = 99
	return boss
