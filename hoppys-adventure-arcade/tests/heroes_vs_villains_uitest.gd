# Generated from ts-src/tests/heroes_vs_villains_uitest.ts. Edit that file, not this one. [0c819101]

## The scene under a player's hands, in this campaign's own pictures and words.
extends BrawlSuite

func before_each() -> void:
	route = "heroes_vs_villains"

func passing_line() -> String:
	return "UITEST OK"

func test_the_hud_shows_the_masked_face_the_weapon_and_the_campaigns_words() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	var hud: BrawlHud = run.game.hud
	run.collect("approval_shield")
	self.check(run.popups().has("Mayor's Medal"), "the status is named")
	run.arm("baguette")
	run.dummy()
	run.swing(2)
	var panel: BrawlPlayerPanel = hud.player_panel
	self.check(panel.portrait.texture.resource_path.contains("heroes-vs-villains"), "the portrait is masked")
	self.equal(panel.pips.total - panel.pips.count, 2, "the spent pips")
	self.equal([hud.enemy_bar.title.text, hud.combo.verdict.text], ["Pickpocket", "BIFF"], "the enemy and the verdict")

func test_a_villain_is_named_and_foiled_to_his_own_music() -> void:
	var run: BrawlSceneRun = self.scene_arena("1-3")
	run.idle_boss("rest")
	self.equal(
		[run.game.hud.boss_bar.title.text, run.ears.track()],
		["VILLAIN · PIGGY BANKS", "villain"],
		"bar and track",
	)
	run.beat_boss()
	self.equal(run.banner(), "VILLAIN FOILED", "the banner")
	run.until_phase("exit")
	self.equal(run.banner(), "CHAPTER COMPLETE", "the next banner")
	run.until_phase("combat")
	self.equal([run.banner(), run.ears.track()], ["The Noon Express", "noon_express"], "the next stage and its track")
	self.equal(run.game.cinema.banner.detail.text, "CHAPTER 2 / 3", "its number")

func test_a_downpour_under_the_eclipse_can_be_paused_retried_and_left() -> void:
	var run: BrawlSceneRun = self.scene_arena("3-3")
	var stage: BrawlStage = run.game.stage
	run.boss_attacking("shelter", "downpour", 100.0).phase_index = 2
	run.until_event("fire")
	run.hold(5)
	self.check(
		run.game.boss_overlay.eclipse.visible and stage.floor_cues.visible,
		"the eclipse and the dry spot are up",
	)
	await self.check_pause_freezes(run)
	run.world.retry()
	run.hold(1)
	var left: Array[bool] = [
		run.game.boss_overlay.eclipse.visible,
		stage.floor_cues.visible,
		run.effect_clips().has("raindrop"),
	]
	self.equal(left, [false, false, false], "the eclipse, the dry spot and the rain, after a retry")
	await self.leave(run)
