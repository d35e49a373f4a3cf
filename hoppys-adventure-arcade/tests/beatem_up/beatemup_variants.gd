# Generated from ts-src/tests/beatem_up/beatemup_variants.ts. Edit that file, not this one. [e92db8b5]

## Survival, Boss Rush and Training in the game's own scene.
extends BrawlSuite

func test_survival_offers_three_upgrades_and_a_click_takes_one() -> void:
	var run: BrawlSceneRun = self.scene("", "survival")
	run.fight_until(func() -> bool: return run.phase() == "choice")
	await self.let_cards_settle(run)
	await self.still("variants/survival")
	var screen: BrawlChoiceScreen = run.game.choice
	self.equal([screen.visible, screen.heading.text, screen.cards.size()], [true, "WAVE 1 CLEARED", 3], "the choice")
	run.hands.click(screen.cards[2])
	run.until_event("wave")
	self.equal([run.values_of("chosen", "amount"), run.game.hud.wave.text], [[2] as Array[int], "WAVE 2"], "the card, and the wave")

func test_survival_ends_on_the_wave_reached() -> void:
	var run: BrawlSceneRun = self.scene("", "survival")
	run.until_phase("game_over")
	self.check(run.game.summary.text.begins_with("Wave 1"), "the game over names the wave")
	self.equal(run.world.summary(), {"wave": 1}, "what the records get")

func test_trying_survival_again_shows_nothing_of_the_last_run() -> void:
	var run: BrawlSceneRun = self.scene("", "survival")
	run.until_phase("game_over")
	run.hold(30)
	run.hands.flick(Key.KEY_ENTER)
	var game: BrawlGame = run.game
	game.step()
	self.equal([game.world.tick, game.stage.hero.sprite.self_modulate], [1, Color.WHITE], "the tick, and his tint")
	var shown: Array[BrawlBodyView] = game.stage.props.views
	var is_current: bool = shown.all(func(view: BrawlBodyView) -> bool: return game.world.terrain.props.has(view.body))
	self.check(not shown.is_empty() and is_current, "the props on show are the new run's")

func test_boss_rush_runs_in_to_a_boss() -> void:
	var run: BrawlSceneRun = self.scene("", "boss_rush")
	run.hold(20)
	self.equal(run.game.cinema.banner.detail.text, "BOSS RUSH", "the banner")
	run.until_event("spawn")
	self.equal([run.game.hud.boss_bar.visible, run.boss_view().is_stand_in], [true, false], "the boss")

func test_training_shows_any_foe_with_its_hit_areas_and_changes_it() -> void:
	var run: BrawlSceneRun = await self.training()
	await self.still("variants/training_choice")
	self.equal(run.game.choice.cards.size(), run.world.variant.options(run.world).size(), "a card for each foe")
	for way: String in ["down", "down", "attack"]:
		run.tap(way)
	self.equal(run.values_of("spawn", "kind"), ["stale_branch_zombie"], "the last district's enemy, in the first")
	run.until_event("warning")
	run.hold(7, "attack")
	await self.still("variants/training")
	self.equal(run.game.stage.hit_areas.areas.outlines.size(), 2, "the areas of Hoppy's blow and of the enemy's")
	self.equal(run.game.practice.readout.text, "Frame 6 of 16 · lands on 7", "the frame data")
	run.hands.click(run.game.practice.get_node("%ChangeFoe"))
	run.hold(2)
	self.equal(run.phase(), "choice", "the phase")

func test_training_freezes_and_steps_one_tick_at_a_time() -> void:
	var run: BrawlSceneRun = await self.training()
	run.tap("attack")
	run.hands.flick(Key.KEY_1)
	var frozen_tick: int = run.world.tick
	run.game.set_physics_process(true)
	await self.ticks(3)
	self.equal(run.world.tick, frozen_tick, "the tick, frozen")
	run.hands.flick(Key.KEY_2)
	await self.ticks(3)
	self.equal(run.world.tick, frozen_tick + 1, "the tick, after a step")
	run.hands.flick(Key.KEY_1)
	await self.ticks(3)
	self.check(run.world.tick >= frozen_tick + 4, "it plays on")

func training() -> BrawlSceneRun:
	var run: BrawlSceneRun = self.scene("", "training")
	run.until_phase("choice")
	await self.let_cards_settle(run)
	return run

func let_cards_settle(run: BrawlSceneRun) -> void:
	run.hold(BrawlChoice.LOCKED_TICKS)
	await self.frames()
