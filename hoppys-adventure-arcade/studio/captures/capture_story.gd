# Generated from ts-src/studio/captures/capture_story.ts. Edit that file, not this one. [bb753d12]

## The screens round the fighting: story, title, pause, knockout, celebration, ending and results.
extends CaptureSuite

## The expert bot is mortal, so it may need more than one run to see the ending.
const MAX_RUNS: int = 5
const SETTLING_TICKS: int = 180

func test_campaign() -> void:
	await self.shoot_campaign("code-city")

func test_heroes_vs_villains() -> void:
	route = "heroes_vs_villains"
	await self.shoot_campaign("heroes-vs-villains")

func test_pause() -> void:
	start = "2-1"
	var take: CaptureTake = self.take()
	take.fight_until(func() -> bool: return take.count("defeat") >= 2)
	var run: BrawlSceneRun = self.open_capture_scene()
	self.play_to(run, take, take.frames.size())
	run.hands.flick(Key.KEY_ESCAPE)
	await self.ticks(30)
	self.check(run.game.pause_menu.visible, "the pause menu is up")
	await self.draw_screenshot("code-city/pause")
	run.game.pause_menu.leave()
	await self.draw_screenshot("code-city/confirm")

func test_knockout() -> void:
	var take: CaptureTake = self.lose()
	self.until_clock(take, BeatemUpContentCatalog.KNOCKOUT_CARD_TICK + 30)
	take.mark("knockout")
	take.until_phase("game_over")
	take.hold(SETTLING_TICKS)
	take.mark("game_over")
	await self.shoot(take, "code-city")

func test_knockout_strip() -> void:
	var take: CaptureTake = self.lose()
	self.panel_at(take, CaptureJudge.HIT_TICKS, "last heart")
	self.panel_at(take, int(BeatemUpContentCatalog.KNOCKOUT_THROW_TICKS / 2.0), "thrown")
	self.panel_at(take, BeatemUpContentCatalog.KNOCKOUT_THROW_TICKS + 6, "down")
	self.panel_at(take, BeatemUpContentCatalog.KNOCKOUT_CARD_TICK + 12, "stamped")
	await self.shoot(take, "strips/knockout")

func test_celebration_strip() -> void:
	start = "3-3"
	var take: CaptureTake = self.take()
	take.fight_until(func() -> bool: return take.phase() != "combat")
	if not self.equal(take.phase(), "force_merge", "the end of the fight"):
		return
	self.panel_at(take, BeatemUpContentCatalog.FORCE_MERGE_LEAP_TICK + 10, "leap")
	self.panel_at(take, BeatemUpContentCatalog.FORCE_MERGE_DIVE_TICK + 3, "dive")
	self.panel_at(take, BeatemUpContentCatalog.FORCE_MERGE_IMPACT_TICK + 10, "impact")
	self.panel_at(take, BeatemUpContentCatalog.FORCE_MERGE_TICKS - 10, "resolved")
	take.until_phase("celebration")
	self.panel_at(take, 30, "cheer")
	self.panel_at(take, int(BeatemUpContentCatalog.CELEBRATION_TICKS / 2.0), "confetti")
	await self.shoot(take, "strips/celebration")

func shoot_campaign(folder: String) -> void:
	start = ""
	for index: int in range(MAX_RUNS):
		var take: CaptureTake = self.take(index + 1)
		self.play_through(take)
		if take.world.result() != "victory":
			continue
		take.hold(SETTLING_TICKS)
		take.mark("victory")
		await self.shoot(take, folder)
		return
	self.check(false, "the expert bot wins one of " + str(MAX_RUNS) + " runs")

func play_through(take: CaptureTake) -> void:
	take.play(
		func() -> bool: return false,
		func() -> void: self.watch_campaign(take),
	)

func watch_campaign(take: CaptureTake) -> void:
	var flow: BrawlStageFlow = take.world.flow
	# The caption has been typed, and the zoom, which goes in and out by turns, is near its widest.
	var read_tick: int = int(flow.page_ticks() * (0.45 if flow.page % 2 == 0 else 0.9))
	if take.is_at("story", read_tick):
		take.mark("story_" + str(flow.page + 1))
	if take.is_at("epilogue", read_tick):
		take.mark("ending_" + str(flow.page + 1))
	if take.is_at("entry", BeatemUpContentCatalog.ENTRY_TICKS - 10):
		take.mark("title")

## Hoppy, on his last heart, stands and watches an Enforcer wind up.
func lose() -> CaptureTake:
	start = "1-2"
	self.arrange(func(run: BrawlArena) -> void: self.corner(run))
	var take: CaptureTake = self.take()
	take.until_phase("knockout")
	return take

func corner(run: BrawlArena) -> void:
	run.empty_room()
	run.stand(700.0, 150.0)
	run.hero.hp = 1
	run.enemy("linter_enforcer", 220.0)
	run.still("cli_gremlin", -270.0, -70.0)

func until_clock(take: CaptureTake, clock: int) -> void:
	take.until(func() -> bool: return take.world.flow.clock >= clock)

func panel_at(take: CaptureTake, clock: int, caption: String) -> void:
	self.until_clock(take, clock)
	take.panel(caption)
