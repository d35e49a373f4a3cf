# Generated from ts-src/tests/shell/support/session_suite.ts. Edit that file, not this one. [cbe834b3]

## A session and a pause menu round a `FrameLog`, as a mode's scene would hold them.
extends TestSuite
class_name SessionSuite

var game: FrameLog = FrameLog.new()
var stage: Node = null

func after_each() -> void:
	InputGlyphs.seen_labels.clear()
	InputGlyphs.device = InputGlyphs.KEYBOARD

func start(given_options: LaunchOptions = null) -> void:
	var options: LaunchOptions = given_options if given_options != null else LaunchOptions.new()
	var stage: Node = Node.new()
	var session: PlaySession = PlaySession.new()
	var menu: PauseMenu = (load("res://scenes/shell/pause_menu.tscn") as PackedScene).instantiate()
	menu.session = session
	stage.add_child(session)
	stage.add_child(menu)
	root.add_child(stage)
	self.stage = stage
	game = FrameLog.new()
	var no_bots: Array[Bot] = []
	options.setup.mode = "code_city_brawl"
	session.begin(options, game, no_bots)

## As when the player leaves for the menu.
func stop() -> void:
	stage.free()

func session() -> PlaySession:
	return stage.get_child(0)

func pause_menu() -> PauseMenu:
	return stage.get_child(1)

## Steps the session, and gives the frames that reached the game.
func play(count: int) -> Array[int]:
	var first: int = game.tick
	for _tick: int in range(count):
		self.session().step()
	return JsArray.slice(game.frames, first)

## Down and up again with no tick between.
func flick(code: int) -> void:
	devices.key(code, true)
	devices.key(code, false)

func lose_focus() -> void:
	root.propagate_notification(Node.NOTIFICATION_APPLICATION_FOCUS_OUT)
