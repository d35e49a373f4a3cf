# Generated from ts-src/tests/beatemup_story.ts. Edit that file, not this one. [01a88e5d]

## The painted scenes that open a run, and those that end it.
extends BrawlSuite

func test_the_opening_plays_its_scenes_of_4_5_seconds_and_hands_over_to_the_first_stage() -> void:
	var run: BrawlSceneRun = self.scene("")
	for page: Dictionary in run.world.campaign.story:
		self.check_page(run, page.picture, 270)
	self.equal([run.phase(), run.game.story.visible, run.veil()], ["entry", false, 1.0], "after the last")
	run.until_phase("combat")
	self.equal([run.values_of("encounter", "district"), run.banner()], [[1] as Array[int], "CLI/IDE District"], "the stage")

func test_the_epilogue_plays_its_scenes_of_5_seconds_and_hands_over_to_the_victory_screen() -> void:
	var run: BrawlSceneRun = self.scene_in("epilogue")
	for page: Dictionary in run.world.campaign.ending:
		self.check_page(run, page.picture, 300)
	self.equal([run.game.story.visible, run.game.victory.visible], [false, true], "the story and the results")

func test_heroes_vs_villains_opens_and_ends_with_its_own_scenes_and_words() -> void:
	route = "heroes_vs_villains"
	var opening: BrawlSceneRun = self.scene("")
	for page: Dictionary in opening.world.campaign.story:
		self.check_page(opening, page.picture, 270)
	opening.until_phase("combat")
	self.equal(opening.banner(), "Sunnyside", "the stage")
	var run: BrawlSceneRun = self.scene_in("force_merge")
	self.equal(run.banner(), "HIGH NOON", "the finisher")
	run.until_phase("celebration")
	self.equal(run.banner(), "THE DAY IS SAVED", "the cheer")
	run.until_phase("epilogue")
	for page: Dictionary in run.world.campaign.ending:
		self.check_page(run, page.picture, 300)
	self.equal([run.game.victory.visible, run.game.victory.title.text], [true, "THE SUN IS BACK!"], "the results")

func test_the_caption_and_the_buttons_lie_in_the_letterbox_bars() -> void:
	var run: BrawlSceneRun = self.scene("")
	var story: BrawlStoryScene = run.game.story
	await self.frames()
	var top: Rect2 = (story.find_child("TopBar") as Control).get_global_rect()
	var bottom: Rect2 = (story.find_child("LowerBar") as Control).get_global_rect()
	self.equal([top.position, bottom.end], [Vector2.ZERO, Vector2(1280.0, 720.0)], "the corners of the bars")
	self.check(top.size.x == 1280.0 and bottom.size.x == 1280.0 and top.size.y > 30.0, "they span the screen")
	var parts: Array[Control] = [story.caption, story.time_bar, story.next_button, story.skip_button, story.leave_button]
	for part: Control in parts:
		self.check(bottom.encloses(part.get_global_rect()), part.name + " is in the lower bar")
	self.check(story.next_button.text.begins_with("Next"), "Next is named")
	self.equal(
		[story.skip_button.text, story.leave_button.text],
		["Skip intro", "Return to Beat'em Up menu"],
		"others",
	)

func test_next_turns_one_scene_by_key_pad_or_mouse() -> void:
	for phase: String in ["story", "epilogue"]:
		var run: BrawlSceneRun = self.scene_in(phase)
		await self.frames()
		run.hands.flick(Key.KEY_SPACE)
		run.hold(5)
		self.equal([run.world.flow.page, run.game.story.caption.visible_characters], [1, 0], "page and letters")
		run.hands.flick_pad(JoyButton.JOY_BUTTON_A)
		run.hold(5)
		self.equal([run.phase(), run.world.flow.page], [phase, 2], "after a second press")
		for _page: int in range(2, self.page_count(run, phase)):
			run.hands.click(run.game.story.next_button)
			run.hold(5)
		self.equal(run.phase(), "entry" if phase == "story" else "victory", "after the last")

func test_one_press_of_skip_leaves_from_any_scene_and_is_not_acted_out() -> void:
	for page: int in range(3):
		var run: BrawlSceneRun = self.scene("")
		run.hold(page * 270 + 100)
		await self.frames()
		run.hands.flick(Key.KEY_RIGHT)
		self.check(run.game.story.skip_button.has_focus(), "Skip intro is beside Next")
		run.hands.flick(Key.KEY_SPACE)
		run.hold(1)
		self.equal(run.phase(), "entry", "the phase after skipping scene " + str(page + 1))
		run.hold(120)
		self.equal([run.phase(), run.count("jump"), run.count("trick")], ["combat", 0, 0], "phase, jumps and tricks")
	var ending: BrawlSceneRun = self.scene_in("epilogue")
	await self.frames()
	self.equal(ending.game.story.skip_button.text, "Skip", "the epilogue's button")
	ending.hands.click(ending.game.story.skip_button)
	ending.hold(1)
	self.equal([ending.phase(), ending.game.victory.is_counting], ["victory", true], "after skipping the epilogue")

func test_the_fighting_buttons_turn_no_scene() -> void:
	var run: BrawlSceneRun = self.scene("")
	for button: String in ["attack", "pickup", "dodge", "special"]:
		run.tap(button)
	self.equal([run.phase(), run.world.flow.page], ["story", 0], "the phase and the page")

func test_pause_freezes_a_scene_and_resumes_on_the_same_one() -> void:
	for phase: String in ["story", "epilogue"]:
		var run: BrawlSceneRun = self.scene_in(phase)
		run.hold(340)
		await self.check_pause_freezes(run)
		self.check(run.world.flow.page == 1 and run.game.story.next_button.has_focus(), "the scene and its focus stay")
		var rest_ticks: int = run.until(func() -> bool: return run.phase() != phase)
		self.equal(
			340 + rest_ticks,
			(270 if phase == "story" else 300) * self.page_count(run, phase),
			"the ticks of the " + phase,
		)

func test_return_leaves_for_the_menu() -> void:
	var run: BrawlSceneRun = self.scene("")
	await self.frames()
	run.hands.click(run.game.story.leave_button)
	await self.frames()
	self.check_in_menu()

func test_return_asks_first_in_the_epilogue_where_the_victory_has_not_counted_yet() -> void:
	var run: BrawlSceneRun = self.scene_in("epilogue")
	await self.frames()
	run.hands.click(run.game.story.leave_button)
	self.check(paused, "the epilogue waits")
	UiQuestions.agree(self)
	await self.frames()
	self.check_in_menu()

func page_count(run: BrawlSceneRun, phase: String) -> int:
	return run.world.campaign.story.size() if phase == "story" else run.world.campaign.ending.size()

## Plays one scene from its first tick to the next one's.
func check_page(run: BrawlSceneRun, picture: String, ticks: int) -> void:
	var story: BrawlStoryScene = run.game.story
	var letters: Array[int] = []
	var pans: Array[float] = []
	var zooms: Array[float] = []
	var dips: Array[float] = []
	self.check(
		story.picture.texture.resource_path.contains(run.world.campaign.name),
		picture + " is the campaign's own",
	)
	for tick: int in range(ticks):
		self.equal(story.picture.texture.resource_path.get_file().get_basename(), picture, "the picture")
		self.near(story.time_bar.scale.x, 1.0 - float(tick) / ticks, 0.001, "the draining bar")
		self.check(story.picture.get_global_rect().encloses(Rect2(0.0, 100.0, 1280.0, 400.0)), picture + " fills the screen")
		letters.append(story.caption.visible_characters)
		pans.append(story.picture.position.x)
		zooms.append(story.picture.scale.x)
		dips.append(story.dip.color.a)
		if tick == ticks - 90:
			self.equal(letters.back(), len(story.caption.text), "the letters with 1.5 s to go")
		run.hold(1)
	self.check(letters[0] == 0 and letters[20] > 0 and letters[22] > letters[18], "the caption of " + picture + " types")
	self.check((pans[100] - pans[0]) * (pans[200] - pans[100]) > 0.0, picture + " pans one way")
	self.check(absf(zooms.back() - zooms[0]) > 0.02, picture + " zooms")
	self.check(dips[0] == 1.0 and dips[60] == 0.0 and dips.back() > 0.9, picture + " comes out of black and dips")
