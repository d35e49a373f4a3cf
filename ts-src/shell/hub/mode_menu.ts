import { ModeManifest } from '../../core/launch/mode_manifest';
import { Routes } from '../../core/launch/routes';
import { RunSetup } from '../../core/run_setup';
import { MenuSounds } from '../audio/menu_sounds';
import { MusicPlayer } from '../audio/music_player';
import { Manifests } from '../files/manifests';
import { ChoiceButton } from '../menus/choice_button';
import { MenuList } from '../menus/menu_list';
import { MenuMemory } from '../menus/menu_memory';
import { MenuScreen } from '../menus/menu_screen';
import { Navigator } from '../navigator';
import { Saves } from '../saves/saves';
import { RecordsScreen } from './records_screen';
import { Variants } from './variants';

/** The menu behind a cabinet. It offers each game whose manifest names its scene, and what that manifest lists. */
export class ModeMenu extends MenuScreen {
  @exports records_scene: PackedScene | null = null;
  /** What each difficulty means in these games, in the order of `Routes.DIFFICULTIES`. */
  @exports difficulty_notes: string[] = [];

  @onready private poster: TextureRect = this.get_node('%Poster') as TextureRect;
  @onready private logo: Sprite2D = this.get_node('%Logo') as Sprite2D;
  @onready private music: MusicPlayer = this.get_node('%Music') as MusicPlayer;
  @onready private note: Label = this.get_node('%Note') as Label;
  @onready private game_choice: ChoiceButton = this.get_node('%Game') as ChoiceButton;
  @onready private play_button: Button = this.get_node('%Play') as Button;
  @onready private district_choice: ChoiceButton = this.get_node('%Continue') as ChoiceButton;
  @onready private arena_choice: ChoiceButton = this.get_node('%Arena') as ChoiceButton;
  @onready private difficulty_choice: ChoiceButton = this.get_node('%Difficulty') as ChoiceButton;
  @onready private variant_choice: ChoiceButton = this.get_node('%Mode') as ChoiceButton;
  @onready private players_choice: ChoiceButton = this.get_node('%Players') as ChoiceButton;
  @onready private records_button: Button = this.get_node('%Records') as Button;
  private games: ModeManifest[] = [];
  private game_index: int = 0;
  /** The districts that Continue offers, counted from 1. */
  private unlocked: int[] = [];
  private memory: MenuMemory | null = null;

  _ready(): void {
    const titles: string[] = [];
    for (const manifest of Manifests.load_routes().manifests) {
      if (!manifest.is_playable() || manifest.menu_path !== this.scene_file_path) continue;
      this.games.push(manifest);
      titles.push(manifest.title);
    }
    if (this.games.length === 0) {
      push_error(`No playable game's manifest has ${this.scene_file_path} as its hub.menu.`);
      return;
    }
    const memory = new MenuMemory(this.games[0].cabinet);
    for (const index of range(this.games.length)) {
      if (this.games[index].id === this.setup().mode) this.game_index = index;
    }
    this.game_choice.offer(titles, this.game_index);
    this.get_viewport().gui_focus_changed.connect(this.show_note);
    this.choose_game(this.game_index);
    memory.begin();
    this.add_child(memory);
    this.memory = memory;
    this.play_button.grab_focus();
  }

  play(): void {
    Navigator.play(this.game().id);
  }

  play_district(index: int): void {
    Navigator.play_from(this.game().id, this.unlocked[index]);
  }

  open_records(): void {
    if (this.records_scene === null) return;
    const screen: RecordsScreen = this.records_scene.instantiate() as RecordsScreen;
    screen.manifest = this.game();
    screen.open_over(this);
  }

  go_back(): void {
    MenuSounds.ask_for('back');
    if (this.memory !== null) this.memory.leave();
    Navigator.open_hub();
  }

  choose_game(index: int): void {
    this.game_index = index;
    const game = this.game();
    this.setup().mode = game.id;
    if (!game.variants.includes(this.setup().variant)) this.change_variant(game.variants[0]);
    game.fit(this.setup());
    if (game.poster_path !== '') this.poster.texture = load<Texture2D>(game.poster_path);
    if (game.logo_path !== '') this.logo.texture = load<Texture2D>(game.logo_path);
    if (game.music_path !== '') this.music.start(this.music.add_track(game.music_path));
    this.show_choices();
  }

  choose_district(_index: int): void {
    this.show_note(this.district_choice);
  }

  choose_arena(index: int): void {
    this.setup().start = str(index + 1);
  }

  choose_difficulty(index: int): void {
    this.setup().difficulty = Routes.DIFFICULTIES[index];
    this.show_note(this.difficulty_choice);
  }

  choose_variant(index: int): void {
    this.change_variant(this.game().variants[index]);
    this.show_choices();
  }

  choose_players(index: int): void {
    const players = this.game().player_counts[index];
    this.setup().players = players;
    this.show_note(this.players_choice);
  }

  private game(): ModeManifest {
    return this.games[this.game_index];
  }

  private setup(): RunSetup {
    return Navigator.next_options.setup;
  }

  /** An arena is no place for another variant to start. */
  private change_variant(variant: string): void {
    const setup = this.setup();
    if (variant !== setup.variant) setup.start = '';
    setup.variant = variant;
  }

  private show_choices(): void {
    const game = this.game();
    const setup = this.setup();
    const is_campaign = setup.variant === RunSetup.CAMPAIGN;
    const title: string = is_campaign ? game.title : Variants.card(setup.variant).title;
    this.play_button.text = this.tr('Play {0}').format([this.tr(title)]);
    this.unlocked.length = 0;
    if (is_campaign) this.unlocked = Saves.progress().unlocked_districts(game);
    const districts = this.unlocked.map((district: int): string => this.tr('District {0}').format([district]));
    this.district_choice.offer(districts, districts.length - 1);
    const arenas = game.districts.slice(0, Variants.card(setup.variant).has_arena ? game.districts.length : 0);
    this.arena_choice.offer(arenas, Math.max(0, setup.start.get_slice('-', 0).to_int() - 1));
    this.difficulty_choice.show_choice(Routes.DIFFICULTIES.indexOf(setup.difficulty));
    const variants = game.variants.map((variant: string): string => Variants.card(variant).title);
    this.variant_choice.offer(variants, game.variants.indexOf(setup.variant));
    const counts = game.player_counts.map((count: int): string => str(count));
    this.players_choice.offer(counts, game.player_counts.indexOf(setup.players));
    MenuList.enable(this.records_button, setup.is_recorded());
    this.show_note(this.get_viewport().gui_get_focus_owner());
  }

  private show_note(focus: Control | null): void {
    const setup = this.setup();
    const game = this.game();
    if (focus === this.difficulty_choice) {
      this.note.text = this.difficulty_notes[Routes.DIFFICULTIES.indexOf(setup.difficulty)];
    } else if (focus === this.players_choice) {
      const can_join = game.allows_drop_in && setup.players < game.most_players();
      this.note.text = can_join ? 'A friend can also join during play.' : 'Use controllers, or share the keyboard.';
    } else if (focus === this.district_choice) {
      this.note.text = game.districts[this.unlocked[this.district_choice.index] - 1];
    } else {
      const is_about_variant = focus === this.variant_choice || setup.variant !== RunSetup.CAMPAIGN;
      this.note.text =
        is_about_variant && focus !== this.game_choice ? Variants.card(setup.variant).note : game.tagline;
    }
  }
}
