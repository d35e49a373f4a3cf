# Generated from ts-src/tests/shell/soak.ts. Edit that file, not this one. [25f977d0]

# interface Census {
#   nodes: int;
#   objects: int;
#   kilobytes: int;
# }

## Laps of the whole arcade with random keys. `HOPPY_MINUTES` sets the game time, and `HOPPY_SEED` the dice.
extends SaveSuite

const LONGEST_VISIT_TICKS: int = 3600
const TICKS_PER_FRAME: int = 20
const PAUSE_ODDS: float = 0.03
## Glyph caches grow a little.
const SPARE_KILOBYTES: int = 2048
const SPARE_OBJECTS: int = 60
## Room in the engine's queue for a node every third tick, where play makes one every fourth or fifth.
const QUEUE_BYTES_PER_TICK: int = 9
## No key that confirms, which could quit the game or open a network port.
const MENU_KEYS: Array[int] = [Key.KEY_UP, Key.KEY_DOWN, Key.KEY_LEFT, Key.KEY_RIGHT]

var dice: Dice = Dice.new(self.setting("seed", "1").to_int())
var hands: BrawlTestHands = BrawlTestHands.new(devices)
## Compiling a game's scripts anew on each lap would take most of the time.
var kept_scenes: Dictionary = {}
var played_ticks: int = 0
var pauses: int = 0
var retries: int = 0

func test_random_play_leaves_nodes_and_memory_flat() -> void:
	self.require_own_engine()
	var wanted_ticks: int = self.setting("minutes", "2").to_int() * 60 * Simulation.TICKS_PER_SECOND
	var routes: Routes = Manifests.load_routes()
	var games: Array[String] = routes.playable_ids()
	var visit_ticks: int = mini(LONGEST_VISIT_TICKS, ceili(float(wanted_ticks) / (2 * games.size())))
	case_limit_seconds = 240 + ceili(wanted_ticks / 200.0)
	OS.low_processor_usage_mode_sleep_usec = 0
	self.launch()
	root.add_child(MenuSounds.new())
	self.grow_accessibility_queue(wanted_ticks)

	var laps: Array[Dictionary] = []
	while played_ticks < wanted_ticks or laps.size() < 2:
		for route: String in games:
			await self.visit(routes.named(route), visit_ticks)
		laps.append(await self.count_in_hub())
		print("lap " + str(laps.size()) + ": " + JSON.stringify(laps.back()))
	# The first quarter fills the engine's caches.
	var warm: Dictionary = laps[floori((laps.size() - 1) / 4.0)]
	var last: Dictionary = laps.back()
	print(str(played_ticks) + " ticks in " + str(laps.size()) + " laps, " + str(pauses) + " pauses, " + str(retries) + " retries")
	self.check(pauses > 0 and retries > 0, "it has paused and retried")
	self.equal(last.nodes, warm.nodes, "the nodes in the hub")
	self.check(last.objects <= warm.objects + SPARE_OBJECTS, "objects grew by " + str(last.objects - warm.objects))
	var growth: int = last.kilobytes - warm.kilobytes
	self.check(growth <= SPARE_KILOBYTES, "memory grew by " + str(growth) + " kB")

## Where no screen reader can attach, as when headless, Godot never takes a freed node's id out of its accessibility
## queue. Filling that table until it doubles to the size that the run needs keeps its steps out of the census.
func grow_accessibility_queue(ticks: int) -> void:
	for count: int in range(ticks):
		var before: int = OS.get_static_memory_usage()
		var node: Node = Node.new()
		root.add_child(node)
		node.queue_accessibility_update()
		node.free()
		var growth: int = OS.get_static_memory_usage() - before
		if growth < ticks * QUEUE_BYTES_PER_TICK:
			continue
		print("the engine's accessibility queue grew by " + str(growth >> 10) + " kB after " + str(count) + " freed nodes")
		return

## Random keys also work a result screen, so a visit may hold several runs.
func visit(manifest: ModeManifest, ticks: int) -> void:
	kept_scenes[manifest.id] = load(manifest.scene_path)
	var last_tick: int = played_ticks + ticks
	while played_ticks < last_tick:
		Navigator.open_menu(manifest.id)
		await self.browse()
		Navigator.next_options = self.roll_options(manifest)
		Navigator.play(manifest.id)
		await self.frames(2)
		await self.let_effects_decode(current_scene)
		await self.play(current_scene, last_tick)
		devices.release_all()

## A game decodes one effect a frame and keeps it, and a visit has too few frames for all of them.
func let_effects_decode(game: Node) -> void:
	game.set_physics_process(false)
	for pool: Node in game.find_children("*", "VoicePool", true, false):
		while pool.is_processing():
			await self.frames()

func roll_options(manifest: ModeManifest) -> LaunchOptions:
	var options: LaunchOptions = LaunchOptions.new()
	options.has_seed = true
	options.setup.run_seed = dice.roll(1, Routes.MAX_SEED)
	options.setup.difficulty = Routes.DIFFICULTIES[self.pick(Routes.DIFFICULTIES.size())]
	options.setup.variant = manifest.variants[self.pick(manifest.variants.size())]
	options.setup.players = manifest.player_counts[self.pick(manifest.player_counts.size())]
	var starts: Array[String] = manifest.all_starts()
	var start: int = self.pick(starts.size() + 1)
	options.setup.start = starts[start] if start < starts.size() else ""
	return options

func play(game: Node, last_tick: int) -> void:
	var game_id: int = game.get_instance_id()
	var retry_tick: int = dice.roll(played_ticks + 1, last_tick)
	while played_ticks < last_tick and self.is_on_screen(game_id):
		for _tick: int in range(TICKS_PER_FRAME):
			if dice.chance(0.15):
				hands.hold(self.roll_frame())
			game.call("step")
			played_ticks += 1
			if played_ticks == retry_tick:
				self.retry(game)
		await self.frames()
		if self.is_on_screen(game_id) and (paused or dice.chance(PAUSE_ODDS)):
			await self.pause(game)
	hands.hold(0)

## Leans to the right, where the games go on.
func roll_frame() -> int:
	var frame: int = dice.roll(0, 2 * Buttons.SPECIAL - 1) & dice.roll(0, 2 * Buttons.SPECIAL - 1)
	return (frame & ~Buttons.LEFT) | Buttons.RIGHT if dice.chance(0.5) else frame

func retry(game: Node) -> void:
	# The brawler's button works only after a defeat, so its rule is called.
	if game.has_method("retry"):
		(game.get("world") as RefCounted).call("retry")
	else:
		game.call("restart")
	retries += 1

func pause(game: Node) -> void:
	var menu: PauseMenu = game.get_node("%PauseMenu")
	hands.hold(0)
	if not menu.visible and menu.can_open:
		hands.flick(Key.KEY_ESCAPE)
	if not menu.visible:
		return
	pauses += 1
	if pauses % 3 == 1:
		menu.open_settings()
		await self.browse()
		hands.flick(Key.KEY_ESCAPE)
		self.check(Overlay.current == null, "Escape closes the settings")
	await self.browse()
	hands.flick(Key.KEY_ESCAPE)
	self.check(not paused, "Escape resumes")

func browse() -> void:
	await self.frames(2)
	for _press: int in range(8):
		hands.flick(MENU_KEYS[self.pick(MENU_KEYS.size())])
	await self.frames()

func count_in_hub() -> Dictionary:
	Navigator.open_hub()
	await self.frames(3)
	# Each new kind of run rightly adds a record. The next save reads them all back from the disk.
	self.store().progress = Progress.new()
	# A debug engine keeps the last frame's made-up input events, of which a visit may leave hundreds, until the next.
	hands.flick(Key.KEY_F9)
	# The mixer lets go of stopped sounds on its own thread.
	OS.delay_msec(Navigator.MIXER_RELEASE_MS)
	await self.frames(3)
	return {
		"nodes": int(Performance.get_monitor(Performance.OBJECT_NODE_COUNT)),
		"objects": int(Performance.get_monitor(Performance.OBJECT_COUNT)),
		"kilobytes": OS.get_static_memory_usage() >> 10,
	}

func is_on_screen(scene_id: int) -> bool:
	return current_scene != null and current_scene.get_instance_id() == scene_id

func pick(count: int) -> int:
	return dice.roll(0, count - 1)
