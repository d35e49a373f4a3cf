# Generated from ts-src/studio/captures/capture_screen_shapes.ts. Edit that file, not this one. [67741d92]

## Stills at 4:3, 16:9 and 21:9, with touch in use.
extends PhoneSuite

func test_a_fight() -> void:
	var run: BrawlSceneRun = self.scene("1-1")
	run.until_phase("combat")
	run.fight_until(func() -> bool: return run.count("hit") >= 4)
	self.take_up(run).lean(40.0, -20.0)
	run.hold(2)
	await self.each_shape("fight")
	await self.use_screen(1280, 720)
	await self.screenshot("screen_shapes/fight_16_9")

func test_the_story() -> void:
	self.scene("").hold(120)
	await self.each_shape("story")

func test_the_hub() -> void:
	self.open_scene(Navigator.HUB_PATH)
	await self.each_shape("hub")

func test_the_menu() -> void:
	self.open_scene(BrawlSuite.MENU_PATH)
	await self.each_shape("menu")

func each_shape(name: String) -> void:
	await self.use_screen(960, 720)
	await self.still("screen_shapes/" + name + "_4_3")
	await self.use_screen(1260, 540)
	await self.still("screen_shapes/" + name + "_21_9")
