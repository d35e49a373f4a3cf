# Generated from ts-src/shell/hub/mode_menu.ts. Edit that file, not this one. [9f479246]

## The menu behind a cabinet. It offers each game whose manifest names its scene, and what that manifest lists.
extends MenuScreen
class_name ModeMenu

@export
var records_scene: PackedScene = null
## What each difficulty means in these games, in the order of `Routes.DIFFICULTIES`.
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
var games: Array[ModeManifest] = []
var game_index: int = 0
## The districts that Continue offers, counted from 1.
var unlocked: Array[int] = []
var memory: MenuMemory = null

func _ready() -> void:
	var titles: Array[String] = []
	for manifest: ModeManifest in Manifests.load_routes().manifests:
		if not manifest.is_playable() or manifest.menu_path != scene_file_path:
			continue
		games.append(manifest)
		titles.append(manifest.title)
	if games.is_empty():
		push_error("No playable game's manifest has " + scene_file_path + " as its hub.menu.")
		return
	var memory: MenuMemory = MenuMemory.new(games[0].cabinet)
	for index: int in range(games.size()):
		if games[index].id == self.setup().mode:
			game_index = index
	game_choice.offer(titles, game_index)
	self.get_viewport().gui_focus_changed.connect(show_note)
	self.choose_game(game_index)
	memory.begin()
	self.add_child(memory)
	self.memory = memory
	play_button.grab_focus()

func play() -> void:
	Navigator.play(self.game().id)

func play_district(index: int) -> void:
	Navigator.play_from(self.game().id, unlocked[index])

func open_records() -> void:
	if records_scene == null:
		return
	var screen: RecordsScreen = records_scene.instantiate()
	screen.manifest = self.game()
	screen.open_over(self)

func go_back() -> void:
	MenuSounds.ask_for("back")
	if memory != null:
		memory.leave()
	Navigator.open_hub()

func choose_game(index: int) -> void:
	game_index = index
	var game: ModeManifest = self.game()
	self.setup().mode = game.id
	if not game.variants.has(self.setup().variant):
		self.change_variant(game.variants[0])
	game.fit(self.setup())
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
	self.setup().difficulty = Routes.DIFFICULTIES[index]
	self.show_note(difficulty_choice)

func choose_variant(index: int) -> void:
	self.change_variant(self.game().variants[index])
	self.show_choices()

func choose_players(index: int) -> void:
	var players: int = self.game().player_counts[index]
	self.setup().players = players
	self.show_note(players_choice)

func game() -> ModeManifest:
	return games[game_index]

func setup() -> RunSetup:
	return Navigator.next_options.setup

## An arena is no place for another variant to start.
func change_variant(variant: String) -> void:
	var setup: RunSetup = self.setup()
	if variant != setup.variant:
		setup.start = ""
	setup.variant = variant

func show_choices() -> void:
	var game: ModeManifest = self.game()
	var setup: RunSetup = self.setup()
	var is_campaign: bool = setup.variant == RunSetup.CAMPAIGN
	var title: String = game.title if is_campaign else Variants.card(setup.variant).title
	play_button.text = self.tr("Play {0}").format([self.tr(title)])
	unlocked.clear()
	if is_campaign:
		unlocked = Saves.progress().unlocked_districts(game)
	var districts: Array[String] = Array(unlocked.map(func(district: int) -> String: return self.tr("District {0}").format([district])), TYPE_STRING, &"", null)
	district_choice.offer(districts, districts.size() - 1)
	var arenas: Array[String] = game.districts.slice(0, game.districts.size() if Variants.card(setup.variant).has_arena else 0)
	arena_choice.offer(arenas, maxi(0, setup.start.get_slice("-", 0).to_int() - 1))
	difficulty_choice.show_choice(Routes.DIFFICULTIES.find(setup.difficulty))
	var variants: Array[String] = Array(game.variants.map(func(variant: String) -> String: return Variants.card(variant).title), TYPE_STRING, &"", null)
	variant_choice.offer(variants, game.variants.find(setup.variant))
	var counts: Array[String] = Array(game.player_counts.map(func(count: int) -> String: return str(count)), TYPE_STRING, &"", null)
	players_choice.offer(counts, game.player_counts.find(setup.players))
	MenuList.enable(records_button, setup.is_recorded())
	self.show_note(self.get_viewport().gui_get_focus_owner())

func show_note(focus: Control) -> void:
	var setup: RunSetup = self.setup()
	var game: ModeManifest = self.game()
	if focus == difficulty_choice:
		note.text = difficulty_notes[Routes.DIFFICULTIES.find(setup.difficulty)]
	elif focus == players_choice:
		var can_join: bool = game.allows_drop_in and setup.players < game.most_players()
		note.text = "A friend can also join during play." if can_join else "Use controllers, or share the keyboard."
	elif focus == district_choice:
		note.text = game.districts[unlocked[district_choice.index] - 1]
	else:
		var is_about_variant: bool = focus == variant_choice or setup.variant != RunSetup.CAMPAIGN
		note.text = Variants.card(setup.variant).note if is_about_variant and focus != game_choice else game.tagline
