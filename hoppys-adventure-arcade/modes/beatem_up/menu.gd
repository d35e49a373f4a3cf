# Generated from ts-src/modes/beatem_up/menu.ts. Edit that file, not this one. [d0db9274]

## The menu behind the Beat'em Up cabinet. It offers each campaign, and what that campaign's manifest lists.
extends GameMenu
class_name BrawlMenu

## In the order of `Routes.DIFFICULTIES`.
@export
var difficulty_notes: Array[String] = []

@onready
var poster: TextureRect = self.get_node("%Poster")
@onready
var logo: Sprite2D = self.get_node("%Logo")
@onready
var music: MusicPlayer = self.get_node("%Music")
@onready
var note: Label = self.get_node("%Note")
@onready
var game_choice: ChoiceButton = self.get_node("%Game")
@onready
var play_button: Button = self.get_node("%Play")
@onready
var district_choice: ChoiceButton = self.get_node("%Continue")
@onready
var arena_choice: ChoiceButton = self.get_node("%Arena")
@onready
var difficulty_choice: ChoiceButton = self.get_node("%Difficulty")
@onready
var variant_choice: ChoiceButton = self.get_node("%Mode")
@onready
var players_choice: ChoiceButton = self.get_node("%Players")
@onready
var records_button: Button = self.get_node("%Records")
## The districts that Continue offers, counted from 1.
var unlocked: Array[int] = []

func _ready() -> void:
	if manifest == null:
		return
	var index: int = games.find(manifest)
	var titles: Array[String] = Array(games.map(func(game: ModeManifest) -> String: return game.title), TYPE_STRING, &"", null)
	game_choice.offer(titles, index)
	(self.get_node("Controls") as ControlsCard).choose(BeatemUpControls.CONTROLS)
	self.get_viewport().gui_focus_changed.connect(show_note)
	self.choose_game(index)
	play_button.grab_focus()

func play_district(index: int) -> void:
	Navigator.play_from(route, unlocked[index])

func choose_game(index: int) -> void:
	var game: ModeManifest = games[index]
	if not game.variants.has(self.setup().variant):
		self.change_variant(game.variants[0])
	self.select_game(game)
	if game.poster_path != "":
		poster.texture = load(game.poster_path)
	if game.logo_path != "":
		logo.texture = load(game.logo_path)
	if game.music_path != "":
		music.start(music.add_track(game.music_path))
	self.show_choices()

func choose_district(_index: int) -> void:
	self.show_note(district_choice)

func choose_arena(index: int) -> void:
	self.setup().start = str(index + 1)

func choose_difficulty(index: int) -> void:
	super.choose_difficulty(index)
	self.show_note(difficulty_choice)

func choose_variant(index: int) -> void:
	self.change_variant(manifest.variants[index])
	self.show_choices()

func choose_players(index: int) -> void:
	self.setup().players = manifest.player_counts[index]
	self.show_note(players_choice)

## The arena that was chosen for one variant does not carry over to another.
func change_variant(variant: String) -> void:
	var setup: RunSetup = self.setup()
	if variant != setup.variant:
		setup.start = ""
	setup.variant = variant

func show_choices() -> void:
	var game: ModeManifest = manifest
	var setup: RunSetup = self.setup()
	var variant: GameVariant = game.variant(setup.variant)
	var is_campaign: bool = setup.variant == RunSetup.CAMPAIGN
	play_button.text = self.tr("Play {0}").format([self.tr(game.title if is_campaign else variant.title)])
	unlocked = ProgressStore.current_progress().unlocked_stages(game) if is_campaign else ([] as Array[int])
	var districts: Array[String] = Array(unlocked.map(func(district: int) -> String: return self.stage_caption(district)), TYPE_STRING, &"", null)
	district_choice.offer(districts, districts.size() - 1)
	var arena: int = maxi(0, setup.start.get_slice("-", 0).to_int() - 1)
	arena_choice.offer(game.stages if variant.has_arena else ([] as Array[String]), arena)
	difficulty_choice.show_choice(self.difficulty_index())
	var variants: Array[String] = Array(JsArray.map(game.variants, func(id: String) -> String: return game.variant(id).title), TYPE_STRING, &"", null)
	variant_choice.offer(variants, game.variants.find(setup.variant))
	var counts: Array[String] = Array(game.player_counts.map(func(count: int) -> String: return str(count)), TYPE_STRING, &"", null)
	players_choice.offer(counts, game.player_counts.find(setup.players))
	MenuList.enable(records_button, variant.is_recorded)
	self.show_note(self.get_viewport().gui_get_focus_owner())

func show_note(focus: Control) -> void:
	var setup: RunSetup = self.setup()
	var game: ModeManifest = manifest
	if focus == difficulty_choice:
		note.text = difficulty_notes[self.difficulty_index()]
	elif focus == players_choice:
		var can_join: bool = game.allows_drop_in and setup.players < game.most_players()
		note.text = "A friend can also join during play." if can_join else "Use controllers, or share the keyboard."
	elif focus == district_choice:
		note.text = game.stages[unlocked[district_choice.index] - 1]
	else:
		var is_about_variant: bool = focus == variant_choice or setup.variant != RunSetup.CAMPAIGN
		note.text = game.variant(setup.variant).note if is_about_variant and focus != game_choice else game.tagline
