# Generated from ts-src/tests/brawl_support/whole_run.ts. Edit that file, not this one. [a39e017f]

## One whole run, from the hub and back, by a mortal bot whose every frame goes in as key or pad events.
extends BrawlSuite
class_name BrawlWholeRun

const SPY_PATH: String = "res://tests/support/load_spy.gd"
## Twenty minutes of play.
const TICK_LIMIT: int = 72000
## So that what is only done when a frame is drawn is done too, all through the run.
const TICKS_PER_FRAME: int = 400
## The longest that a sheet may take to load in the background.
const LOAD_TICKS: int = 12
const STILL_TICK: int = 700

var results: Array[String] = []
var altered_frames: int = 0
var loads: Array[String] = []
var loads_in_combat: Array[String] = []
## The most enemies, shots, warnings and pickups that there were at once.
var peaks: Array[int] = [0, 0, 0, 0]

## Of the stretches of fighting, one in so many is shown. The rules get every tick's input all the same.
var shown_one_in: int = 1

## `folder` takes its stills. `bosses` and `last_scenery` are what the run must meet.
func play_through(folder: String, bosses: Array[String], last_scenery: String) -> void:
	self.require_own_engine()
	var run: BrawlSceneRun = await self.start_from_the_hub()
	var callback: Callable = func(result: String) -> void:
		results.append(result)
	run.game.session.ended.connect(callback)
	var nodes: int = self.count_nodes(run)
	var spy: ResourceFormatLoader = (load(BrawlWholeRun.SPY_PATH) as Script).call("new")
	spy.set("paths", loads)
	ResourceLoader.add_resource_format_loader(spy, true)
	await self.play(run, folder)
	ResourceLoader.remove_resource_format_loader(spy)
	self.check_route(run, bosses)
	self.equal(altered_frames, 0, "the frames that the devices changed on their way to the rules")
	self.equal(loads_in_combat, [], "the files loaded in combat")
	self.check(
		loads.has("res://scenes/beatem_up/scenery/" + last_scenery + ".tscn"),
		"loads between fights were seen",
	)
	self.check_pools(run, nodes)
	run.hold(600)
	self.equal(results, ["victory"], "the completions")
	await self.still(folder + "/victory")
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
	await self.choose_campaign()
	devices.pad_button(JoyButton.JOY_BUTTON_A, true)
	devices.pad_button(JoyButton.JOY_BUTTON_A, false)
	# Before the scene's first tick, so that the run is the same each time.
	await scene_changed
	return BrawlSceneRun.new(current_scene, devices)

## The row that changes the game lies just above the one that plays it.
func choose_campaign() -> void:
	for _turn: int in range(BrawlSuite.ROUTES.find(route)):
		for key: int in [Key.KEY_UP, Key.KEY_RIGHT, Key.KEY_DOWN]:
			await self.tap_key(key)

func play(run: BrawlSceneRun, folder: String) -> void:
	var bot: Bot = BrawlBots.make(run.world, "expert", 0, 1)
	var encounter: BrawlEncounter = run.world.encounter
	while run.world.result() == "unfinished" and run.world.tick < BrawlWholeRun.TICK_LIMIT:
		var is_fighting: bool = run.world.flow.is_fighting()
		var tick: int = run.world.tick
		if run.phase() == "exit":
			run.hands.take_up("d_pad" if encounter.district_index == 0 else "stick")
		# Between fights nothing at all is pressed.
		self.play_tick(run, bot.next_frame() if is_fighting else 0)
		if not self.check(run.world.tick > tick, "the game is not paused"):
			return
		if tick % BrawlWholeRun.TICKS_PER_FRAME == 0:
			await process_frame
		if is_fighting and encounter.room_index == 1 and encounter.clock == BrawlWholeRun.STILL_TICK:
			await self.still(folder + "/district_" + str(encounter.district_index + 1))

func play_tick(run: BrawlSceneRun, frame: int) -> void:
	var world: BrawlWorld = run.world
	var earlier_loads: int = loads.size()
	var stretch: int = floori(float(world.tick) / BrawlWholeRun.TICKS_PER_FRAME)
	if not world.flow.is_fighting() or stretch % shown_one_in == 0 or self.is_rendered():
		run.step(frame)
	else:
		self.step_unseen(run, frame)
	# Ticks pass far faster here than in play, where a load has ended by now.
	if world.tick % BrawlWholeRun.LOAD_TICKS == 0:
		run.game.art.loader.await_load()
	if run.hero.controls.held != frame:
		altered_frames += 1
	if world.flow.is_fighting():
		loads_in_combat.append_array(loads.slice(earlier_loads))
	peaks[0] = maxi(peaks[0], world.crowd.enemies.size())
	peaks[1] = maxi(peaks[1], world.threats.shots.size())
	peaks[2] = maxi(peaks[2], world.threats.warnings.size())
	peaks[3] = maxi(peaks[3], world.loot.pickups.size())

func step_unseen(run: BrawlSceneRun, frame: int) -> void:
	run.step_unseen(frame)
	run.game.art.follow(run.world)

func check_route(run: BrawlSceneRun, bosses: Array[String]) -> void:
	self.equal(run.values_of("encounter", "district"), [1, 1, 1, 2, 2, 2, 3, 3, 3], "the districts")
	self.equal(run.values_of("encounter", "number"), [1, 2, 3, 1, 2, 3, 1, 2, 3], "the encounters")
	var district: String = "entry combat boss_down exit"
	var phases: String = "story " + district + " " + district + " entry combat force_merge celebration epilogue victory"
	self.equal(
		PackedStringArray(run.values_of("phase", "name")),
		PackedStringArray(JsText.split(phases, " ")),
		"the phases",
	)
	for boss: String in bosses:
		self.equal(run.values_of("defeat", "name").count(boss), 1, "the defeats of " + boss)

func check_pools(run: BrawlSceneRun, nodes_at_start: int) -> void:
	var caps: Array[int] = [12, 32, 12, 24]
	for index: int in range(caps.size()):
		self.check(peaks[index] > 0 and peaks[index] <= caps[index], str(peaks[index]) + " of " + str(caps[index]))
	self.equal(self.count_nodes(run), nodes_at_start, "the nodes, apart from the scenery")

func count_nodes(run: BrawlSceneRun) -> int:
	var all: int = run.game.find_children("*", "", true, false).size()
	return all - run.game.stage.district.find_children("*", "", true, false).size()
