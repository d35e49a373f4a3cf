# Generated from ts-src/tests/brawl_support/suite.ts. Edit that file, not this one. [c17af2a6]

## The base of the suites that play a campaign. A `start` is `DISTRICT-ENCOUNTER`, or empty for the opening.
extends TestSuite
class_name BrawlSuite

const ROUTES: Array[String] = ["code_city_brawl", "heroes_vs_villains"]
const MENU_PATH: String = "res://scenes/beatem_up/menu.tscn"

## The campaign that is played. It is Code City again after each case.
var route: String = BrawlSuite.ROUTES[0]

## Held from one scene to the next, since reading the art takes longer than any case.
var kept_art: Array[RefCounted] = []

func after_each() -> void:
	self.close_scene()
	route = BrawlSuite.ROUTES[0]
	InputGlyphs.device = InputGlyphs.KEYBOARD
	Navigator.next_options = LaunchOptions.new()

## The rules alone, with no scene.
func rules(start: String) -> BrawlArena:
	var setup: RunSetup = RunSetup.new()
	setup.mode = route
	setup.start = start
	return BrawlArena.new(BrawlWorld.new(setup, BrawlTestCampaigns.of(setup.mode)))

## The rules alone, in an empty room.
func arena(start: String = "1-1") -> BrawlArena:
	var run: BrawlArena = self.rules(start)
	run.empty_room()
	return run

## The game's scene on seed 1, in place of whatever was on the screen.
func scene(start: String, variant: String = "campaign") -> BrawlSceneRun:
	self.close_scene()
	Navigator.next_options = LaunchOptions.new()
	Navigator.next_options.has_seed = true
	Navigator.next_options.setup.start = start
	Navigator.next_options.setup.variant = variant
	var path: String = "res://scenes/beatem_up/" + route + ".tscn"
	kept_art.append(load(path))
	var run: BrawlSceneRun = BrawlSceneRun.new(self.open_scene(path), devices)
	self.keep_art(run.game)
	return run

## The game's scene, in an empty room.
func scene_arena(start: String = "1-1") -> BrawlSceneRun:
	var run: BrawlSceneRun = self.scene(start)
	run.empty_room()
	run.hold(1)
	return run

## The game's scene, on the first tick of a phase.
func scene_in(phase: String) -> BrawlSceneRun:
	var start: String = BrawlSceneRun.start_for(phase)
	var run: BrawlSceneRun = self.scene(start, BrawlSceneRun.variant_for(phase)) if start == "" else self.scene_arena(start)
	run.reach(phase)
	return run

## Pauses with Escape, lets ticks and frames go by, and resumes. Nothing may have moved or sounded meanwhile.
func check_pause_freezes(run: BrawlSceneRun) -> void:
	var phase: String = run.phase()
	await self.frames()
	run.hands.flick(Key.KEY_ESCAPE)
	var state: int = run.world.state_hash()
	var picture: Array[String] = run.picture()
	var level: float = run.ears.level()
	run.hold(30)
	await self.ticks(2)
	self.check(paused and run.game.pause_menu.visible, "the pause menu is up in " + phase)
	self.equal(run.world.state_hash(), state, "the rules while paused in " + phase)
	self.check(hash(run.picture()) == hash(picture), "the picture stands still while paused in " + phase)
	self.check(not run.ears.is_sounding(), "nothing sounds while paused in " + phase)
	run.hands.flick(Key.KEY_ESCAPE)
	self.check(not paused and not run.game.pause_menu.visible, "play resumes in " + phase)
	self.equal(run.ears.level(), level, "the music's level on resuming in " + phase)

## Through the pause menu, or the results when they are up.
func leave(run: BrawlSceneRun) -> void:
	var game: BrawlGame = run.game
	if game.results.visible:
		run.hold(108)
		await self.frames()
		run.hands.click(game.results.leave_button)
	else:
		run.hands.flick(Key.KEY_ESCAPE)
		await self.frames()
		run.hands.click(game.pause_menu.get_node("%Leave"))
		if game.session.options.setup.variant != "training":
			UiQuestions.agree(self)
	await self.frames()
	self.check_in_menu()

func check_in_menu() -> void:
	self.equal(current_scene.scene_file_path, BrawlSuite.MENU_PATH, "the scene")
	self.equal([paused, Engine.time_scale], [false, 1.0], "the pause and the speed, in the menu")
	self.equal(root.canvas_transform, Transform2D.IDENTITY, "the camera, in the menu")

func keep_art(game: BrawlGame) -> void:
	kept_art.append_array(game.art.loader.held.values())
	kept_art.append(game.art)
	var district: Node = game.stage.district
	if district != null:
		kept_art.append(load((district.get_node("Scenery") as Node).scene_file_path))

func close_scene() -> void:
	var scene: Node = current_scene
	if scene == null:
		return
	if scene is BrawlGame:
		self.keep_art(scene)
	devices.release_all()
	scene.free()
