# Generated from ts-src/tests/mode_support/suite.ts. Edit that file, not this one. [efd42ccc]

## The base of a game's suites. The scene and the rules are found through the manifest of `route()`.
@abstract
extends TestSuite
class_name ModeSuite

## Keeps the scene loaded between cases, because loading its art takes longer than any case.
var kept_scene: PackedScene = null

@abstract
func route() -> String

func after_each() -> void:
	self.close_scene()
	InputGlyphs.device = InputGlyphs.KEYBOARD
	Navigator.next_options = LaunchOptions.new()

func manifest() -> ModeManifest:
	return Manifests.load_routes().named(self.route())

## A set-up with the game's first variant and its fewest players.
func setup_for(run_seed: int, start: String) -> RunSetup:
	var manifest: ModeManifest = self.manifest()
	var setup: RunSetup = RunSetup.new()
	setup.mode = manifest.id
	setup.variant = manifest.variants[0]
	setup.players = manifest.player_counts[0]
	# Where levels are files, the cases play the shipped ones, so that a maker's own do not affect them.
	setup.levels = manifest.levels.numbered
	setup.run_seed = run_seed
	setup.start = start
	return setup

## The rules alone, with no scene.
func rules(run_seed: int = 1, start: String = "") -> ModeRun:
	var setup: RunSetup = self.setup_for(run_seed, start)
	return ModeRun.new(setup, Manifests.start_rules(self.manifest(), setup))

## The game's scene, in place of whatever was on the screen. The case steps its ticks.
func scene(run_seed: int = 1, start: String = "") -> ModeRun:
	self.close_scene()
	var setup: RunSetup = self.setup_for(run_seed, start)
	Navigator.next_options = LaunchOptions.new()
	Navigator.next_options.has_seed = true
	Navigator.next_options.setup = setup
	var path: String = self.manifest().scene_path
	kept_scene = load(path)
	var game: GameScene = self.open_scene(path)
	game.set_physics_process(false)
	var run: ModeRun = ModeRun.new(setup, game.simulation)
	run.game = game
	run.hands = BrawlTestHands.new(devices)
	if game.session.devices.is_pointing:
		run.pointer = TestPointer.new(devices, game.picture_size())
	return run

## A bot for player 1's seat.
func bot_for(run: ModeRun, bot_name: String = "expert") -> Bot:
	var path: String = "res://modes/" + self.manifest().rules_path.get_slice("/", 3) + "/bot/bots.gd"
	return (load(path) as GDScript).call("make", run.simulation, bot_name, 0, run.setup.run_seed)

func close_scene() -> void:
	devices.release_all()
	if current_scene != null:
		current_scene.free()
