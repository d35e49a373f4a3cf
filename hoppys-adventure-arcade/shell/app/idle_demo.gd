# Generated from ts-src/shell/app/idle_demo.ts. Edit that file, not this one. [66330b6a]

## Outlives every scene. When the hub is left idle, a bot plays each game in turn under this layer's sign.
extends CanvasLayer
class_name IdleDemo

const SCENE_PATH: String = "res://scenes/shell/idle_demo.tscn"
const IDLE_SECONDS: float = 30.0
const DEMO_SECONDS: float = 40.0
## Smaller mouse movements count as accidental.
const DELIBERATE_MOTION_PX: float = 3.0

## The demo waits until its notices have been shown.
var keeper: SaveKeeper = null

@onready
var game_title: Label = self.get_node("%GameTitle")
var seconds: float = 0.0
var demos_shown: int = 0
var has_focus: bool = true
var is_returning: bool = false
## Game arguments may be waiting for the player's first run.
var kept_options: LaunchOptions = LaunchOptions.new()
var kept_route: String = ""

func _ready() -> void:
	self.get_tree().scene_changed.connect(on_scene_changed)

func _notification(what: int) -> void:
	if what == Node.NOTIFICATION_APPLICATION_FOCUS_IN:
		has_focus = true
	if what == Node.NOTIFICATION_APPLICATION_FOCUS_OUT:
		has_focus = false
	if what == Node.NOTIFICATION_APPLICATION_FOCUS_OUT or what == Node.NOTIFICATION_WM_GO_BACK_REQUEST:
		self.interrupt()

func _input(event: InputEvent) -> void:
	if visible:
		self.get_viewport().set_input_as_handled()
	if IdleDemo.is_deliberate(event):
		self.interrupt()

func _process(delta: float) -> void:
	self.pass_time(delta)

func pass_time(seconds: float) -> void:
	self.seconds = self.seconds + seconds if visible or self.is_hub_idle() else 0.0
	if visible and self.seconds >= IdleDemo.DEMO_SECONDS:
		self.interrupt()
	elif not visible and self.seconds >= IdleDemo.IDLE_SECONDS:
		self.start()

static func is_deliberate(event: InputEvent) -> bool:
	if event is InputEventMouseMotion:
		return (event as InputEventMouseMotion).relative.length() > IdleDemo.DELIBERATE_MOTION_PX
	return InputGlyphs.is_deliberate_pad_input(event) if event is InputEventJoypadMotion else event.is_pressed()

func is_hub_idle() -> bool:
	if keeper != null and keeper.has_notice():
		return false
	return has_focus and Overlay.current == null and self.get_tree().current_scene is Hub

func start() -> void:
	seconds = 0.0
	var routes: Routes = Manifests.load_routes()
	# The demo starts no download, so it plays only the games that have arrived.
	var games: Array[ModeManifest] = []
	for manifest: ModeManifest in routes.manifests:
		if manifest.is_playable() and GamePacks.missing_for(manifest.scene_path).is_empty():
			games.append(manifest)
	if games.is_empty():
		return
	var game: ModeManifest = games[demos_shown % games.size()]
	demos_shown += 1
	var options: LaunchOptions = LaunchOptions.new()
	options.bot_name = Bot.NAMES[0]
	options.setup.run_seed = demos_shown
	# The first start skips any story pages.
	if not game.starts.is_empty():
		options.setup.start = game.starts[0]
	game.fit(options.setup)
	kept_options = Navigator.next_options
	kept_route = Navigator.last_route
	Navigator.next_options = options
	Navigator.play(game.id)
	game_title.text = game.title
	visible = true

func interrupt() -> void:
	seconds = 0.0
	if not visible or is_returning:
		return
	is_returning = true
	self.return_to_hub()

## The game's scene takes its options when it opens, so it must have opened before they are put back.
func return_to_hub() -> void:
	var tree: SceneTree = self.get_tree()
	if tree.current_scene == null or tree.current_scene is Hub:
		await tree.scene_changed
	Navigator.next_options = kept_options
	Navigator.last_route = kept_route
	Navigator.open_hub()
	await tree.scene_changed
	visible = false
	is_returning = false

## The last node hears input first, and none may reach the demo's pause menu.
func on_scene_changed() -> void:
	(self.get_parent() as Node).move_child(self, -1)
