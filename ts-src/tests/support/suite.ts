import { TestErrorLog } from './error_log';
import { TestDriver } from './driver';

/**
 * The base of every suite. Each method named `test_...` is a case, and they run in the order written.
 * A case fails on a failed check, an engine error or warning, a leaked node, an endless wait, or no check at all.
 */
export class TestSuite extends TestDriver {
  private static readonly CASE_PREFIX: string = 'test_';
  private static readonly RENDERED_SLOWDOWN: int = 10;
  /** The audio thread releases a stopped sound on its next mix. Quitting before then reports a leak. */
  private static readonly AUDIO_DRAIN_MS: int = 250;

  /** The running case's time limit, in real time or in physics ticks. A case that needs longer raises it. */
  case_limit_seconds: int = 300;

  private error_log: TestErrorLog = new TestErrorLog();
  private case_name: string = '';
  private case_started_ms: int = 0;
  private case_started_tick: int = 0;
  private cases_passed: int = 0;
  private cases_failed: int = 0;
  private is_finished: boolean = false;

  async _initialize(): Promise<void> {
    const has_passed = await this.run_cases();
    await TestSuite.quit_after_sounds(this, has_passed);
  }

  static async quit_after_sounds(tree: SceneTree, has_passed: boolean): Promise<void> {
    OS.delay_msec(TestSuite.AUDIO_DRAIN_MS);
    for (const _frame of range(3)) await tree.process_frame;
    tree.quit(has_passed ? 0 : 1);
  }

  /** Prints each case's result and a summary, and returns whether the suite passed. */
  async run_cases(): Promise<boolean> {
    OS.add_logger(this.error_log);
    await this.process_frame;
    // A headless window is 64x64, and a real one may open maximised.
    this.root.mode = Window.MODE_WINDOWED;
    this.root.size = Vector2i(1280, 720);
    await this.frames();
    this.process_frame.connect(this.check_time_limit);
    this.process_frame.connect(this.wait_for_mixer);
    for (const name of this.list_cases()) await this.run_case(name);
    this.process_frame.disconnect(this.check_time_limit);
    this.process_frame.disconnect(this.wait_for_mixer);
    return this.finish();
  }

  /** The game under test may quit the tree, which must count as a failure. */
  _finalize(): void {
    if (this.is_finished) return;
    this.abort_suite('Godot quit before it ended');
  }

  /** Runs before each case. */
  before_each(): void {}

  /** Runs after each case, while its nodes are still there. */
  after_each(): void {}

  /** What a route's contract suite prints once all its cases have passed, such as `SELFTEST OK`. */
  passing_line(): string {
    return '';
  }

  private list_cases(): string[] {
    const wanted: string = this.setting('case', '').to_lower().replaceAll(' ', '_');
    const names: string[] = [];
    for (const method of this.get_method_list()) {
      const name: string = method.get('name') as string;
      if (!name.startsWith(TestSuite.CASE_PREFIX) || names.includes(name)) continue;
      if (wanted === '' || name.contains(wanted)) names.push(name);
    }
    return names;
  }

  private async run_case(name: string): Promise<void> {
    this.case_name = name.trim_prefix(TestSuite.CASE_PREFIX).replaceAll('_', ' ');
    this.case_started_ms = Time.get_ticks_msec();
    this.case_started_tick = Engine.get_physics_frames();
    this.checks_made = 0;
    const old_orphans: int[] = Node.get_orphan_node_ids();
    // Called by name, since a suite may write any of the three with or without `async`.
    for (const method of ['before_each', name, 'after_each']) await this.call(method);
    await this.reset_tree();
    this.check_for_leaks(old_orphans);
    if (this.checks_made === 0) this.failures.push('it made no checks');
    this.report_case();
  }

  private check_for_leaks(old_orphans: int[]): void {
    for (const id of Node.get_orphan_node_ids()) {
      if (!old_orphans.includes(id)) this.failures.push(`it leaked the node ${instance_from_id(id)!.to_string()}`);
    }
  }

  private report_case(): void {
    const reasons: string[] = this.error_log.take();
    reasons.push(...this.failures);
    this.failures.length = 0;
    if (reasons.length === 0) {
      this.cases_passed += 1;
      print(`ok   ${this.case_name}`);
      return;
    }
    this.cases_failed += 1;
    print(`FAIL ${this.case_name}`);
    for (const reason of reasons) print(`       ${reason}`);
  }

  /** An `await` that never returns would otherwise keep Godot running for ever. */
  private check_time_limit(): void {
    const limit_seconds: int = this.case_limit_seconds * (this.is_rendered() ? TestSuite.RENDERED_SLOWDOWN : 1);
    const real_seconds = (Time.get_ticks_msec() - this.case_started_ms) / 1000;
    // With `--fixed-fps` the engine never sleeps, so ticks are counted too, to end an endless wait sooner.
    const tick_seconds = (Engine.get_physics_frames() - this.case_started_tick) / Engine.physics_ticks_per_second;
    if (Math.max(real_seconds, tick_seconds) <= limit_seconds) return;
    this.abort_suite(`it was still waiting after ${limit_seconds} s`);
  }

  /** Frames that outrun the audio mixer can crash the engine. `PlaySession` does this for games; this covers menus. */
  private wait_for_mixer(): void {
    AudioServer.lock();
    AudioServer.unlock();
  }

  private abort_suite(reason: string): void {
    this.failures.push(reason);
    this.report_case();
    this.finish();
    this.quit(1);
  }

  private finish(): boolean {
    this.is_finished = true;
    OS.remove_logger(this.error_log);
    const has_passed = this.cases_failed === 0 && this.cases_passed > 0;
    if (has_passed && this.passing_line() !== '') print(this.passing_line());
    print(`${this.cases_passed} passed, ${this.cases_failed} failed`);
    return has_passed;
  }
}
