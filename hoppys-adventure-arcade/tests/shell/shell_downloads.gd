# Generated from ts-src/tests/shell/shell_downloads.ts. Edit that file, not this one. [ee9685d4]

## Games whose packs are on a site. An installed pack stays in the engine, so this suite runs alone.
extends TestSuite

var site: FakeSite = null

func before_each() -> void:
	self.require_own_engine()
	site = FakeSite.new()
	root.add_child(site)
	Navigator.next_options = LaunchOptions.new()
	Navigator.last_route = "runner"
	Navigator.open_hub()
	await scene_changed

func test_a_cabinet_downloads_its_own_packs_once_in_one_texture_format() -> void:
	var site: FakeSite = self.site
	var wanted: Array[String] = [site.add_pack(["runner", "platformer"]), site.add_pack(["runner"], "s3tc")]
	site.add_pack(["runner"], "etc2")
	site.add_pack(["platformer"])
	for _visit: int in range(2):
		await self.tap_key(Key.KEY_ENTER)
		await self.until_scene(self.menu_of("runner"))
		await self.tap_key(Key.KEY_ESCAPE)
		await self.until_scene(Navigator.HUB_PATH)
	self.equal(site.requests, wanted, "the requests")
	self.check(FileAccess.file_exists("res://" + wanted[1] + ".txt"), "the pack's file is in the project")

func test_each_kind_of_failure_can_be_tried_again_past_the_cache() -> void:
	var pack: String = site.add_pack(["runner"])
	site.faults = ["cut", "wrong", "gone"]
	for cause: String in ["failed", "failed", "Reload the page"]:
		await self.tap_key(Key.KEY_ENTER)
		var screen: DownloadScreen = await self.until_download()
		while not screen.retry_button.visible:
			await self.frames()
		self.check(JsText.includes(screen.status.text, cause), "it says \"" + cause + "\"")
		self.check(not FileAccess.file_exists("res://" + pack + ".txt"), "nothing is installed")
	await self.tap_key(Key.KEY_ENTER)
	await self.until_scene(self.menu_of("runner"))
	self.equal(JsSet.new(site.requests).size(), 4, "different addresses")

func test_the_bar_shows_what_has_arrived_and_cancel_returns_to_the_hub() -> void:
	site.add_pack(["runner"])
	site.faults = ["stall"]
	await self.tap_key(Key.KEY_ENTER)
	var screen: DownloadScreen = await self.until_download()
	while screen.bar.value == 0.0:
		await self.frames()
	self.near(screen.bar.ratio, 0.5, 0.01, "the bar")
	await self.tap_key(Key.KEY_ENTER)
	await self.until_scene(Navigator.HUB_PATH)

func test_a_shared_menu_needs_no_campaign_and_a_cancelled_replay_is_forgotten() -> void:
	var site: FakeSite = self.site
	var shared: String = site.add_pack(["code_city_brawl", "heroes_vs_villains"])
	site.add_pack(["code_city_brawl"])
	Navigator.open_menu("code_city_brawl")
	await self.until_scene(self.menu_of("code_city_brawl"))
	self.equal(site.requests, [shared], "the menu's requests")
	site.faults = ["stall"]
	var replay: Replay = Replay.new()
	replay.setup.mode = "code_city_brawl"
	Navigator.watch(replay)
	await self.until_download()
	await self.tap_key(Key.KEY_ESCAPE)
	await self.until_scene(self.menu_of("code_city_brawl"))
	self.check(Navigator.next_options.replay == null, "the next run is no replay")

func test_the_idle_demo_plays_only_what_is_there() -> void:
	var routes: Routes = Manifests.load_routes()
	site.add_pack(routes.playable_ids().filter(func(id: String) -> bool: return id != "runner"))
	var demo: IdleDemo = (load(IdleDemo.SCENE_PATH) as PackedScene).instantiate()
	root.add_child(demo)
	demo.pass_time(30.0)
	await self.until_scene(routes.named("runner").scene_path)
	self.equal(site.requests.size(), 0, "the requests")

func menu_of(route: String) -> String:
	return Manifests.load_routes().named(route).menu_path

func until_scene(path: String) -> void:
	while current_scene == null or current_scene.scene_file_path != path:
		await self.frames()

func until_download() -> DownloadScreen:
	while not current_scene is DownloadScreen:
		await self.frames()
	return current_scene
