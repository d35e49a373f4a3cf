# Generated from ts-src/tests/beatem_up/art_loading.ts. Edit that file, not this one. [68102bb1]

## What the brawler loads and frees, as the engine's own cache reports it. `BrawlSuite` would keep the art loaded.
extends TestSuite

const PACK: String = "res://Assets/code-city-brawl"

func before_each() -> void:
	self.require_own_engine()

func after_each() -> void:
	Navigator.next_options = LaunchOptions.new()

func test_an_open_gate_swaps_the_rooms_sheets_in_the_background() -> void:
	var run: BrawlSceneRun = self.start("3-2")
	self.check(self.actors().has("linter_enforcer"), "the last wave's sheet is loaded from the start")
	self.check(not self.actors().has("grand_merge_conflict_1"), "the boss's is not")
	run.hero.hp = 99
	run.fight_until(func() -> bool: return run.world.encounter.wave_index == 2)
	await self.settle(run)
	self.check(self.actors().has("grand_merge_conflict_1"), "the boss's first phase comes with the last wave")
	self.check(not self.actors().has("grand_merge_conflict_2"), "its second does not")
	run.fight_until(func() -> bool: return run.world.encounter.is_gate_open)
	run.hold(600)
	await self.settle(run)
	var boss: Array[String] = ["grand_merge_conflict_1", "grand_merge_conflict_2", "grand_merge_conflict_3"]
	var adds: Array[String] = ["merge_conflict_ours", "merge_conflict_soldier", "merge_conflict_theirs"]
	self.equal(self.actors(), boss + adds, "the sheets, at the gate")

func test_a_passed_room_loses_its_picture_and_a_retry_brings_it_back() -> void:
	var run: BrawlSceneRun = self.start("1-1")
	run.empty_room()
	run.drop_waves()
	run.until(func() -> bool: return run.world.encounter.room_index == 1, "right")
	self.equal(self.rooms(), [1, 2, 3], "the pictures, with the first room still in sight")
	run.hero.hp = 99
	run.until(func() -> bool: return run.world.camera.x >= run.world.encounter.left(), "right")
	self.equal(self.rooms(), [2, 3], "the pictures, once it is out of sight")
	var second: Sprite2D = run.game.stage.district.get_node("Scenery/Street/Room2")
	self.near((second.transform * second.get_rect()).position.x, 1888.0, 0.01, "its left edge")
	run.fall()
	run.until_phase("game_over")
	run.game.restart()
	run.until_phase("entry")
	self.equal(self.rooms(), [1, 2, 3], "the pictures, on a retry")
	await self.settle(run)
	self.equal(self.actors(), ["cli_gremlin", "syntax_error_sprite"], "the sheets, on a retry")

func test_scenery_moves_only_in_the_rooms_on_screen() -> void:
	var run: BrawlSceneRun = self.start("1-1")
	var district: Node = run.game.stage.district
	var moving: Callable = func() -> Array[bool]: return [
		(district.find_child("DrainSteam") as CPUParticles2D).visible,
		(district.find_child("WasherSpin") as AnimationPlayer).active,
		(district.find_child("Rain") as CPUParticles2D).visible,
	]
	run.empty_room()
	run.drop_waves()
	self.equal(moving.call(), [true, false, true], "in the first room")
	run.hero.hp = 99
	run.until(func() -> bool: return run.world.camera.right() > run.world.encounter.right(), "right")
	self.equal(moving.call(), [true, true, true], "as the second comes into sight")
	run.until(func() -> bool: return run.world.camera.x >= run.world.encounter.left() and run.world.encounter.room_index == 1, "right")
	self.equal(moving.call(), [false, true, true], "in the second")

func test_the_next_district_frees_the_last_ones_boss_weapons_and_scenery() -> void:
	var run: BrawlSceneRun = self.start("1-3")
	run.empty_room()
	self.equal(self.rooms(), [3], "the pictures of a run that starts in the last room")
	run.beat_boss("refactor_hammer")
	run.until_phase("entry")
	self.equal(self.rooms(), [], "the first district's pictures")
	self.check(not self.actors().has("stack_overflow"), "its boss is freed")
	var armed: String = "res://Assets/hoppy-armed/code_city"
	self.check(not ResourceLoader.has_cached(armed + "/refactor_hammer@2x.png"), "its hammer is freed")
	self.check(ResourceLoader.has_cached(armed + "/api_key_whip@2x.png"), "the second's whip is loaded")

func test_training_holds_the_cards_and_one_foe() -> void:
	var run: BrawlSceneRun = self.start("", "training")
	run.until_phase("choice")
	await self.settle(run)
	self.equal([self.actors(), self.rooms()], [["cards", "cli_gremlin"], [1]], "the sheets and pictures")
	run.hold(40)
	# No frame passes here, so the sheet under the cursor may not have arrived.
	run.tap("left")
	run.tap("attack")
	var sheet: SpriteFrames = run.boss_view().sprite.sprite_frames
	self.equal(sheet.resource_path.get_file(), "grand_merge_conflict_1.tres", "what the boss is drawn from")
	await self.settle(run)
	self.check(self.actors().has("grand_merge_conflict_3"), "its later phases follow")
	self.check(not self.actors().has("cli_gremlin"), "the first card is freed")

func test_leaving_in_mid_load_frees_everything() -> void:
	var run: BrawlSceneRun = self.start("3-2")
	run.empty_room()
	run.drop_waves()
	run.until(func() -> bool: return run.game.art.loader.loading != "")
	run.game.free()
	await self.frames(2)
	self.equal(self.actors(), [], "the sheets")

func test_a_scene_whose_resources_listen_to_each_other_can_be_waited_for() -> void:
	var path: String = "res://scenes/beatem_up/scenery/cli_ide.tscn"
	var loader: ArtLoader = ArtLoader.new()
	loader.want_only([path])
	loader.poll()
	self.equal(loader.loading, path, "what is being loaded")
	self.check(loader.fetch(path) is PackedScene, "it has arrived")

func start(start: String, variant: String = "campaign") -> BrawlSceneRun:
	Navigator.next_options.has_seed = true
	Navigator.next_options.setup.start = start
	Navigator.next_options.setup.variant = variant
	return BrawlSceneRun.new(self.open_scene("res://scenes/beatem_up/code_city_brawl.tscn"), devices)

## Lets the other thread finish, with the rules standing still.
func settle(run: BrawlSceneRun) -> void:
	var loader: ArtLoader = run.game.art.loader
	while loader.loading != "":
		OS.delay_msec(2)
		await self.frames()
		loader.poll()

## The actors whose textures are in memory.
func actors() -> Array[String]:
	var folder: String = PACK + "/actors"
	var names: Array[String] = []
	for file: String in DirAccess.get_files_at(folder):
		if file.ends_with(".png") and ResourceLoader.has_cached(folder.path_join(file)):
			names.append(file.get_basename())
	return names

## The first district's rooms whose pictures are in memory.
func rooms() -> Array[int]:
	return Array([1, 2, 3].filter(func(room: int) -> bool: return ResourceLoader.has_cached(PACK + "/districts/cli_ide_room_" + str(room) + ".webp")), TYPE_INT, &"", null)
