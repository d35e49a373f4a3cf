import { availableParallelism } from 'node:os';
import path from 'node:path';
import { UsageError } from '../cli/index.ts';
import { SOURCE_DIR } from '../paths.ts';
import { read_text } from '../text_file.ts';
import { find_suites, suite_path } from './suite_files.ts';
import { run_group } from './suite_group.ts';
import { plan_engines } from './suite_plan.ts';
import type { SuiteOptions, SuiteResult } from './suite_run.ts';
import { add_tallies, format_tally, type Tally } from './tally.ts';

/** A route may be named `capture_the_flag`. */
const RENDERED_ONLY = /^capture_(?!(.*_)?(self|ui|play)test$)/;
const OWN_CASE = /^\s+(async )?test_\w+\(/m;
const PARENT_CLASS = /\bclass \w+ extends (\w+)/;
const CONTRACT_SUITE = /_(self|ui|play)test$/;
const SHOWN_LINES = 120;
/** Each engine can take most of a gigabyte. */
const LANES = Math.min(availableParallelism(), 4);

export interface SuitesOptions extends SuiteOptions {
  /** How many engines run at once. */
  lanes?: number;
}

export const list_suites = (): string[] => [...find_suites().keys()].toSorted();

/**
 * The suite whose cases a route's contract suite only repeats, if there is one. A base class in a support folder does
 * not count, since its cases run nowhere else.
 */
export function aliased_suite(name: string): string | undefined {
  if (!CONTRACT_SUITE.test(name)) return undefined;
  const source = read_text(path.join(SOURCE_DIR, `${suite_path(name)}.ts`));
  const parent = PARENT_CLASS.exec(source)?.[1];
  if (OWN_CASE.test(source) || !parent) return undefined;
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

/** Prints a line for each suite, and the output of those that fail. */
export async function run_suites(names: string[], options: SuitesOptions = {}): Promise<Tally & { failing: string[] }> {
  const results: SuiteResult[] = [];
  const waiting = plan_engines(names, options).values();
  // Their windows would take each other's focus, and echoed lines would mix.
  const lanes = options.rendered || options.echo ? 1 : (options.lanes ?? LANES);
  const work = async (): Promise<void> => {
    for (const { suites, fixed_frames } of waiting) {
      for await (const result of run_group(suites, { ...options, fixed_frames })) {
        results.push(result);
        report(result, options.echo ?? false);
      }
    }
  };
  await Promise.all(Array.from({ length: lanes }, work));
  const failing = names.filter((name) => results.some((result) => result.name === name && result.failed > 0));
  return { ...add_tallies(results), failing };
}

function report(result: SuiteResult, was_echoed: boolean): void {
  const tally = `${format_tally(result)}; ${result.seconds.toFixed(1)} s`;
  console.log(`${result.failed > 0 ? 'FAIL' : 'ok  '} ${result.name} (${tally})`);
  if (result.failed > 0) print_failure(result, was_echoed);
}

function print_failure(result: SuiteResult, was_echoed: boolean): void {
  const lines = was_echoed ? [] : result.lines.filter((line) => line !== '' && !/^(ok {3}|Godot Engine v)/.test(line));
  for (const line of lines.slice(0, SHOWN_LINES)) console.log(`     ${line}`);
  if (lines.length > SHOWN_LINES) console.log(`     ... and ${lines.length - SHOWN_LINES} more lines; see --verbose.`);
  console.log(`     ${result.name} failed: ${result.reasons.join('; ')}.`);
}
