# Generated from ts-src/studio/captures/capture_platformer.ts. Edit that file, not this one. [6b1aa28c]

## Every level as the expert plays it, and the screens round them.
extends ModeSuite

## For each level, how many tiles along it the picture is taken.
const COLUMNS: Array[float] = [55.0, 104.5, 122.0, 113.5, 65.0, 103.0]
const LONGEST_TICKS: int = 7200
const MOST_DRAW_CALLS: int = 60

func route() -> String:
	return "platformer"

func test_levels() -> void:
	for level: int in range(1, COLUMNS.size() + 1):
		var run: ModeRun = self.scene(1, str(level))
		var bot: Bot = self.bot_for(run)
		var hero: PlatformerHero = self.world_of(run).course.hero
		var place: float = COLUMNS[level - 1] * 64.0
		while hero.x < place and run.simulation.tick < LONGEST_TICKS:
			run.play(bot, 1)
		await self.still("platformer/level-" + str(level))
		var calls: int = self.draw_calls()
		print("Level " + str(level) + ": " + str(calls) + " draw calls")
		self.check(calls <= MOST_DRAW_CALLS, "level " + str(level) + " takes " + str(calls) + " draw calls")

func test_clear_and_victory() -> void:
	var run: ModeRun = self.scene(1, "6")
	var bot: Bot = self.bot_for(run)
	while run.count("clear") == 0 and not run.is_over():
		run.play(bot, 10)
	run.hold(110)
	await self.still("platformer/level-clear")
	run.play(bot, LONGEST_TICKS)
	run.hold(run.game.result_delay_ticks + 2 * ResultScreen.GUARD_TICKS)
	self.equal(run.simulation.result(), "victory", "the result")
	await self.still("platformer/victory")

func test_menu() -> void:
	self.open_scene(self.manifest().menu_path)
	await self.still("platformer/menu")
	self.check(root.gui_get_focus_owner() != null, "a button has the focus")
	devices.click((current_scene.get_node("%Records") as Control).get_global_rect().get_center())
	await self.still("platformer/records")

func world_of(run: ModeRun) -> PlatformerWorld:
	return (run.game as PlatformerGame).world
