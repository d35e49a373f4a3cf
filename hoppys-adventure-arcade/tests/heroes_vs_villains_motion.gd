# Generated from ts-src/tests/heroes_vs_villains_motion.ts. Edit that file, not this one. [70eba4d8]

## How the weapons of Heroes vs. Villains are held, and how each of its behaviours is shown. The Parasol has all its cast.
extends BrawlSuite

func before_each() -> void:
	route = "heroes_vs_villains"

func test_each_weapon_is_held_swung_and_carried_by_the_caped_hoppy() -> void:
	var run: BrawlSceneRun = self.scene_arena("3-1")
	var view: BrawlHeroView = run.hero_view()
	self.check(view.sprite.sprite_frames.resource_path.contains("heroes-vs-villains-player"), "he wears the cape")
	self.check(not view.reflection.visible, "the road is dry")
	for weapon: String in ["baguette", "stop_sign", "fire_hose", "parking_meter", "bin_lid"]:
		run.world.crowd.clear()
		run.world.loot.pickups.clear()
		run.hold(30)
		run.arm(weapon)
		self.equal(run.hero_pose(), weapon + " hold_idle", "the pose at rest")
		run.dummy()
		run.until_event("hit", "attack")
		self.equal([run.hero_pose(), view.sprite.frame], [weapon + " step1", 1], "the frame of the blow")
		run.finish()
		run.hold(10, "jump")
		self.equal(view.rig.carry.texture.resource_path.get_file(), weapon + "_carry.png", "what a jump carries")
		run.finish()

func test_a_flier_is_tied_to_its_spot_and_its_egg_leaves_from_its_height() -> void:
	var run: BrawlSceneRun = self.scene_arena("3-1")
	var pigeon: BrawlEnemy = run.enemy("stool_pigeon", 60.0)
	run.swing()
	self.check(run.popups().has("Jump kick it"), "a swing under it is answered with advice")
	run.until(func() -> bool: return run.count("warning") > 0)
	var egg: BrawlWarningView = self.warning_view(run)
	run.until(func() -> bool: return egg.missile.visible)
	var bird: BrawlEnemyView = self.view_of(run, pigeon)
	self.check(run.game.stage.floor_cues.fliers.has(pigeon), "its spot is marked")
	self.equal(bird.shadow.global_position, BrawlLens.point(pigeon.x, pigeon.y), "the place of its shadow")
	var above_feet: float = bird.lift.global_position.y - egg.flight.global_position.y
	self.check(above_feet > 0.0 and above_feet < bird.sprite.height(), "the egg starts between its feet and its hat")
	run.until_event("fire")
	self.check(
		run.effect_clips().has("splat") and not run.effect_clips().has("explosion"),
		"it breaks, with no blast",
	)

func test_a_cast_streams_to_the_patient_until_a_blow_stops_it() -> void:
	var run: BrawlSceneRun = self.scene_arena("3-1")
	run.still("pickpocket", -200.0).hp = 1
	var doctor: BrawlEnemy = run.still("quack_doctor")
	run.until_event("heal_cast")
	run.hold(3)
	var cure: Particle = run.particles()[run.effect_clips().find("cure")]
	self.equal([self.view_of(run, doctor).sprite.clip, cure.clip.name], ["heal", "cure"], "the pose and the stream")
	self.check(
		cure.position.x < cure.previous_position.x and run.game.stage.floor_cues.healers.has(doctor),
		"its way, and the ring",
	)
	run.until_event("hit", "attack")
	self.check(run.game.stage.floor_cues.healers.is_empty(), "the ring goes with the blow")

func test_a_pull_is_painted_under_whoever_it_drags() -> void:
	var run: BrawlSceneRun = self.scene_arena("3-1")
	var cues: BrawlFloorCues = run.game.stage.floor_cues
	run.enemy("magnet_moose", 220.0)
	run.until_event("warning")
	self.check(cues.pulls[0].abs().has_point(run.hero_view().position), "he stands on it")
	run.until_event("fire", "up")
	self.check(cues.pulls.is_empty(), "it ends with the wind-up")

func test_a_thief_shows_its_loot_and_a_guard_its_block_and_a_fuse_its_swelling() -> void:
	var run: BrawlSceneRun = self.scene_arena("3-1")
	run.item("baguette", 70.0)
	var thief: BrawlEnemy = run.still("pickpocket")
	run.until_event("steal")
	var stolen: SheetSprite = self.view_of(run, thief).stolen_item
	self.equal([stolen.is_visible_in_tree(), stolen.clip], [true, "baguette"], "the stolen item")
	run.swing()
	self.check(not stolen.visible, "a blow takes it from him")
	for kind: String in ["door_man", "copycat"]:
		run.world.crowd.clear()
		var guard: BrawlEnemy = run.still(kind)
		run.until_event("deflect", "attack")
		self.equal([self.view_of(run, guard).sprite.clip, run.effect_clips().back()], ["block", "block"], kind)
		run.world.crowd.clear()
		run.finish()
	var rocket: BrawlEnemy = run.still("short_fuse")
	rocket.hp = 1
	run.swing()
	run.until(func() -> bool: return rocket.state == BrawlEnemy.State.PRIMED)
	run.hold(30)
	var view: BrawlEnemyView = self.view_of(run, rocket)
	self.check(view.sprite.clip == "primed" and view.lift.scale.x > 1.05, "the firework swells")
	run.until_event("fire")
	self.check(run.effect_clips().has("firework"), "it goes off as one")

func test_on_the_train_the_wind_blows_the_arms_sweep_and_the_coals_burn() -> void:
	var run: BrawlSceneRun = self.scene_arena("2-1")
	run.hold(20)
	var gust: Particle = run.particles()[run.effect_clips().find("wind")]
	self.check(
		gust.clip.name == "wind" and gust.position.x < gust.previous_position.x,
		"the wind blows back along the train",
	)
	for threat: String in ["signal_arm", "spilt_coal"]:
		run.world.threats.clear()
		var warning: BrawlWarning = run.threat(threat, -300.0)
		run.until_event("fire")
		run.hold(10)
		var view: BrawlWarningView = self.warning_view(run)
		var piece: SheetSprite = (view.pieces.get_child(0) as Node2D).get_child(0)
		self.equal([piece.is_visible_in_tree(), piece.clip], [true, warning.spec.projectile], "the body of " + threat)
		self.near(view.pieces.global_position.x, warning.live_x() * BrawlLens.ZOOM, 0.1, "the place of " + threat)
		self.equal(view.hint.visible, threat == "signal_arm", "whether " + threat + " says to jump")

func test_lightning_and_rain_come_from_clouds_and_the_dry_spot_lies_between_the_showers() -> void:
	var run: BrawlSceneRun = self.scene_arena("3-3")
	run.threat("lightning", 200.0)
	run.until_event("fire")
	self.check(self.warning_view(run).cloud.is_visible_in_tree(), "a cloud hangs over the mark")
	self.equal(
		[run.effect_clips().has("bolt"), run.effect_clips().has("scanner_beam")],
		[true, false],
		"the strike",
	)
	var baron: BrawlBossBase = run.boss_attacking("shelter", "downpour", 100.0)
	run.until(func() -> bool: return baron.pose == BrawlBossBase.Pose.SHELTER)
	run.until_event("fire")
	var cues: BrawlFloorCues = run.game.stage.floor_cues
	self.check(
		run.effect_clips().has("raindrop") and cues.dry_words.is_visible_in_tree(),
		"it rains, but not everywhere",
	)
	for shower: BrawlWarning in run.world.threats.warnings:
		var edge_x: float = (shower.x + shower.side_of(baron) * shower.spec.half_width_px) * BrawlLens.ZOOM
		self.near(
			edge_x,
			cues.dry_spot.position.x if shower.x < baron.x else cues.dry_spot.end.x,
			0.1,
			"the edge of the rain",
		)
	run.until(func() -> bool: return run.world.threats.warnings.is_empty())
	self.check(not cues.dry_spot.has_area(), "the spot goes with the rain")

func view_of(run: BrawlSceneRun, enemy: BrawlEnemy) -> BrawlEnemyView:
	return run.game.stage.cast.enemies.view_of(enemy.id)

func warning_view(run: BrawlSceneRun) -> BrawlWarningView:
	return run.game.stage.warnings.views[0]
