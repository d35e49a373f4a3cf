import { AttackRepeater } from '../../core/attack_repeater';
import { Bot } from '../../core/bot';
import { ButtonLatch } from '../../core/button_latch';
import { LaunchOptions } from '../../core/launch/launch_options';
import { RecordedRun } from '../../core/replay/recorded_run';
import { type GameEvent, Simulation } from '../../core/simulation';
import { InputDevices } from '../input/input_devices';
import { Navigator } from '../navigator';
import { RunKeeper } from '../saves/run_keeper';
import { Saves } from '../saves/saves';
import { GameSpeed } from '../settings/game_speed';
import { RunFiles } from './run_files';

/**
 * Plays any mode's simulation from the devices, bots or a replay, and writes the run's files. A mode's scene holds one,
 * calls `begin` once with `Navigator.take_options(route)`, and then `step` on each physics tick.
 */
export class PlaySession extends Node {
  /** Once, at the first victory or defeat, or at a replay's end (`unfinished`). */
  ended = gd.signal<[result: string]>();
  /** The person playing can no longer play. Never raised while a bot or a replay plays. */
  interrupted = gd.signal<[reason: string]>();

  options: LaunchOptions = new LaunchOptions();
  devices: InputDevices = new InputDevices();
  private run: RecordedRun | null = null;
  /** Null once the run's files are closed. */
  private files: RunFiles | null = null;
  private menu_presses: ButtonLatch = new ButtonLatch();
  /** Null for a bot's run or a replay, which earn nothing. */
  private keeper: RunKeeper | null = null;
  private speed: GameSpeed = new GameSpeed();
  private repeater: AttackRepeater = new AttackRepeater();

  constructor() {
    super();
    this.add_child(this.devices);
    this.devices.focus_lost.connect(this.store_run);
    this.devices.focus_lost.connect(() => this.interrupt(''));
    this.devices.pad_unplugged.connect(() => this.interrupt('Controller unplugged. Plug it in, or use the keyboard.'));
  }

  _exit_tree(): void {
    this.speed.change(GameSpeed.FULL);
    this.store_run();
    this.close_files();
  }

  /** `bots` holds one bot per seat when `options.bot_name` is set, and is otherwise empty. */
  begin(options: LaunchOptions, simulation: Simulation, bots: Bot[]): void {
    this.close_files();
    const run = new RecordedRun(simulation, options.setup);
    run.bots.append_array(bots);
    if (options.replay !== null) run.follow(options.replay);
    this.options = options;
    this.run = run;
    this.files = new RunFiles(run, options);
    const folder = Saves.folder;
    this.keeper = folder === null || options.is_hands_free() ? null : new RunKeeper(run, folder);
    if (folder !== null && options.leaves_at_end) folder.notices.append(PlaySession.replay_notice(options, simulation));
  }

  /** Plays one tick and returns its events. While the tree is paused nothing happens. */
  step(): GameEvent[] {
    let events: GameEvent[] = [];
    const run = this.run;
    if (run === null || this.get_tree().paused) return events;
    this.speed.change(this.is_hands_free() ? GameSpeed.FULL : Saves.settings.value('game_speed'));
    // Only a replay with no inputs is over before its first tick.
    if (this.files === null || !run.is_over()) {
      events = run.step(this.next_frames(run));
      if (this.files !== null) this.files.write_tick(events);
      if (this.keeper !== null) this.keeper.follow();
    }
    if (this.files !== null && run.is_over()) this.end(run);
    return events;
  }

  /** Presses a button for one tick on player 1's behalf, as an on-screen Next or Skip does. It is recorded. */
  press(button: int): void {
    if (!this.is_replaying()) this.menu_presses.press(button);
  }

  /** Keeps the devices out of the frames, while a story page or a menu is using them. */
  set_muted(is_muted: boolean): void {
    this.devices.is_muted = is_muted;
  }

  /** Saves the rank, and unlocks the next district. They are counted from 1. */
  clear_district(district: int, rank: string): void {
    if (this.keeper !== null) this.keeper.clear_district(district, rank);
  }

  is_hands_free(): boolean {
    return this.run !== null && !this.run.bots.is_empty();
  }

  rumble(strength: float, seconds: float): void {
    if (!this.is_hands_free()) this.devices.rumble(strength * Saves.settings.share('rumble'), seconds);
  }

  leave_to_menu(): void {
    Navigator.open_menu(this.options.setup.mode);
  }

  private static replay_notice(options: LaunchOptions, simulation: Simulation): string {
    const is_old = options.replay !== null && options.replay.rules_warning(simulation.rules_version()) !== '';
    return is_old ? 'This replay is from other rules, and may play out differently.' : 'Replay. Pause to leave it.';
  }

  private store_run(): void {
    if (this.keeper !== null) this.keeper.store();
  }

  private is_replaying(): boolean {
    return this.options.replay !== null && this.is_hands_free();
  }

  private next_frames(run: RecordedRun): int[] {
    let device_frame = this.devices.next_frame();
    if (Saves.settings.is_on('hold_to_attack')) device_frame = this.repeater.repeat(device_frame);
    const frames = run.bot_frames();
    if (frames.is_empty()) frames.append(device_frame);
    while (frames.size() < this.options.setup.players) frames.append(0);
    frames[0] = frames[0] | this.menu_presses.next_frame();
    return frames;
  }

  private end(run: RecordedRun): void {
    const is_written = this.close_files();
    const result = run.recording.result;
    // The controls pass to whoever is watching a replay.
    if (this.is_replaying()) run.bots.clear();
    this.ended.emit(result);
    if (this.options.leaves_at_end) this.leave_to_menu.call_deferred();
    if (!this.options.quits_at_end) return;
    print(`${result} after ${run.simulation.tick} ticks, score ${run.simulation.total_score()}`);
    this.run = null;
    Navigator.quit(is_written ? 0 : 1);
  }

  private close_files(): boolean {
    const files = this.files;
    this.files = null;
    return files === null || files.close();
  }

  private interrupt(reason: string): void {
    if (this.run !== null && !this.is_hands_free()) this.interrupted.emit(reason);
  }
}
