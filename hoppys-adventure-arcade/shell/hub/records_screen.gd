# Generated from ts-src/shell/hub/records_screen.ts. Edit that file, not this one. [9cf9f20d]

## One game's best score and ranks at the chosen difficulty, its unlocked districts, and its replays.
extends Overlay
class_name RecordsScreen

@export
var card_scene: PackedScene = null
## Set before it is opened.
var manifest: ModeManifest = null

@onready
var cards: Control = self.get_node("%Cards")
@onready
var score_title: Label = self.get_node("%ScoreTitle")
@onready
var score: Label = self.get_node("%Score")
@onready
var last_button: Button = self.get_node("%WatchLast")
@onready
var best_button: Button = self.get_node("%WatchBest")
@onready
var back_button: Button = self.get_node("%Back")

func _ready() -> void:
	if self.manifest != null and self.card_scene != null:
		self.show_records(self.manifest, self.card_scene)
	for node: Node in self.find_children("*", "Button", true, false):
		var button: Button = node
		button.gui_input.connect(func(event: InputEvent) -> void: MenuList.follow_mouse(button, event))
	self.back_button.grab_focus()

func show_records(manifest: ModeManifest, card_scene: PackedScene) -> void:
	var difficulty: String = Navigator.next_options.setup.difficulty
	var progress: Progress = Saves.progress()
	var record: GameRecord = progress.record_of(manifest.id, difficulty)
	self.score_title.text = self.tr("Best score: {0}").format([self.tr(difficulty.capitalize())])
	self.score.text = str(record.best_score)
	var unlocked: int = progress.unlocked_district(manifest.id, manifest.districts.size())
	for district: int in range(1, manifest.districts.size() + 1):
		var card: DistrictCard = card_scene.instantiate()
		card.name = "District" + str(district)
		self.cards.add_child(card)
		card.show_district(manifest.districts[district - 1], record.rank_in(district), district <= unlocked)
		card.pressed.connect(func() -> void: Navigator.play_from(manifest.id, district))
	self.offer_replay(self.last_button, SaveFolder.last_run(manifest.id))
	self.offer_replay(self.best_button, SaveFolder.best_run(manifest.id, difficulty))

func offer_replay(button: Button, run_name: String) -> void:
	MenuList.enable(button, Saves.folder != null and Saves.folder.has_replay(run_name))
	button.pressed.connect(func() -> void: self.watch(run_name))

func watch(run_name: String) -> void:
	var replay: Replay = null if Saves.folder == null else Saves.folder.load_replay(run_name)
	if replay == null:
		MenuSounds.ask_for("refuse")
	else:
		Navigator.watch(replay)
