import { ModeManifest } from '../../core/launch/mode_manifest';
import { MenuSounds } from '../audio/menu_sounds';
import { MenuList } from '../menus/menu_list';
import { Overlay } from '../menus/overlay';
import { Navigator } from '../navigator';
import { SaveFolder } from '../saves/save_folder';
import { Saves } from '../saves/saves';
import { DistrictCard } from './district_card';

/** One game's best score and ranks at the chosen difficulty, its unlocked districts, and its replays. */
export class RecordsScreen extends Overlay {
  @exports card_scene: PackedScene | null = null;
  /** Set before it is opened. */
  manifest: ModeManifest | null = null;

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
    const difficulty = Navigator.next_options.setup.difficulty;
    const progress = Saves.progress();
    const record = progress.record_of(manifest.id, difficulty);
    this.score_title.text = this.tr('Best score: {0}').format([this.tr(difficulty.capitalize())]);
    this.score.text = str(record.best_score);
    const unlocked = progress.unlocked_district(manifest.id, manifest.districts.size());
    for (const district of range(1, manifest.districts.size() + 1)) {
      const card: DistrictCard = card_scene.instantiate() as DistrictCard;
      card.name = `District${district}`;
      this.cards.add_child(card);
      card.show_district(manifest.districts[district - 1], record.rank_in(district), district <= unlocked);
      card.pressed.connect(() => Navigator.play_from(manifest.id, district));
    }
    this.offer_replay(this.last_button, SaveFolder.last_run(manifest.id));
    this.offer_replay(this.best_button, SaveFolder.best_run(manifest.id, difficulty));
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
