# Generated from ts-src/shell/app/save_keeper.ts. Edit that file, not this one. [11a5d3e5]

## Outlives every scene: opens the saves, puts the settings into effect, stores them, and shows the notices.
extends Node
class_name SaveKeeper

const DEFAULT_FOLDER: String = "user://saves"
const NOTICE_BOARD_PATH: String = "res://scenes/shell/widgets/notice_board.tscn"
## A slider that is being dragged is stored once, when it has come to rest.
const REST_MS: int = 400

var folder: SaveFolder
var board: NoticeBoard = (load(SaveKeeper.NOTICE_BOARD_PATH) as PackedScene).instantiate()
var effects: SettingsEffects = SettingsEffects.new()
var applied_revision: int = 0
var stored_revision: int = 0
## When to store the settings, or 0.
var store_at_ms: int = 0

func _init(folder_path: String) -> void:
	folder = SaveFolder.new(folder_path)
	process_mode = Node.PROCESS_MODE_ALWAYS
	self.add_child(board)
	self.add_child(ProgressOpener.new(folder))

func _enter_tree() -> void:
	Saves.folder = folder
	folder.is_polled = true
	Saves.settings = folder.settings
	stored_revision = folder.settings.revision
	self.apply_settings()

func _exit_tree() -> void:
	self.store_settings()
	folder.is_polled = false
	folder.closing.emit()
	Saves.folder = null
	Saves.settings = Settings.new()
	effects.apply(Saves.settings)

func _notification(what: int) -> void:
	# A phone may end a game in the background without further notice.
	if what == Node.NOTIFICATION_APPLICATION_PAUSED or what == Node.NOTIFICATION_APPLICATION_FOCUS_OUT:
		self.store_settings()

func _process(_delta: float) -> void:
	folder.polled.emit()
	if folder.settings.revision != applied_revision:
		self.apply_settings()
		store_at_ms = Time.get_ticks_msec() + SaveKeeper.REST_MS
	if store_at_ms > 0 and Time.get_ticks_msec() >= store_at_ms:
		self.store_settings()
	if not board.visible and not folder.notices.is_empty():
		board.post(folder.notices.pop_front())

## Whether a notice is showing or queued.
func has_notice() -> bool:
	return board.visible or not folder.notices.is_empty()

func apply_settings() -> void:
	applied_revision = folder.settings.revision
	effects.apply(folder.settings)

func store_settings() -> void:
	store_at_ms = 0
	var revision: int = folder.settings.revision
	if revision != stored_revision and folder.store_settings():
		stored_revision = revision
