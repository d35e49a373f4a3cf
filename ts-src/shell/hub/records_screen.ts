import { ModeManifest } from '../../core/launch/mode_manifest';
import { RunSetup } from '../../core/run_setup';
import { GameRecord } from '../../core/saves/game_record';
import { MenuSounds } from '../audio/menu_sounds';
import { MenuList } from '../menus/menu_list';
import { Overlay } from '../menus/overlay';
import { Navigator } from '../navigator';
import { SaveFolder } from '../saves/save_folder';
import { Saves } from '../saves/saves';
import { DistrictCard } from './district_card';
import { Variants } from './variants';

/** One game's bests in the chosen variant and difficulty, its unlocked districts, and its replays. */
export class RecordsScreen extends Overlay {
  @exports card_scene: PackedScene | null = null;
  /** Set before it is opened. */
  manifest: ModeManifest | null = null;

  @onready private backdrop: TextureRect = this.get_node('Backdrop') as TextureRect;
  @onready private page: Control = this.get_node('Centre/Page') as Control;
  @onready private subject: Label = this.get_node('%Subject') as Label;
  @onready private second_line: Label = this.get_node('%SecondLine') as Label;
  @onready private cards: Control = this.get_node('%Cards') as Control;
  @onready private score_title: Label = this.get_node('%ScoreTitle') as Label;
  @onready private score: Label = this.get_node('%Score') as Label;
  @onready private last_button: Button = this.get_node('%WatchLast') as Button;
  @onready private best_button: Button = this.get_node('%WatchBest') as Button;
  @onready private back_button: Button = this.get_node('%Back') as Button;

  _ready(): void {
    if (this.manifest !== null && this.card_scene !== null) this.show_records(this.manifest, this.card_scene);
    for (const node of this.find_children('*', 'Button', true, false)) {
      const button: Button = node as Button;
      button.gui_input.connect((event: InputEvent) => MenuList.follow_mouse(button, event));
    }
    this.back_button.grab_focus();
  }

  private show_records(manifest: ModeManifest, card_scene: PackedScene): void {
    const setup = Navigator.next_options.setup;
    const record = Saves.progress().record_of(manifest.id, setup.difficulty, setup.variant);
    if (manifest.poster_path !== '') this.backdrop.texture = load<Texture2D>(manifest.poster_path);
    this.subject.text = `${this.tr(manifest.title)}: ${this.tr(Variants.card(setup.variant).title)}`;
    this.show_best(record);
    if (setup.variant === RunSetup.CAMPAIGN) this.show_districts(manifest, record, card_scene);
    else this.page.custom_minimum_size = Vector2(this.page.custom_minimum_size.x, 0.0);
    this.offer_replay(this.last_button, SaveFolder.last_run(manifest.id, setup.variant));
    this.offer_replay(this.best_button, SaveFolder.best_run(manifest.id, setup.difficulty, setup.variant));
  }

  /** A variant's own figure takes the score's place, and the score goes under it. */
  private show_best(record: GameRecord): void {
    const variant = Variants.card(record.variant);
    const difficulty = this.tr(record.difficulty.capitalize());
    const best_score = this.tr('Best score: {0}');
    const has_figure = variant.figure !== '';
    this.score_title.text = has_figure
      ? `${this.tr(variant.figure_title)}: ${difficulty}`
      : best_score.format([difficulty]);
    this.score.text = str(has_figure ? record.figures.amount(variant.figure) : record.best_score);
    this.second_line.visible = has_figure;
    this.second_line.text = best_score.format([record.best_score]);
  }

  private show_districts(manifest: ModeManifest, record: GameRecord, card_scene: PackedScene): void {
    const unlocked = Saves.progress().unlocked_district(manifest.id, manifest.districts.size());
    for (const district of range(1, manifest.districts.size() + 1)) {
      const card: DistrictCard = card_scene.instantiate() as DistrictCard;
      card.name = `District${district}`;
      this.cards.add_child(card);
      card.show_district(manifest.districts[district - 1], record.rank_in(district), district <= unlocked);
      card.pressed.connect(() => Navigator.play_from(manifest.id, district));
    }
  }

  private offer_replay(button: Button, run_name: string): void {
    MenuList.enable(button, Saves.folder !== null && Saves.folder.has_replay(run_name));
    button.pressed.connect(() => this.watch(run_name));
  }

  private watch(run_name: string): void {
    const replay = Saves.folder === null ? null : Saves.folder.load_replay(run_name);
    if (replay === null) MenuSounds.ask_for('refuse');
    else Navigator.watch(replay);
  }
}
