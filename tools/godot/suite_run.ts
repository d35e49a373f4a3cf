// Runs one suite in an engine of its own, and judges it.
import { run_godot, type GodotRun, type RunOptions } from './run.ts';
import { suite_path } from './suite_files.ts';
import type { Tally } from './tally.ts';

const CLOSING_LINE = /^(\d+) passed, (\d+) failed$/;
const TIMEOUT_SECONDS = { headless: 900, rendered: 1800 };

export interface SuiteOptions extends Pick<RunOptions, 'timeout_seconds' | 'echo' | 'on_line' | 'env' | 'root'> {
  rendered?: boolean;
  /** Where a rendered suite saves its screenshots, in place of `docs/previews`. */
  previews_dir?: string;
  /** Runs only the cases whose name holds this text. */
  only_case?: string;
  /** Makes each of the engine's frames one tick long, and never waits for the clock. */
  fixed_frames?: boolean;
}

export interface SuiteResult extends Tally {
  name: string;
  /** Why it failed. Empty when it passed. */
  reasons: string[];
  exit_code: number;
  lines: string[];
  seconds: number;
}

export async function run_suite(name: string, options: SuiteOptions = {}): Promise<SuiteResult> {
  const started = performance.now();
  const run = await run_test_script(name, options);
  const seconds = (performance.now() - started) / 1000;
  return { name, exit_code: run.exit_code, lines: run.lines, seconds, ...judge(run, options) };
}

export function run_test_script(name: string, options: SuiteOptions): Promise<GodotRun> {
  const display = options.rendered ? 'rendered' : 'headless';
  // Not as arguments, which the game's first scene would refuse if a suite opened it.
  const env = { ...options.env, HOPPY_PREVIEWS: options.previews_dir, HOPPY_CASE: options.only_case };
  const args = [...(options.fixed_frames ? ['--fixed-fps', '60'] : []), '--script', `res://${suite_path(name)}.gd`];
  return run_godot(args, { ...options, display, timeout_seconds: time_limit(options), env });
}

/** The suite's own count is not enough: it cannot see its parse errors, an endless loop, or leaks at exit. */
export function judge(run: GodotRun, options: SuiteOptions): Tally & { reasons: string[] } {
  const closing = read_closing_line(run.lines);
  const { passed = 0, failed = 0 } = closing ?? {};
  const reasons = [];
  if (failed > 0) reasons.push(`${failed} of its cases failed`);
  if (run.problems.length > 0) reasons.push('Godot logged an error or a warning');
  if (run.timed_out) reasons.push(`it hung, and was stopped after ${time_limit(options)} s`);
  else if (!closing) reasons.push('it ended without its "N passed, N failed" line');
  else if (passed + failed === 0) reasons.push('it made no checks');
  if (reasons.length === 0 && run.exit_code !== 0) reasons.push(`it exited with code ${run.exit_code}`);
  return { passed, failed: Math.max(failed, reasons.length > 0 ? 1 : 0), reasons };
}

export function read_closing_line(lines: string[]): Tally | undefined {
  const closing = lines.map((line) => CLOSING_LINE.exec(line)).findLast(Boolean);
  return closing ? { passed: Number(closing[1]), failed: Number(closing[2]) } : undefined;
}

function time_limit(options: SuiteOptions): number {
  return options.timeout_seconds ?? TIMEOUT_SECONDS[options.rendered ? 'rendered' : 'headless'];
}
