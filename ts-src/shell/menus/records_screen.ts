import { ModeManifest } from '../../core/launch/mode_manifest';
import { RunSetup } from '../../core/run_setup';
import { GameRecord } from '../../core/saves/game_record';
import { MenuSounds } from '../audio/menu_sounds';
import { Navigator } from '../navigator';
import { ProgressStore } from '../saves/progress_store';
import { RunKinds } from '../saves/run_kinds';
import { ChoiceButton } from './choice_button';
import { MenuList } from './menu_list';
import { Overlay } from './overlay';
import { StageCard } from './stage_card';

/** One game's bests in the chosen variant and difficulty for each kind of run, its unlocked stages, and its replays. */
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
  @onready private kind_choice: ChoiceButton = this.get_node('%Kind') as ChoiceButton;
  @onready private last_button: Button = this.get_node('%WatchLast') as Button;
  @onready private best_button: Button = this.get_node('%WatchBest') as Button;
  @onready private back_button: Button = this.get_node('%Back') as Button;
  /** A record for each kind of run that has been played, and one for the next run's kind. */
  private records: GameRecord[] = [];
  private last_run: string = '';
  private store: ProgressStore | null = ProgressStore.current();
  private best_run: string = '';

  _ready(): void {
    if (this.manifest !== null && this.card_scene !== null) this.show_game(this.manifest, this.card_scene);
    this.last_button.pressed.connect(() => this.watch(this.last_run));
    this.best_button.pressed.connect(() => this.watch(this.best_run));
    for (const node of this.find_children('*', 'Button', true, false)) {
      const button: Button = node as Button;
      button.gui_input.connect((event: InputEvent) => MenuList.focus_on_hover(button, event));
    }
    this.back_button.grab_focus();
  }

  choose_kind(index: int): void {
    const record = this.records[index];
    this.show_best(record);
    const ids = this.manifest!.stage_ids();
    for (const card of this.cards.get_children()) this.show_on_card(card as StageCard, record, ids[card.get_index()]);
    this.best_run = this.store === null ? '' : this.store.replays.find_best(record);
    MenuList.enable(this.best_button, this.best_run !== '');
  }

  /** `stage` counts from 1. */
  protected stage_title(stage: int): string {
    return this.manifest!.stages[stage - 1];
  }

  protected show_on_card(card: StageCard, record: GameRecord, stage_id: string): void {
    card.show_rank(record.rank_in(stage_id));
  }

  private show_game(manifest: ModeManifest, card_scene: PackedScene): void {
    const setup = Navigator.next_options.setup;
    if (manifest.poster_path !== '') this.backdrop.texture = load<Texture2D>(manifest.poster_path);
    this.subject.text = `${this.tr(manifest.title)}: ${this.tr(manifest.variant(setup.variant).title)}`;
    if (setup.variant === RunSetup.CAMPAIGN) this.add_cards(manifest, card_scene);
    else this.page.custom_minimum_size = Vector2(this.page.custom_minimum_size.x, 0.0);
    this.last_run = this.store === null ? '' : this.store.replays.find_last(manifest.id, setup.variant);
    MenuList.enable(this.last_button, this.last_run !== '');
    this.offer_kinds(manifest, setup);
  }

  /** It opens on the next run's kind, unless only other kinds have been played. */
  private offer_kinds(manifest: ModeManifest, setup: RunSetup): void {
    const next = ProgressStore.current_progress().record_of(
      manifest.id,
      setup.difficulty,
      setup.variant,
      RunKinds.next(manifest.id, setup),
    );
    this.records = ProgressStore.current_progress().records_of(manifest.id, setup.difficulty, setup.variant);
    const first = Math.max(0, this.records.indexOf(next));
    if (!this.records.includes(next)) this.records.push(next);
    const captions = this.records.map((record: GameRecord): string => RunKinds.caption(record.kind));
    this.kind_choice.offer(captions, first);
    this.choose_kind(first);
  }

  /** A variant's own figure takes the score's place, and the score goes under it. */
  private show_best(record: GameRecord): void {
    const variant = this.manifest!.variant(record.variant);
    const difficulty = `${this.tr(record.difficulty.capitalize())}, ${RunKinds.caption(record.kind)}`;
    const best_score = this.tr('Best score: {0}');
    const has_figure = variant.figure !== '';
    this.score_title.text = has_figure
      ? `${this.tr(variant.figure_title)}: ${difficulty}`
      : best_score.format([difficulty]);
    this.score.text = str(has_figure ? record.figures.amount(variant.figure) : record.best_score);
    this.second_line.visible = has_figure;
    this.second_line.text = best_score.format([record.best_score]);
  }

  private add_cards(manifest: ModeManifest, card_scene: PackedScene): void {
    const unlocked = ProgressStore.current_progress().unlocked_stages(manifest);
    for (const stage of range(1, manifest.stages.length + 1)) {
      const card: StageCard = card_scene.instantiate() as StageCard;
      card.name = `Stage${stage}`;
      this.cards.add_child(card);
      card.show_stage(this.stage_title(stage), unlocked.includes(stage));
      card.pressed.connect(() => Navigator.play_from(manifest.id, stage));
    }
  }

  private watch(run_name: string): void {
    const replay = this.store === null ? null : this.store.replays.read(run_name);
    if (replay === null) MenuSounds.ask_for('refuse');
    else Navigator.watch(replay);
  }
}
