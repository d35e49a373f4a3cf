# Generated from ts-src/tests/candy_survival/support/screen_reporter.ts. Edit that file, not this one. [83b4aef8]

## Runs the arcade as its main scene does, and prints each change in what a player would see, as `what: words`.
extends SceneTree

const HEADLESS_FPS: int = 60

var timeout_scale: int = maxi(OS.get_environment("HOPPY_LAN_TIMEOUT_SCALE").to_int(), 1)
var seen: Dictionary = {}

func _initialize() -> void:
	Engine.max_fps = HEADLESS_FPS
	self.change_scene_to_file(ProjectSettings.get_setting("application/run/main_scene"))
	process_frame.connect(report_screen)

func report_screen() -> void:
	if CandyParty.current != null:
		CandyParty.current.peer.timeout_scale = timeout_scale
	var scene: Node = current_scene
	if scene == null:
		return
	self.report("scene", scene.scene_file_path.get_file())
	for child: Node in root.get_children():
		if child is SaveKeeper:
			self.read_board((child as SaveKeeper).board)
	if scene is CandyLobby:
		self.report("page", "room" if (scene as CandyLobby).room_page.visible else "door")
	if not scene is CandyLanGame:
		return
	self.read_board((scene as CandyLanGame).notices)
	self.report("seat", str((scene as CandyLanGame).roster.local_seats[0]))
	self.report("playing", str((scene as CandyLanGame).world.is_playing()))

func read_board(board: NoticeBoard) -> void:
	if board.visible:
		self.report("notice", board.label.text)

func report(what: String, words: String) -> void:
	if what in seen and seen[what] == words:
		return
	seen[what] = words
	print(what + ": " + words)
