# Generated from ts-src/tests/code_city_smoke.ts. Edit that file, not this one. [56f748ff]

## One whole run, from the hub and back, by a mortal bot whose every frame goes in as key or pad events.
extends BrawlSuite
class_name CodeCitySmoke

const SPY_PATH: String = "res://tests/brawl_support/load_spy.gd"
## Twenty minutes of play.
const TICK_LIMIT: int = 72000
## So that what is only done when a frame is drawn is done too, all through the run.
const TICKS_PER_FRAME: int = 400
const STILL_TICK: int = 700

var results: Array[String] = []
var altered_frames: int = 0
var loads: Array[String] = []
var loads_in_combat: Array[String] = []
## The most enemies, shots, warnings and pickups that there were at once.
var peaks: Array[int] = [0, 0, 0, 0]

func test_the_expert_plays_from_the_hub_to_victory_and_back_to_the_menu() -> void:
	self.case_limit_seconds = 280
	var run: BrawlSceneRun = await self.start_from_the_hub()
	run.game.session.ended.connect(func(result: String) -> void: self.results.append(result))
	var nodes: int = self.count_nodes(run)
	var spy: ResourceFormatLoader = (load(CodeCitySmoke.SPY_PATH) as Script).call("new")
	spy.set("paths", self.loads)
	ResourceLoader.add_resource_format_loader(spy, true)
	await self.play(run)
	ResourceLoader.remove_resource_format_loader(spy)
	self.check_route(run)
	self.equal(self.altered_frames, 0, "the frames that the devices changed on their way to the rules")
	self.equal(self.loads_in_combat, [], "the files loaded in combat")
	self.check(self.loads.has("res://scenes/beatem_up/districts/git_hq.tscn"), "loads between fights were seen")
	self.check_pools(run, nodes)
	run.hold(600)
	self.equal(self.results, ["victory"], "the completions")
	await self.still("code-city/victory")
	run.hands.flick_pad(JoyButton.JOY_BUTTON_A)
	await self.frames()
	self.check_in_menu()

func start_from_the_hub() -> BrawlSceneRun:
	Navigator.next_options = LaunchOptions.new()
	Navigator.next_options.has_seed = true
	Navigator.open_hub()
	await self.frames(2)
	await self.tap_key(Key.KEY_ENTER)
	self.check_in_menu()
	self.devices.pad_button(JoyButton.JOY_BUTTON_A, true)
	self.devices.pad_button(JoyButton.JOY_BUTTON_A, false)
	# Before the scene's first tick, so that the run is the same each time.
	await self.scene_changed
	return BrawlSceneRun.new(self.current_scene, self.devices)

func play(run: BrawlSceneRun) -> void:
	var bot: Bot = BrawlBots.make(run.world, "expert", 0, 1)
	var encounter: BrawlEncounter = run.world.encounter
	while run.world.result() == "unfinished" and run.world.tick < CodeCitySmoke.TICK_LIMIT:
		var is_fighting: bool = run.world.flow.is_fighting()
		var tick: int = run.world.tick
		if run.phase() == "exit":
			run.hands.take_up("d_pad" if encounter.district_index == 0 else "stick")
		# Between fights nothing at all is pressed.
		self.play_tick(run, bot.next_frame() if is_fighting else 0)
		if not self.check(run.world.tick > tick, "the game is not paused"):
			return
		if tick % CodeCitySmoke.TICKS_PER_FRAME == 0:
			await self.process_frame
		if is_fighting and encounter.room_index == 1 and encounter.clock == CodeCitySmoke.STILL_TICK:
			await self.still("code-city/district_" + str(encounter.district_index + 1))

func play_tick(run: BrawlSceneRun, frame: int) -> void:
	var world: BrawlWorld = run.world
	var earlier_loads: int = self.loads.size()
	run.step(frame)
	if run.hero.controls.held != frame:
		self.altered_frames += 1
	if world.flow.is_fighting():
		self.loads_in_combat.append_array(self.loads.slice(earlier_loads))
	self.peaks[0] = maxi(self.peaks[0], world.crowd.enemies.size())
	self.peaks[1] = maxi(self.peaks[1], world.threats.shots.size())
	self.peaks[2] = maxi(self.peaks[2], world.threats.warnings.size())
	self.peaks[3] = maxi(self.peaks[3], world.loot.pickups.size())

func check_route(run: BrawlSceneRun) -> void:
	self.equal(run.values("encounter", "district"), [1, 1, 1, 2, 2, 2, 3, 3, 3], "the districts")
	self.equal(run.values("encounter", "number"), [1, 2, 3, 1, 2, 3, 1, 2, 3], "the encounters")
	var district: String = "entry combat boss_down exit"
	var phases: String = "story " + district + " " + district + " entry combat force_merge celebration epilogue victory"
	self.equal(PackedStringArray(run.values("phase", "name")), phases.split(" "), "the phases")
	for boss: String in ["stack_overflow", "zero_day", "grand_merge_conflict"]:
		self.equal(run.values("defeat", "name").count(boss), 1, "the defeats of " + boss)

func check_pools(run: BrawlSceneRun, nodes_at_start: int) -> void:
	var caps: Array[int] = [12, 32, 12, 24]
	for index: int in range(caps.size()):
		self.check(self.peaks[index] > 0 and self.peaks[index] <= caps[index], str(self.peaks[index]) + " of " + str(caps[index]))
	self.equal(self.count_nodes(run), nodes_at_start, "the nodes, apart from the scenery")

func count_nodes(run: BrawlSceneRun) -> int:
	var all: int = run.game.find_children("*", "", true, false).size()
	return all - run.game.stage.district.find_children("*", "", true, false).size()
