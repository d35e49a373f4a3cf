# Generated from ts-src/shell/hub/records_screen.ts. Edit that file, not this one. [fbb2529f]

## One game's bests in the chosen variant and difficulty, its unlocked districts, and its replays.
extends Overlay
class_name RecordsScreen

@export
var card_scene: PackedScene = null
## Set before it is opened.
var manifest: ModeManifest = null

@onready
var backdrop: TextureRect = self.get_node("Backdrop")
@onready
var page: Control = self.get_node("Centre/Page")
@onready
var subject: Label = self.get_node("%Subject")
@onready
var second_line: Label = self.get_node("%SecondLine")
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
	if manifest != null and card_scene != null:
		self.show_records(manifest, card_scene)
	for node: Node in self.find_children("*", "Button", true, false):
		var button: Button = node
		button.gui_input.connect(func(event: InputEvent) -> void: MenuList.follow_mouse(button, event))
	back_button.grab_focus()

func show_records(manifest: ModeManifest, card_scene: PackedScene) -> void:
	var setup: RunSetup = Navigator.next_options.setup
	var record: GameRecord = Saves.progress().record_of(manifest.id, setup.difficulty, setup.variant)
	if manifest.poster_path != "":
		backdrop.texture = load(manifest.poster_path)
	subject.text = self.tr(manifest.title) + ": " + self.tr(Variants.card(setup.variant).title)
	self.show_best(record)
	if setup.variant == RunSetup.CAMPAIGN:
		self.show_districts(manifest, record, card_scene)
	else:
		page.custom_minimum_size = Vector2(page.custom_minimum_size.x, 0.0)
	self.offer_replay(last_button, SaveFolder.last_run(manifest.id, setup.variant))
	self.offer_replay(best_button, SaveFolder.best_run(manifest.id, setup.difficulty, setup.variant))

## A variant's own figure takes the score's place, and the score goes under it.
func show_best(record: GameRecord) -> void:
	var variant: Dictionary = Variants.card(record.variant)
	var difficulty: String = self.tr(record.difficulty.capitalize())
	var best_score: String = self.tr("Best score: {0}")
	var has_figure: bool = variant.figure != ""
	score_title.text = self.tr(variant.figure_title) + ": " + difficulty if has_figure else best_score.format([difficulty])
	score.text = str(record.figures.amount(variant.figure) if has_figure else record.best_score)
	second_line.visible = has_figure
	second_line.text = best_score.format([record.best_score])

func show_districts(manifest: ModeManifest, record: GameRecord, card_scene: PackedScene) -> void:
	var unlocked: int = Saves.progress().unlocked_district(manifest.id, manifest.districts.size())
	for district: int in range(1, manifest.districts.size() + 1):
		var card: DistrictCard = card_scene.instantiate()
		card.name = "District" + str(district)
		cards.add_child(card)
		card.show_district(manifest.districts[district - 1], record.rank_in(district), district <= unlocked)
		card.pressed.connect(func() -> void: Navigator.play_from(manifest.id, district))

func offer_replay(button: Button, run_name: String) -> void:
	MenuList.enable(button, Saves.folder != null and Saves.folder.has_replay(run_name))
	button.pressed.connect(func() -> void: self.watch(run_name))

func watch(run_name: String) -> void:
	var replay: Replay = null if Saves.folder == null else Saves.folder.load_replay(run_name)
	if replay == null:
		MenuSounds.ask_for("refuse")
	else:
		Navigator.watch(replay)
