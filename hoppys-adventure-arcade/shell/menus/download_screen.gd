# Generated from ts-src/shell/menus/download_screen.ts. Edit that file, not this one. [bb7ea760]

## Stands in for a scene until its packs have arrived.
extends MenuScreen
class_name DownloadScreen

const MEGABYTE: float = 1000000.0

@onready
var bar: ProgressBar = self.get_node("%Bar")
@onready
var status: Label = self.get_node("%Status")
@onready
var retry_button: Button = self.get_node("%Retry")
@onready
var cancel_button: Button = self.get_node("%Cancel")
@onready
var title: Label = self.get_node("%Title")
@onready
var download: PackDownload = self.get_node("%Download")
var scene_path: String = Navigator.awaited_scene
var games: Array[ModeManifest] = GamePacks.games_behind(scene_path)

func _ready() -> void:
	if games.is_empty():
		return
	title.text = games[0].title if games.size() == 1 else games[0].cabinet
	download.start(GamePacks.missing_for(scene_path))
	bar.max_value = download.total_bytes
	self.show_download()

func _process(_delta: float) -> void:
	if retry_button.visible:
		return
	bar.value = download.arrived_bytes()
	var sizes: Array[String] = Array([bar.value, bar.max_value].map(func(bytes: float) -> String: return JsNumber.to_fixed(bytes / DownloadScreen.MEGABYTE, 1)), TYPE_STRING, &"", null)
	status.text = self.tr("Downloading: {0} of {1} MB").format(sizes)

func retry() -> void:
	self.show_download()
	download.resume()

func open_scene() -> void:
	Navigator.change_scene(scene_path)

func show_failure(is_gone: bool) -> void:
	MenuSounds.ask_for("refuse")
	status.text = "The site no longer has this download. Reload the page for the newest version." if is_gone else "The download failed. Check your connection."
	retry_button.show()
	retry_button.grab_focus()

## Drops what was chosen for the run, such as a replay to watch.
func go_back() -> void:
	MenuSounds.ask_for("back")
	download.cancel_request()
	var setup: RunSetup = Navigator.next_options.menu_setup if Navigator.next_options.menu_setup != null else Navigator.next_options.setup
	Navigator.next_options = LaunchOptions.new()
	Navigator.next_options.setup.difficulty = setup.difficulty
	Navigator.last_route = games[0].id
	if not GamePacks.missing_for(games[0].menu_path).is_empty():
		Navigator.open_hub()
	else:
		Navigator.open_menu(games[0].id)

func show_download() -> void:
	retry_button.hide()
	cancel_button.grab_focus()
