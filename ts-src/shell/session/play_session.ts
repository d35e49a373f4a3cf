import { Bot } from '../../core/bot';
import { ButtonLatch } from '../../core/button_latch';
import { Buttons } from '../../core/buttons';
import { LaunchOptions } from '../../core/launch/launch_options';
import { ModeManifest } from '../../core/launch/mode_manifest';
import { RecordedRun } from '../../core/replay/recorded_run';
import { RunSetup } from '../../core/run_setup';
import { GameRecord } from '../../core/saves/game_record';
import { type GameEvent, Simulation } from '../../core/simulation';
import { Manifests } from '../files/manifests';
import { InputDevices } from '../input/input_devices';
import { InputGlyphs } from '../input/input_glyphs';
import { Seat } from '../input/seat';
import { Seating } from '../input/seating';
import { Navigator } from '../navigator';
import { ProgressStore } from '../saves/progress_store';
import { RunKeeper } from '../saves/run_keeper';
import { Saves } from '../saves/saves';
import { GameSpeed } from './game_speed';
import { ReplayNotices } from './replay_notices';
import { RunFiles } from './run_files';
import { SeatNotices } from './seat_notices';

/**
 * Plays any mode's simulation from the devices, bots or a replay, and writes the run's files. A mode's scene holds one,
 * calls `begin` for each run with `Navigator.take_options(route)`, and then `step` on each physics tick.
 */
export class PlaySession extends Node {
  /** At a victory, at each defeat, and at a replay's end, where it may be `unfinished`. */
  ended = gd.signal<[result: string]>();
  /** A person can no longer play. Never raised while only bots or a replay play, except by a replay that has to stop. */
  interrupted = gd.signal<[reason: string]>();

  options: LaunchOptions = new LaunchOptions();
  devices: InputDevices = new InputDevices();
  seating: Seating = this.devices.seating;
  /** For a network game: neither the pause menu nor lost focus stops it, and it always runs at full speed. */
  keeps_running: boolean = false;
  private manifest: ModeManifest | null = null;
  private run: RecordedRun | null = null;
  /** Null once the run's files are closed. */
  private files: RunFiles | null = null;
  private has_ended: boolean = false;
  private menu_presses: ButtonLatch = new ButtonLatch();
  /** Null for a bot's run, a replay, a variant that is not recorded or a network game, which earn nothing. */
  private keeper: RunKeeper | null = null;
  private notices: SeatNotices = new SeatNotices();
  private speed: GameSpeed = new GameSpeed();

  constructor() {
    super();
    this.add_child(this.devices);
    this.devices.focus_lost.connect(this.store_run);
    this.devices.focus_lost.connect(this.on_focus_lost);
    this.devices.pad_unplugged.connect(this.on_pad_unplugged);
  }

  _ready(): void {
    this.set_process(DisplayServer.get_name() === 'headless');
  }

  _exit_tree(): void {
    this.speed.change(RunSetup.FULL_SPEED);
    this.store_run();
    this.close_files();
  }

  /**
   * Godot frees a sound's old volumes two frames after they change, trusting the mixer's thread to be done with them.
   * Headless frames can be so short that it is not, and the engine crashes. So each waits for any mix that is under way.
   */
  _process(_delta: float): void {
    AudioServer.lock();
    AudioServer.unlock();
  }

  /** `bots` holds one bot per seat when `options.bot_name` is set, and is otherwise empty. */
  begin(options: LaunchOptions, simulation: Simulation, bots: Bot[]): void {
    this.close_files();
    const run = new RecordedRun(simulation, options.setup);
    const manifest = this.manifest_of(options.setup.mode);
    const has_drop_in = manifest !== null && manifest.allows_drop_in && !options.is_hands_free();
    this.seating.drop_in_seats = manifest !== null && has_drop_in ? manifest.most_players() : 0;
    this.devices.pointer.cancel();
    this.seating.open(options.setup.players, bots);
    if (options.replay !== null) run.play_back(options.replay);
    this.options = options;
    this.run = run;
    this.files = new RunFiles(run, options);
    this.has_ended = false;
    const folder = Saves.folder;
    this.keeper =
      folder === null || !this.counts_for_records(options) || this.keeps_running
        ? null
        : new RunKeeper(run, ProgressStore.of(folder));
    if (folder !== null && options.leaves_at_end)
      folder.notices.push(ReplayNotices.opening(options.replay!, simulation));
  }

  /** Looked up once, however many runs the scene plays. */
  manifest_of(route: string): ModeManifest | null {
    if (this.manifest === null || this.manifest.id !== route) this.manifest = Manifests.load_routes().named(route);
    return this.manifest;
  }

  /** Whether a run may set records: a person plays it, not as a trial from the editor, in a variant that is recorded. */
  counts_for_records(options: LaunchOptions): boolean {
    if (options.is_trial || options.is_hands_free()) return false;
    return this.manifest_of(options.setup.mode)?.variant(options.setup.variant).is_recorded ?? true;
  }

  /** Plays one tick and returns its events. While the tree is paused nothing happens. */
  step(): GameEvent[] {
    let events: GameEvent[] = [];
    const run = this.run;
    if (run === null || this.get_tree().paused) return events;
    const is_slowable = !this.is_hands_free() && !this.keeps_running;
    const percent: int = is_slowable ? Saves.settings.value('game_speed') : RunSetup.FULL_SPEED;
    this.speed.change(percent);
    if (!this.has_ended) run.recording.setup.game_speed = Math.min(run.recording.setup.game_speed, percent);
    // Only a replay with no inputs is over before its first tick.
    if (this.has_ended || !run.is_over()) {
      events = run.step(this.next_frames(run));
      if (this.files !== null) this.files.write_tick(events);
      if (this.keeper !== null) this.keeper.step();
    }
    const had_ended = this.has_ended;
    this.has_ended = run.is_over();
    if (this.has_ended && !had_ended) this.end(run);
    return events;
  }

  /** Puts a bot in a seat, counted from 0, at any time after `begin`. Null gives the seat to a person. */
  seat_bot(seat: int, bot: Bot | null): void {
    if (seat < 0 || seat >= this.seating.seats.length) push_error(`There is no seat ${seat}; they are counted from 0.`);
    else if (!this.is_replaying()) this.seating.seat_bot(this.seating.seats[seat], bot);
  }

  /** Names an action's key or button on a seat's own device, for a prompt. */
  label(seat: int, action: string): string {
    const is_shared = this.seating.count_people() > 1;
    return is_shared ? this.seating.seats[seat].label(action) : InputGlyphs.label(action);
  }

  /** For the pause menu. A game that keeps running only loses its players' input. */
  set_paused(is_paused: boolean): void {
    this.devices.is_under_menu = is_paused;
    if (!this.keeps_running) this.get_tree().paused = is_paused;
    if (!is_paused) this.devices.forget_presses();
  }

  /** Presses a button for one tick on the first player's behalf, as an on-screen Next or Skip does. It is recorded. */
  press(button: int): void {
    if (!this.is_replaying()) this.menu_presses.press(button);
  }

  /** Keeps the devices out of the frames, while a story page or a menu is using them. */
  set_muted(is_muted: boolean): void {
    this.devices.is_muted = is_muted;
  }

  /** Saves the rank, and unlocks the next stage. They are counted from 1. */
  clear_stage(stage: int, rank: string): void {
    if (this.keeper !== null) this.keeper.clear_stage(stage, this.stage_id(stage), rank);
  }

  /** What a stage's records are kept under: its level's name, or else its number. */
  stage_id(stage: int): string {
    const files = this.run!.simulation.level_files();
    return files.length === 0 || this.manifest === null ? str(stage) : this.manifest.levels.id_of(files[stage - 1]);
  }

  /** The record that this run counts towards by now; null when it earns nothing. */
  record(): GameRecord | null {
    return this.keeper === null ? null : this.keeper.record;
  }

  is_hands_free(): boolean {
    return this.run !== null && (this.is_replaying() || this.seating.count_people() === 0);
  }

  /** Whether leaving now would cut a person's run short. A run that earns nothing has nothing to lose. */
  would_lose_run(): boolean {
    if (this.run === null || this.is_hands_free()) return false;
    return this.counts_for_records(this.options) && this.run.simulation.result() === 'unfinished';
  }

  /** Shakes everyone's pad. */
  rumble(strength: float, seconds: float): void {
    for (const seat of this.seating.people()) this.rumble_seat(seat.index, strength, seconds);
  }

  rumble_seat(seat: int, strength: float, seconds: float): void {
    if (!this.is_hands_free()) this.devices.rumble(seat, strength * Saves.settings.share('rumble'), seconds);
  }

  leave_to_menu(): void {
    Navigator.return_from(this.options.menu_setup === null ? this.options.setup : this.options.menu_setup);
  }

  private store_run(): void {
    if (this.keeper !== null) this.keeper.store();
  }

  private is_replaying(): boolean {
    return this.run !== null && this.run.bots.length > 0;
  }

  private next_frames(run: RecordedRun): int[] {
    if (this.is_replaying()) return this.replayed_frames(run);
    const frames: int[] = [];
    let menu_frame = this.menu_presses.next_frame();
    for (const seat of this.seating.seats) {
      if (!seat.is_taken && seat.announcements.length === 0) continue;
      while (frames.length < seat.index) frames.push(0);
      frames.push(this.frame_of(seat) | (seat.is_taken ? menu_frame : 0));
      if (seat.is_taken) menu_frame = 0;
    }
    // A seat that has been left still has its track.
    while (frames.length < run.recording.tracks.length) frames.push(0);
    if (frames.length > 1) this.notices.step(this.seating);
    return frames;
  }

  private frame_of(seat: Seat): int {
    if (seat.announcements.length > 0) return seat.announcements.pop_front();
    if (seat.bot !== null) return seat.bot.next_frame();
    const frame = this.devices.next_frame(seat.index);
    return Saves.settings.is_on('hold_to_attack') ? seat.repeater.repeat(frame) : frame;
  }

  /** Seats are joined and left as in the replay, so that people can take over at its end. */
  private replayed_frames(run: RecordedRun): int[] {
    const frames = run.bot_frames();
    this.devices.forget_presses();
    for (const index of range(frames.length)) {
      if (!Buttons.holds(frames[index], Buttons.JOIN | Buttons.LEAVE)) continue;
      this.seating.seats[index].is_taken = Buttons.holds(frames[index], Buttons.JOIN);
      this.seating.assign_devices();
    }
    return frames;
  }

  private end(run: RecordedRun): void {
    if (this.files !== null) this.files.end();
    const result = run.recording.result;
    // At a replay's end, the devices take over.
    if (this.is_replaying()) run.bots.length = 0;
    if (run.has_diverged) this.report_divergence(run);
    this.ended.emit(result);
    if (this.options.leaves_at_end) this.leave_to_menu.call_deferred();
    if (!this.options.quits_at_end) return;
    print(`${result} after ${run.simulation.tick} ticks, score ${run.simulation.total_score()}`);
    this.run = null;
    Navigator.quit(this.close_files() && !run.has_diverged ? 0 : 1);
  }

  private report_divergence(run: RecordedRun): void {
    const notice = ReplayNotices.divergence(this.options.replay!, run.simulation.tick);
    printerr(`Note: ${notice}`);
    if (this.options.leaves_at_end && Saves.folder !== null) Saves.folder.notices.push(notice);
    else if (!this.options.quits_at_end) this.interrupted.emit(notice);
  }

  private close_files(): boolean {
    const files = this.files;
    this.files = null;
    return files === null || files.close();
  }

  private on_focus_lost(): void {
    if (!this.keeps_running) this.interrupt('');
  }

  private on_pad_unplugged(seat: int): void {
    if (this.seating.count_people() === 1) {
      this.interrupt('Controller unplugged. Plug it in, or use the keyboard.');
      return;
    }
    const notice = this.tr("Player {0}'s controller is unplugged. Plug it in, or take a free one.");
    this.interrupt(notice.format([seat + 1]));
  }

  private interrupt(reason: string): void {
    if (this.run !== null && !this.is_hands_free()) this.interrupted.emit(reason);
  }
}
