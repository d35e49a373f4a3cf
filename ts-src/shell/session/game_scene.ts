import { Bot } from '../../core/bot';
import { LaunchOptions } from '../../core/launch/launch_options';
import { RunSetup } from '../../core/run_setup';
import { Figures } from '../../core/saves/figures';
import { GameRecord } from '../../core/saves/game_record';
import { Progress } from '../../core/saves/progress';
import { RunKind } from '../../core/saves/run_kind';
import { type GameEvent, Simulation } from '../../core/simulation';
import { type ControlRow } from '../input/control_row';
import { InputGlyphs } from '../input/input_glyphs';
import { PointerReader } from '../input/pointer_reader';
import { RefusalScreen } from '../menus/refusal_screen';
import { type ResultPage, ResultScreen } from '../menus/result_screen';
import { Navigator } from '../navigator';
import { ProgressStore } from '../saves/progress_store';
import { RunKinds } from '../saves/run_kinds';
import { ScreenMetrics } from '../screen/screen_metrics';
import { PauseMenu } from './pause_menu';
import { PlaySession } from './play_session';
import { PortraitScreen } from './portrait_screen';
import { TouchControls } from './touch_controls';

/**
 * The script of a scene that inherits `game_scene.tscn`: input in, rules stepped, state and events out to the view, then
 * the results. A game fills in the abstract methods.
 */
export abstract class GameScene extends Node2D {
  @exports route: string = '';
  /** From the end of a run to its results, so that the last animation can finish. */
  @exports result_delay_ticks: int = 45;

  simulation: Simulation | null = null;
  /** The best score as it stood when this run began. */
  best_score: int = 0;
  /** The game's own counters, saved when a run ends or is left. A bot's run or a replay gets a blank set, never saved. */
  figures: Figures = new Figures();

  @onready session: PlaySession = this.get_node('%Session') as PlaySession;
  @onready touch: TouchControls = this.get_node('%Touch') as TouchControls;
  /** `finish_run` may put another screen in its place. */
  @onready results: ResultScreen = this.get_node('%Results') as ResultScreen;
  @onready pause_menu: PauseMenu = this.get_node('%PauseMenu') as PauseMenu;

  /** Null until the run ends. */
  private ending: ResultPage | null = null;
  private ticks_since_end: int = 0;
  /** Held here because quitting may close the saves before this scene. Null when the run earns nothing. */
  private store: ProgressStore | null = null;

  /** In the order of the controls card. The first button gets the best place for a thumb. */
  abstract controls(): ControlRow[];

  /** Makes the rules of a new run, and clears the view of the last one. */
  abstract start_run(setup: RunSetup): Simulation;

  abstract make_bot(bot_name: string, seat: int, run_seed: int): Bot;

  abstract show_event(event: GameEvent): void;

  /** Once a tick, after that tick's events. */
  abstract show_state(): void;

  /** Once, on the tick of victory or defeat. This is the place to update `figures`. */
  abstract finish_run(): ResultPage;

  /** Once, before the first run. */
  prepare(): void {}

  /** After `start_run`, once the players are seated: the place for `session.seat_bot`. */
  fill_seats(_setup: RunSetup): void {}

  /** When a run is left before its end. `figures` is saved afterwards. */
  abandon_run(): void {}

  /** Whether the touch controls are wanted. */
  is_playing(): boolean {
    return this.ending === null;
  }

  _enter_tree(): void {
    // Everything here moves on ticks, and the engine draws the frames in between.
    this.get_tree().physics_interpolation = true;
  }

  _exit_tree(): void {
    this.leave_run();
    this.get_tree().physics_interpolation = false;
    InputGlyphs.touch_captions.clear();
  }

  _ready(): void {
    const controls = this.controls();
    InputGlyphs.caption_touch(controls);
    this.touch.layout.choose(controls);
    this.pause_menu.card.choose(controls);
    this.results.retry_pressed.connect(this.restart);
    this.results.leave_pressed.connect(this.leave);
    if (this.is_portrait()) this.stand_upright();
    if (InputGlyphs.has_pointer(controls)) this.add_child(new PointerReader(this.session.devices, this.picture_size()));
    this.prepare();
    this.begin(Navigator.take_options(this.route));
  }

  _physics_process(_delta: float): void {
    this.step();
  }

  /** Plays and shows one tick, and returns its events. */
  step(): GameEvent[] {
    const events = this.session.step();
    if (this.get_tree().paused) return events;
    const record = this.session.record();
    if (record !== null && record.figures !== this.figures) this.use_record(record);
    for (const event of events) this.show_event(event);
    this.step_results();
    this.present();
    return events;
  }

  restart(): void {
    this.restart_from(this.session.options.setup.start);
  }

  /** A new run, with nothing reloaded. It has a new seed unless one was asked for, and writes none of the last's files. */
  restart_from(start: string): void {
    const options = this.session.options.again();
    options.setup.start = start;
    this.restart_with(options);
  }

  restart_with(options: LaunchOptions): void {
    this.leave_run();
    Navigator.next_options = options;
    this.begin(Navigator.take_options(this.route));
  }

  leave(): void {
    this.session.leave_to_menu();
  }

  /** Whether a person plays, and so may set records. */
  is_earning(): boolean {
    return this.session.counts_for_records(this.session.options);
  }

  /** The size of the picture, in whose pixels the rules get a tap. */
  picture_size(): Vector2 {
    return this.is_portrait() ? Vector2(PortraitScreen.PICTURE) : ScreenMetrics.PICTURE;
  }

  is_best_score(): boolean {
    return this.is_earning() && this.simulation!.total_score() > this.best_score;
  }

  /** Call it in place of `super._ready()` when the game's stages cannot be played. */
  protected refuse(problems: string[]): void {
    this.set_physics_process(false);
    this.pause_menu.can_open = false;
    RefusalScreen.open_over(this, this.route, problems);
  }

  private begin(options: LaunchOptions): void {
    const setup = options.setup;
    const kind = RunKind.of_setup(setup);
    const is_earning = this.session.counts_for_records(options);
    const progress: Progress = is_earning ? ProgressStore.current_progress() : new Progress();
    this.use_record(progress.open_record(setup.mode, setup.difficulty, setup.variant, kind));
    this.store = is_earning ? ProgressStore.current() : null;
    this.clear_ending();
    const simulation = this.start_run(setup);
    this.simulation = simulation;
    const bots: Bot[] = [];
    for (const seat of range(options.bot_name === '' ? 0 : setup.players)) {
      bots.push(this.make_bot(options.bot_name, seat, setup.run_seed));
    }
    this.session.begin(options, simulation, bots);
    this.fill_seats(setup);
    this.present();
    this.reset_physics_interpolation();
  }

  private use_record(record: GameRecord): void {
    this.best_score = record.best_score;
    this.figures = record.figures;
  }

  private is_portrait(): boolean {
    return this.session.manifest_of(this.route)?.is_portrait ?? false;
  }

  private stand_upright(): void {
    const bezel: Node2D = this.get_node('Bezel/Middle/Cabinet') as Node2D;
    const columns: BoxContainer = this.pause_menu.find_child('Columns') as BoxContainer;
    this.add_child(new PortraitScreen(bezel, columns));
  }

  private step_results(): void {
    const result = this.simulation!.result();
    if (result === 'unfinished') {
      // A retry can take a defeat back within the same run.
      if (this.ending !== null) this.clear_ending();
      return;
    }
    if (this.ending === null) {
      this.ending = this.finish_run();
      this.store_figures();
      const record = this.session.record();
      this.results.name_kind(record === null ? '' : RunKinds.caption_if_special(record.kind));
    }
    if (this.ticks_since_end === this.result_delay_ticks) this.results.open(this.ending, result === 'victory');
    else this.results.step();
    this.ticks_since_end += 1;
  }

  private clear_ending(): void {
    this.ending = null;
    this.ticks_since_end = 0;
    this.results.close();
  }

  private present(): void {
    // First, so that `show_state` can mute the devices for a page of the game's own.
    this.session.set_muted(this.results.visible);
    this.show_state();
    this.touch.show_state(this.is_playing() && !this.results.visible);
    this.pause_menu.can_open = !this.results.visible;
    if (this.results.visible) this.pause_menu.dismiss();
  }

  private leave_run(): void {
    if (this.simulation === null || this.ending !== null) return;
    this.abandon_run();
    this.store_figures();
  }

  private store_figures(): void {
    if (this.store !== null && !this.figures.is_empty()) this.store.store_progress();
  }
}
