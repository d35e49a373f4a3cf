# Generated from ts-src/shell/menus/records_screen.ts. Edit that file, not this one. [8aa9fa27]

## One game's bests in the chosen variant and difficulty for each kind of run, its unlocked stages, and its replays.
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
var kind_choice: ChoiceButton = self.get_node("%Kind")
@onready
var last_button: Button = self.get_node("%WatchLast")
@onready
var best_button: Button = self.get_node("%WatchBest")
@onready
var back_button: Button = self.get_node("%Back")
## A record for each kind of run that has been played, and one for the next run's kind.
var records: Array[GameRecord] = []
var last_run: String = ""
var store: ProgressStore = ProgressStore.current()
var best_run: String = ""

func _ready() -> void:
	if manifest != null and card_scene != null:
		self.show_game(manifest, card_scene)
	last_button.pressed.connect(func() -> void: self.watch(last_run))
	best_button.pressed.connect(func() -> void: self.watch(best_run))
	for node: Node in self.find_children("*", "Button", true, false):
		var button: Button = node
		button.gui_input.connect(func(event: InputEvent) -> void: MenuList.focus_on_hover(button, event))
	back_button.grab_focus()

func choose_kind(index: int) -> void:
	var record: GameRecord = records[index]
	self.show_best(record)
	var ids: Array[String] = manifest.stage_ids()
	for card: Node in cards.get_children():
		self.show_on_card(card, record, ids[card.get_index()])
	best_run = "" if store == null else store.replays.find_best(record)
	MenuList.enable(best_button, best_run != "")

## `stage` counts from 1.
func stage_title(stage: int) -> String:
	return manifest.stages[stage - 1]

func show_on_card(card: StageCard, record: GameRecord, stage_id: String) -> void:
	card.show_rank(record.rank_in(stage_id))

func show_game(manifest: ModeManifest, card_scene: PackedScene) -> void:
	var setup: RunSetup = Navigator.next_options.setup
	if manifest.poster_path != "":
		backdrop.texture = load(manifest.poster_path)
	subject.text = self.tr(manifest.title) + ": " + self.tr(manifest.variant(setup.variant).title)
	if setup.variant == RunSetup.CAMPAIGN:
		self.add_cards(manifest, card_scene)
	else:
		page.custom_minimum_size = Vector2(page.custom_minimum_size.x, 0.0)
	last_run = "" if store == null else store.replays.find_last(manifest.id, setup.variant)
	MenuList.enable(last_button, last_run != "")
	self.offer_kinds(manifest, setup)

## It opens on the next run's kind, unless only other kinds have been played.
func offer_kinds(manifest: ModeManifest, setup: RunSetup) -> void:
	var value: Progress = ProgressStore.current_progress()
	var next: GameRecord = value.record_of(
		manifest.id,
		setup.difficulty,
		setup.variant,
		RunKinds.next(manifest.id, setup),
	)
	var value_2: Progress = ProgressStore.current_progress()
	records = value_2.records_of(manifest.id, setup.difficulty, setup.variant)
	var first: int = maxi(0, records.find(next))
	if not records.has(next):
		records.append(next)
	var captions: Array[String] = Array(JsArray.map(records, func(record: GameRecord) -> String: return RunKinds.caption(record.kind)), TYPE_STRING, &"", null)
	kind_choice.offer(captions, first)
	self.choose_kind(first)

## A variant's own figure takes the score's place, and the score goes under it.
func show_best(record: GameRecord) -> void:
	var variant: GameVariant = manifest.variant(record.variant)
	var difficulty: String = self.tr(record.difficulty.capitalize()) + ", " + RunKinds.caption(record.kind)
	var best_score: String = self.tr("Best score: {0}")
	var has_figure: bool = variant.figure != ""
	score_title.text = self.tr(variant.figure_title) + ": " + difficulty if has_figure else best_score.format([difficulty])
	score.text = str(record.figures.amount(variant.figure) if has_figure else record.best_score)
	second_line.visible = has_figure
	second_line.text = best_score.format([record.best_score])

func add_cards(manifest: ModeManifest, card_scene: PackedScene) -> void:
	var unlocked: Array[int] = ProgressStore.current_progress().unlocked_stages(manifest)
	for stage: int in range(1, manifest.stages.size() + 1):
		var card: StageCard = card_scene.instantiate()
		card.name = "Stage" + str(stage)
		cards.add_child(card)
		card.show_stage(self.stage_title(stage), unlocked.has(stage))
		card.pressed.connect(func() -> void: Navigator.play_from(manifest.id, stage))

func watch(run_name: String) -> void:
	var replay: Replay = null if store == null else store.replays.read(run_name)
	if replay == null:
		MenuSounds.ask_for("refuse")
	else:
		Navigator.watch(replay)
