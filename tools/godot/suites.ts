import fs from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { seconds_since, UsageError } from '../cli/index.ts';
import { SOURCE_DIR } from '../paths.ts';
import { read_text } from '../text_file.ts';
import { run_godot, type GodotRun, type RunOptions } from './run.ts';
import { add_tallies, format_tally, type Tally } from './tally.ts';

const SUITES_DIR = path.join(SOURCE_DIR, 'tests');
const CLOSING_LINE = /^(\d+) passed, (\d+) failed$/;
/** A route may be named `capture_the_flag`. */
const RENDERED_ONLY = /^capture_(?!(.*_)?(self|ui|play)test$)/;
const OWN_CASE = /^\s+(async )?test_\w+\(/m;
const PARENT_CLASS = /\bclass \w+ extends (\w+)/;
const CONTRACT_SUITE = /_(self|ui|play)test$/;
const TIMEOUT_SECONDS = { headless: 900, rendered: 1800 };
const SHOWN_LINES = 120;
/** One more than the cores, since many suites wait on the clock; but each can take most of a gigabyte. */
const LANES = Math.min(availableParallelism() + 1, 4);
/** These start first, so that no core idles at the end. */
const LONGEST = /(smoke|uitest)$/;

export interface SuiteOptions extends Pick<RunOptions, 'timeout_seconds' | 'echo' | 'on_line' | 'env' | 'root'> {
  rendered?: boolean;
  /** Where a rendered suite saves its screenshots, in place of `docs/previews`. */
  previews_dir?: string;
  /** Runs only the cases whose name holds this text. */
  only_case?: string;
  /** Makes each of the engine's frames one tick long, however long it takes to draw. */
  fixed_frames?: boolean;
}

export interface SuiteResult extends Tally {
  name: string;
  /** Why it failed. Empty when it passed. */
  reasons: string[];
  exit_code: number;
  lines: string[];
}

export function list_suites(folder: string = SUITES_DIR): string[] {
  const sources = fs.readdirSync(folder).filter((name) => /^[^.]+\.ts$/.test(name));
  return sources.map((name) => path.basename(name, '.ts')).sort();
}

/**
 * The suite whose cases a route's contract suite only repeats, if there is one. A base class in a support folder does
 * not count, since its cases run nowhere else.
 */
export function aliased_suite(name: string, folder: string = SUITES_DIR): string | undefined {
  const source = read_text(path.join(folder, `${name}.ts`));
  const parent = PARENT_CLASS.exec(source)?.[1];
  if (!CONTRACT_SUITE.test(name) || OWN_CASE.test(source) || !parent) return undefined;
  return new RegExp(`import \\{[^}]*\\b${parent}\\b[^}]*\\} from '\\./(\\w+)'`).exec(source)?.[1];
}

/** A line for each suite that a headless run of them all leaves out. */
export function describe_rendered_only(known: string[] = list_suites()): string[] {
  return known
    .filter((name) => RENDERED_ONLY.test(name))
    .map((name) => `${name}: it only takes pictures (npm run test:godot -- ${name} --rendered)`);
}

/** The suites that were asked for, by name or by path; or, when none was, all that can run. */
export function choose_suites(wanted: string[], rendered: boolean, known: string[] = list_suites()): string[] {
  if (wanted.length === 0) return known.filter((name) => rendered || !RENDERED_ONLY.test(name));
  const chosen = wanted.map((text) => {
    const name = path.win32.parse(text.trim()).name.toLowerCase();
    if (!known.includes(name)) throw new UsageError(`There is no suite "${text}". The suites: ${known.join(', ')}.`);
    if (!rendered && RENDERED_ONLY.test(name)) throw new UsageError(`${name} takes pictures, so it needs --rendered.`);
    return name;
  });
  return [...new Set(chosen)];
}

export async function run_suite(name: string, options: SuiteOptions = {}): Promise<SuiteResult> {
  const display = options.rendered ? 'rendered' : 'headless';
  const timeout_seconds = options.timeout_seconds ?? TIMEOUT_SECONDS[display];
  // Not as arguments, which the game's first scene would refuse if a suite opened it.
  const env = { ...options.env, HOPPY_PREVIEWS: options.previews_dir, HOPPY_CASE: options.only_case };
  const args = [...(options.fixed_frames ? ['--fixed-fps', '60'] : []), '--script', `res://tests/${name}.gd`];
  const run = await run_godot(args, { ...options, display, timeout_seconds, env });
  return { name, exit_code: run.exit_code, lines: run.lines, ...judge(run, timeout_seconds) };
}

/** The suite's own count is not enough: it cannot see its parse errors, an endless loop, or leaks at exit. */
function judge(run: GodotRun, timeout_seconds: number): Tally & { reasons: string[] } {
  const closing = run.lines.map((line) => CLOSING_LINE.exec(line)).findLast(Boolean);
  const passed = Number(closing?.[1] ?? 0);
  const failed = Number(closing?.[2] ?? 0);
  const reasons = [];
  if (failed > 0) reasons.push(`${failed} of its cases failed`);
  if (run.problems.length > 0) reasons.push('Godot logged an error or a warning');
  if (run.timed_out) reasons.push(`it hung, and was stopped after ${timeout_seconds} s`);
  else if (!closing) reasons.push('it ended without its "N passed, N failed" line');
  else if (passed + failed === 0) reasons.push('it made no checks');
  if (reasons.length === 0 && run.exit_code !== 0) reasons.push(`it exited with code ${run.exit_code}`);
  return { passed, failed: Math.max(failed, reasons.length > 0 ? 1 : 0), reasons };
}

/** Prints a line for each suite, and the output of those that fail. */
export async function run_suites(names: string[], options: SuiteOptions = {}): Promise<Tally & { failing: string[] }> {
  const results: SuiteResult[] = [];
  const waiting = names.toSorted((a, b) => Number(LONGEST.test(b)) - Number(LONGEST.test(a))).values();
  // Their windows would take each other's focus, and echoed lines would mix.
  const lanes = options.rendered || options.echo ? 1 : LANES;
  const work = async (): Promise<void> => {
    for (const name of waiting) results.push(await run_and_report(name, options));
  };
  await Promise.all(Array.from({ length: lanes }, work));
  const failing = names.filter((name) => results.some((result) => result.name === name && result.failed > 0));
  return { ...add_tallies(results), failing };
}

async function run_and_report(name: string, options: SuiteOptions): Promise<SuiteResult> {
  const started = performance.now();
  const result = await run_suite(name, options);
  console.log(`${result.failed > 0 ? 'FAIL' : 'ok  '} ${name} (${format_tally(result)}; ${seconds_since(started)})`);
  if (result.failed > 0) print_failure(result, options.echo ?? false);
  return result;
}

function print_failure(result: SuiteResult, was_echoed: boolean): void {
  const lines = was_echoed ? [] : result.lines.filter((line) => line !== '' && !/^(ok {3}|Godot Engine v)/.test(line));
  for (const line of lines.slice(0, SHOWN_LINES)) console.log(`     ${line}`);
  if (lines.length > SHOWN_LINES) console.log(`     ... and ${lines.length - SHOWN_LINES} more lines; see --verbose.`);
  console.log(`     ${result.name} failed: ${result.reasons.join('; ')}.`);
}
