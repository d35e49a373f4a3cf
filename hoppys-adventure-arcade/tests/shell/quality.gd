# Generated from ts-src/tests/shell/quality.ts. Edit that file, not this one. [1ea3040a]

## What low quality drops, and when a device takes it by itself.
extends SaveSuite

var watch: FrameRateWatch = null

func before_each() -> void:
	super.before_each()
	self.launch()
	watch = FrameRateWatch.new()
	root.add_child(watch)
	watch.set_process(false)

func after_each() -> void:
	Quality.set_high(root, true)
	Engine.time_scale = 1.0
	super.after_each()

func test_low_drops_reflections_weather_and_overlays_but_nothing_that_the_fight_needs() -> void:
	var game: BrawlGame = self.scene_arena().game
	var hero: BrawlHeroView = game.stage.hero
	var rain: CanvasItem = game.stage.district.find_child("Rain")
	var extras: Array[CanvasItem] = [hero.reflection, rain, game.boss_overlay.distortion, game.cinema.flash]
	var needed: Array[CanvasItem] = [hero.sprite, hero.shadow, game.stage.effects, game.hud.minimap, game.cinema.veil]
	for quality: int in [Quality.LOW, Quality.HIGH, Quality.LOW, Quality.AUTO]:
		await self.choose_quality(quality)
		for item: CanvasItem in extras:
			self.equal(self.is_drawn(item), quality != Quality.LOW, item.name + " at " + str(quality))
		for item: CanvasItem in needed:
			self.check(self.is_drawn(item), item.name + " is drawn at " + str(quality))
		self.equal(rain.can_process(), quality != Quality.LOW, "whether the rain moves at " + str(quality))

func test_weather_that_is_loaded_at_low_quality_does_not_move() -> void:
	await self.choose_quality(Quality.LOW)
	self.check(not self.scene_arena().game.stage.district.find_child("Rain").can_process(), "the rain is stopped")

func test_auto_turns_low_on_a_slow_device_and_says_so_once() -> void:
	self.play_frames(40.0, 3.9)
	self.check(Quality.is_high(root), "a short dip changes nothing")
	self.play_frames(40.0, 9.0)
	self.check(not Quality.is_high(root), "it is low")
	self.equal(Saves.folder.notices.size(), 1, "the notices")
	self.equal(Saves.settings.value("quality"), Quality.AUTO, "the setting")

func test_auto_stays_high_through_loads_a_50_hz_screen_slow_motion_and_the_background() -> void:
	for _load: int in range(3):
		watch._process(2.0)
		self.play_frames(60.0, 2.0)
	self.play_frames(60.0, 4.0)
	self.play_frames(50.0, 9.0)
	Engine.time_scale = 0.5
	self.play_frames(60.0, 9.0)
	watch.notification(Node.NOTIFICATION_APPLICATION_FOCUS_OUT)
	self.play_frames(1.0, 60.0)
	self.check(Quality.is_high(root), "it is high")

func test_high_is_kept_however_slow_the_device() -> void:
	self.play_frames(10.0, 5.0)
	await self.choose_quality(Quality.HIGH)
	self.play_frames(10.0, 20.0)
	self.check(Quality.is_high(root), "it is high")

func choose_quality(quality: int) -> void:
	Saves.settings.change("quality", quality)
	await self.frames()

func play_frames(per_second: float, seconds: float) -> void:
	for _frame: int in range(roundi(per_second * seconds)):
		watch._process(Engine.time_scale / per_second)

func is_drawn(item: CanvasItem) -> bool:
	return (item.visibility_layer & root.canvas_cull_mask) != 0
