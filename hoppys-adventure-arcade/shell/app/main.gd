# Generated from ts-src/shell/app/main.ts. Edit that file, not this one. [3635ca8d]

## Adds the nodes that outlive every scene, then opens the hub or a game.
extends Node
class_name ArcadeMain

func _ready() -> void:
	if OS.has_feature("web"):
		Platform.current = BrowserPlatform.new()
	# The tree cannot change scene while it is still adding this one.
	launch.call_deferred()

func launch() -> void:
	self.open(LaunchOptions.new())

func open(options: LaunchOptions) -> void:
	var tree: SceneTree = self.get_tree()
	TitleFont.use_prerendered()
	var keeper: SaveKeeper = SaveKeeper.new(SaveKeeper.DEFAULT_FOLDER)
	tree.root.add_child(keeper)
	if self.is_on_screen():
		self.add_screen_keepers(keeper)
	if Platform.current.is_browser():
		tree.root.add_child(TabKeeper.new())
	tree.root.add_child(WindowKeeper.new())
	tree.root.add_child(MenuSounds.new())
	self.add_lifeline()
	MenuMemory.recall_difficulty(options)
	Navigator.next_options = options
	Navigator.bind_ip = options.bind_ip
	if options.setup.mode == "":
		Navigator.open_hub()
	elif options.wants_lan():
		Navigator.open_lobby(options.setup.mode)
	else:
		Navigator.play(options.setup.mode)

func add_lifeline() -> void:
	var port: String = OS.get_environment(Lifeline.PORT_VARIABLE)
	if port != "":
		self.get_tree().root.add_child(Lifeline.new(port.to_int()))

## Whether the game has a window, and is not run by a `--script`.
func is_on_screen() -> bool:
	return DisplayServer.get_name() != "headless" and self.get_tree().get_script() == null

func add_screen_keepers(keeper: SaveKeeper) -> void:
	var tree: SceneTree = self.get_tree()
	# A movie's frame rate is the one that was asked for.
	if not OS.has_feature("movie"):
		tree.root.add_child(FrameRateWatch.new())
	var demo: IdleDemo = (load(IdleDemo.SCENE_PATH) as PackedScene).instantiate()
	demo.keeper = keeper
	tree.root.add_child(demo)
