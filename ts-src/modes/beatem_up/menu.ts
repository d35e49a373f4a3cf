import { RunSetup } from '../../core/run_setup';
import { MusicPlayer } from '../../shell/audio/music_player';
import { ChoiceButton } from '../../shell/menus/choice_button';
import { ControlsCard } from '../../shell/menus/controls_card';
import { GameMenu } from '../../shell/menus/game_menu';
import { MenuList } from '../../shell/menus/menu_list';
import { Navigator } from '../../shell/navigator';
import { ProgressStore } from '../../shell/saves/progress_store';
import { CONTROLS } from './controls';

/** The menu behind the Beat'em Up cabinet. It offers each campaign, and what that campaign's manifest lists. */
export class BrawlMenu extends GameMenu {
  /** In the order of `Routes.DIFFICULTIES`. */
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
  /** The districts that Continue offers, counted from 1. */
  private unlocked: int[] = [];

  _ready(): void {
    if (this.manifest === null) return;
    const index = this.games.indexOf(this.manifest);
    const titles = this.games.map((game) => game.title);
    this.game_choice.offer(titles, index);
    (this.get_node('Controls') as ControlsCard).choose(CONTROLS);
    this.get_viewport().gui_focus_changed.connect(this.show_note);
    this.choose_game(index);
    this.play_button.grab_focus();
  }

  play_district(index: int): void {
    Navigator.play_from(this.route, this.unlocked[index]);
  }

  choose_game(index: int): void {
    const game = this.games[index];
    if (!game.variants.includes(this.setup().variant)) this.change_variant(game.variants[0]);
    this.select_game(game);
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
    super.choose_difficulty(index);
    this.show_note(this.difficulty_choice);
  }

  choose_variant(index: int): void {
    this.change_variant(this.manifest!.variants[index]);
    this.show_choices();
  }

  choose_players(index: int): void {
    this.setup().players = this.manifest!.player_counts[index];
    this.show_note(this.players_choice);
  }

  /** The arena that was chosen for one variant does not carry over to another. */
  private change_variant(variant: string): void {
    const setup = this.setup();
    if (variant !== setup.variant) setup.start = '';
    setup.variant = variant;
  }

  private show_choices(): void {
    const game = this.manifest!;
    const setup = this.setup();
    const variant = game.variant(setup.variant);
    const is_campaign = setup.variant === RunSetup.CAMPAIGN;
    this.play_button.text = this.tr('Play {0}').format([this.tr(is_campaign ? game.title : variant.title)]);
    this.unlocked = is_campaign ? ProgressStore.current_progress().unlocked_stages(game) : [];
    const districts = this.unlocked.map((district) => this.stage_caption(district));
    this.district_choice.offer(districts, districts.length - 1);
    const arena = Math.max(0, setup.start.get_slice('-', 0).to_int() - 1);
    this.arena_choice.offer(variant.has_arena ? game.stages : [], arena);
    this.difficulty_choice.show_choice(this.difficulty_index());
    const variants = game.variants.map((id) => game.variant(id).title);
    this.variant_choice.offer(variants, game.variants.indexOf(setup.variant));
    const counts = game.player_counts.map((count) => str(count));
    this.players_choice.offer(counts, game.player_counts.indexOf(setup.players));
    MenuList.enable(this.records_button, variant.is_recorded);
    this.show_note(this.get_viewport().gui_get_focus_owner());
  }

  private show_note(focus: Control | null): void {
    const setup = this.setup();
    const game = this.manifest!;
    if (focus === this.difficulty_choice) {
      this.note.text = this.difficulty_notes[this.difficulty_index()];
    } else if (focus === this.players_choice) {
      const can_join = game.allows_drop_in && setup.players < game.most_players();
      this.note.text = can_join ? 'A friend can also join during play.' : 'Use controllers, or share the keyboard.';
    } else if (focus === this.district_choice) {
      this.note.text = game.stages[this.unlocked[this.district_choice.index] - 1];
    } else {
      const is_about_variant = focus === this.variant_choice || setup.variant !== RunSetup.CAMPAIGN;
      this.note.text = is_about_variant && focus !== this.game_choice ? game.variant(setup.variant).note : game.tagline;
    }
  }
}
