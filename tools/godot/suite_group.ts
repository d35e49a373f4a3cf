// Runs suites in turn in one engine. `ts-src/tests/support/group.ts` is the engine's end.
import { note } from '../cli/index.ts';
import type { GodotRun } from './run.ts';
import { find_suites, suite_path } from './suite_files.ts';
import {
  judge,
  read_closing_line,
  run_suite,
  run_test_script,
  type SuiteOptions,
  type SuiteResult,
} from './suite_run.ts';

const OPENING_LINE = /^suite \S+$/;

/** Only an engine that ends cleanly passes its suites. Otherwise they run again, until the faulty suite is found. */
export async function* run_group(names: string[], options: SuiteOptions): AsyncGenerator<SuiteResult> {
  if (names.length < 2) {
    for (const name of names) yield run_suite(name, options);
    return;
  }
  const { run, passed } = await run_together(names, options);
  if (passed.length < names.length) {
    yield* await blame([names[passed.length]], names, run, options);
    // The earlier suites run again, since only a clean exit shows that they leak nothing.
    yield* run_group(names.slice(0, passed.length), options);
    yield* run_group(names.slice(passed.length + 1), options);
  } else {
    yield* run.ok ? passed : await blame(names, names, run, options);
  }
}

/** The engine stops at the first suite that fails, so `passed` holds those before it. */
async function run_together(names: string[], options: SuiteOptions): Promise<{ run: GodotRun; passed: SuiteResult[] }> {
  const passed: SuiteResult[] = [];
  let lines: string[] = [];
  let started = performance.now();
  const on_line = (line: string): void => {
    options.on_line?.(line);
    if (OPENING_LINE.test(line)) {
      lines = [];
      // The verdicts have to wait for the engine's exit.
      note(`Running ${names[passed.length]} (${passed.length + 1} of ${names.length} in its engine)`);
    }
    lines.push(line);
    const tally = read_closing_line([line]);
    if (!tally || tally.failed > 0 || tally.passed === 0) return;
    const seconds = (performance.now() - started) / 1000;
    started = performance.now();
    passed.push({ name: names[passed.length], ...tally, reasons: [], exit_code: 0, lines, seconds });
  };
  const suites = find_suites();
  const env = { ...options.env, HOPPY_SUITES: names.map((name) => suite_path(name, suites)).join(',') };
  return { run: await run_test_script('support/group', { ...options, env, on_line }), passed };
}

/** Runs each suspect alone. If they all pass, the last one carries the group's failure, which must not be lost. */
async function blame(
  suspects: string[],
  group: string[],
  run: GodotRun,
  options: SuiteOptions,
): Promise<SuiteResult[]> {
  const results: SuiteResult[] = [];
  for (const name of suspects) results.push(await run_suite(name, options));
  if (results.some((result) => result.failed > 0)) return results;
  const last = results.at(-1)!;
  const reasons = [`it passes alone, but not in one engine with ${group.join(' ')}`, ...judge(run, options).reasons];
  return results.with(-1, { ...last, failed: 1, reasons, exit_code: run.exit_code, lines: run.lines });
}
