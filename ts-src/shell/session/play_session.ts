import { Bot } from '../../core/bot';
import { ButtonLatch } from '../../core/button_latch';
import { LaunchOptions } from '../../core/launch/launch_options';
import { RecordedRun } from '../../core/replay/recorded_run';
import { type GameEvent, Simulation } from '../../core/simulation';
import { InputDevices } from '../input/input_devices';
import { Navigator } from '../navigator';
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

  constructor() {
    super();
    this.add_child(this.devices);
    this.devices.focus_lost.connect(() => this.interrupt(''));
    this.devices.pad_unplugged.connect(() => this.interrupt('Controller unplugged. Plug it in, or use the keyboard.'));
  }

  _exit_tree(): void {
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
  }

  /** Plays one tick and returns its events. While the tree is paused nothing happens. */
  step(): GameEvent[] {
    let events: GameEvent[] = [];
    const run = this.run;
    if (run === null || this.get_tree().paused) return events;
    // Only a replay with no inputs is over before its first tick.
    if (this.files === null || !run.is_over()) {
      events = run.step(this.next_frames(run));
      if (this.files !== null) this.files.write_tick(events);
    }
    if (this.files !== null && run.is_over()) this.end(run);
    return events;
  }

  /** Presses a button for one tick on player 1's behalf, as an on-screen Next or Retry does. It is recorded. */
  press(button: int): void {
    if (!this.is_replaying()) this.menu_presses.press(button);
  }

  /** Keeps the devices out of the frames, while a story page or a menu is using them. */
  set_muted(is_muted: boolean): void {
    this.devices.is_muted = is_muted;
  }

  is_hands_free(): boolean {
    return this.run !== null && !this.run.bots.is_empty();
  }

  rumble(strength: float, seconds: float): void {
    if (!this.is_hands_free()) this.devices.rumble(strength, seconds);
  }

  leave_to_menu(): void {
    Navigator.open_menu(this.options.setup.mode);
  }

  private is_replaying(): boolean {
    return this.options.replay !== null && this.is_hands_free();
  }

  private next_frames(run: RecordedRun): int[] {
    const device_frame = this.devices.next_frame();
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
