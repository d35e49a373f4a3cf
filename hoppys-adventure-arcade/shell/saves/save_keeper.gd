# Generated from ts-src/shell/saves/save_keeper.ts. Edit that file, not this one. [709108e0]

## Outlives every scene: opens the saves, puts the settings into effect, stores them, and shows the notices.
extends Node
class_name SaveKeeper

const USUAL_FOLDER: String = "user://saves"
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
	self.folder = SaveFolder.new(folder_path)
	self.process_mode = Node.PROCESS_MODE_ALWAYS
	self.add_child(self.board)

func _enter_tree() -> void:
	Saves.folder = self.folder
	Saves.settings = self.folder.settings
	self.stored_revision = self.folder.settings.revision
	self.apply_settings()

func _exit_tree() -> void:
	self.store_settings()
	Saves.folder = null
	Saves.settings = Settings.new()
	self.effects.apply(Saves.settings)

func _notification(what: int) -> void:
	# A phone may end a game in the background without another word.
	if what == Node.NOTIFICATION_APPLICATION_PAUSED or what == Node.NOTIFICATION_APPLICATION_FOCUS_OUT:
		self.store_settings()

func _process(_delta: float) -> void:
	if self.folder.settings.revision != self.applied_revision:
		self.apply_settings()
		self.store_at_ms = Time.get_ticks_msec() + SaveKeeper.REST_MS
	if self.store_at_ms > 0 and Time.get_ticks_msec() >= self.store_at_ms:
		self.store_settings()
	if not self.board.visible and not self.folder.notices.is_empty():
		self.board.post(self.folder.notices.pop_front())

## On show, or waiting its turn.
func has_notice() -> bool:
	return self.board.visible or not self.folder.notices.is_empty()

func apply_settings() -> void:
	self.applied_revision = self.folder.settings.revision
	self.effects.apply(self.folder.settings)

func store_settings() -> void:
	self.store_at_ms = 0
	var revision: int = self.folder.settings.revision
	if revision != self.stored_revision and self.folder.store_settings():
		self.stored_revision = revision
