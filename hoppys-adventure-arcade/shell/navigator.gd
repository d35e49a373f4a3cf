# Generated from ts-src/shell/navigator.ts. Edit that file, not this one. [bd21ae0b]

## Moves between the hub, the mode menus and the games, and carries a run's options to its scene.
@tool
extends RefCounted
class_name Navigator

const HUB_PATH: String = "res://scenes/shell/hub.tscn"
const DOWNLOAD_PATH: String = "res://scenes/shell/download_screen.tscn"
## Recent Android versions report one press of Back twice. A slow frame delays the second, so both limits must pass.
const BACK_ECHO_MS: int = 200
const BACK_ECHO_FRAMES: int = 6
## The mixer releases a stopped sound on its own thread; quitting sooner reports the sound as leaked.
const MIXER_RELEASE_MS: int = 200

## For the next run: from the command line or a menu.
static var next_options: LaunchOptions = LaunchOptions.new()
## The route that was opened last, whose cabinet the hub returns to.
static var last_route: String = ""
## The one local address that LAN play may use, for as long as the arcade runs; empty for all.
static var bind_ip: String = ""
## The scene that was asked for last. The download screen opens it when its packs are there.
static var awaited_scene: String = ""
static var next_back_ms: int = 0
static var next_back_frame: int = 0
static var is_quitting: bool = false

static func open_hub() -> void:
	Navigator.change_scene(Navigator.HUB_PATH)

## The route's mode menu, or the hub when it has none.
static func open_menu(route: String) -> void:
	var manifest: ModeManifest = Manifests.load_routes().named(route)
	Navigator.last_route = route
	Navigator.change_scene(Navigator.HUB_PATH if manifest == null or manifest.menu_path == "" else manifest.menu_path)

## Leaves a run for its game's menu, which opens on the same choices.
static func return_from(setup: RunSetup) -> void:
	var routes: Routes = Manifests.load_routes()
	var manifest: ModeManifest = routes.named(setup.mode)
	Navigator.next_options.setup.difficulty = setup.difficulty
	if manifest != null and manifest.menu_path != "":
		Navigator.next_options.has_choices = true
		Navigator.next_options.setup.variant = setup.variant
		Navigator.next_options.setup.players = setup.players
		if setup.variant != RunSetup.CAMPAIGN:
			Navigator.next_options.setup.start = setup.start
	Navigator.open_menu(setup.mode)

static func play(route: String) -> void:
	var manifest: ModeManifest = Manifests.load_routes().named(route)
	if manifest == null or not manifest.is_playable():
		push_error("There is no playable route \"" + route + "\".")
	else:
		Navigator.change_scene(manifest.scene_path)

static func open_lobby(route: String) -> void:
	var manifest: ModeManifest = Manifests.load_routes().named(route)
	if manifest == null or manifest.lobby_path == "":
		push_error("The route \"" + route + "\" has no lobby.")
	else:
		Navigator.change_scene(manifest.lobby_path)

## Starts a stage, counted from 1.
static func play_from(route: String, stage: int) -> void:
	Navigator.next_options.setup.start = str(stage)
	Navigator.play(route)

## Plays a replay, and then returns to its game's menu.
static func watch(replay: Replay) -> void:
	Navigator.next_options.menu_setup = Navigator.next_options.setup
	Navigator.next_options.setup.mode = replay.setup.mode
	Navigator.next_options.setup = replay.setup
	Navigator.next_options.replay = replay
	Navigator.next_options.leaves_at_end = true
	Navigator.play(replay.setup.mode)

## A game's scene calls this once, to learn what to play. Run straight from the editor, it gets the defaults.
## Only the difficulty outlasts a run, so a second run never overwrites the files of the first.
static func take_options(route: String) -> LaunchOptions:
	var options: LaunchOptions = Navigator.next_options
	options.setup.mode = route
	if not options.has_seed and not options.is_hands_free():
		options.setup.run_seed = randi_range(1, Routes.MAX_SEED)
	if not options.is_hands_free():
		var kind: RunKind = RunKinds.next(route, options.setup)
		options.setup.extra_hearts = kind.extra_hearts
		options.setup.game_speed = kind.game_speed
	Navigator.last_route = route
	Navigator.next_options = LaunchOptions.new()
	Navigator.next_options.setup.difficulty = options.setup.difficulty
	return options

## Whether a notification is a new press of Android's Back. Only the screen on top asks.
static func is_back_press(what: int) -> bool:
	if what != Node.NOTIFICATION_WM_GO_BACK_REQUEST:
		return false
	if Time.get_ticks_msec() < Navigator.next_back_ms:
		return false
	if Engine.get_process_frames() < Navigator.next_back_frame:
		return false
	Navigator.next_back_frame = Engine.get_process_frames() + Navigator.BACK_ECHO_FRAMES
	Navigator.next_back_ms = Time.get_ticks_msec() + Navigator.BACK_ECHO_MS
	return true

## Frees every scene first, which closes a run's files and silences its sound.
static func quit(exit_code: int) -> void:
	if Navigator.is_quitting:
		return
	Navigator.is_quitting = true
	var tree: SceneTree = Navigator.tree()
	for child: Node in tree.root.get_children():
		child.queue_free()
	for _frame: int in range(2):
		await tree.process_frame
	OS.delay_msec(Navigator.MIXER_RELEASE_MS)
	for _frame: int in range(2):
		await tree.process_frame
	Platform.current.end_process(exit_code)
	Navigator.is_quitting = false

## A tap is two events, and the engine logs an error if the button has left the tree by the second.
static func change_scene(path: String) -> void:
	Navigator.swap_scene.call_deferred(path)

static func swap_scene(path: String) -> void:
	var tree: SceneTree = Navigator.tree()
	tree.paused = false
	Navigator.awaited_scene = path
	var is_here: bool = GamePacks.missing_for(path).is_empty()
	if tree.change_scene_to_file(path if is_here else Navigator.DOWNLOAD_PATH) == Error.OK:
		return
	printerr("Cannot open " + path + ". Run \"npm run build\", then start again.")
	Navigator.quit(1)

static func tree() -> SceneTree:
	return Engine.get_main_loop()
