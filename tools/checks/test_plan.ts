import { import_project } from '../godot/import.ts';
import { SLOW_SUITES } from '../godot/suite_plan.ts';
import { aliased_suite, choose_suites, describe_rendered_only, run_suites } from '../godot/suites.ts';
import { ROOT } from '../paths.ts';
import { folders_of } from '../project/folders.ts';
import { scripts_have_uids } from '../transpile/script_files.ts';
import { prepare_project } from '../workflow/prepare.ts';
import { ImportGraph } from './import_graph.ts';
import { lint } from './lint.ts';
import { run_own_command, run_package } from './node_tool.ts';
import type { Stage, StageResult } from './stages.ts';
import { list_vitest_files, run_vitest } from './vitest.ts';

/** The stages of `npm test`, or of `npm run test:full`. Each names what it leaves out. */
export function plan_stages(is_full: boolean): Stage[] {
  const graph = new ImportGraph(ROOT);
  const pure_files = (): string[] => list_vitest_files('quick').filter((file) => !touches_files(graph.reach(file)));
  const stages: Stage[] = [
    { name: 'Lint', run: () => lint(), is_in_background: true },
    { name: 'Types', run: check_types, is_in_background: true },
    // Before the set-up, whose build would remove the drift.
    { name: 'Drift', run: check_drift },
    // Godot's first import leaves a core idle, which these can use.
    { name: 'Pure vitest', run: () => run_vitest('quick', pure_files()), is_in_background: true },
    { name: 'Set-up', run: set_up, is_needed_by_the_rest: true },
    { name: 'vitest', run: () => run_other_vitest(pure_files(), is_full), is_in_background: true },
    { name: 'Godot suites', run: () => run_headless_suites(is_full) },
  ];
  return is_full
    ? [...stages, { name: 'Slow vitest', run: () => run_vitest('slow', list_vitest_files('slow')) }]
    : stages;
}

/** TypeScript 7 checks several times as fast. Version 5 stays for its API, which the transpiler needs. */
export const check_types = (): Promise<boolean> => run_package('typescript-native', []);

let early_import: Promise<boolean> | null = null;

/** Godot's import leaves a core idle, so it starts beside the drift check, which has a process of its own. */
function check_drift(): Promise<boolean> {
  // An import would make up a missing .uid, and so hide it from the check. If it fails, the set-up tries again.
  if (scripts_have_uids(folders_of())) early_import = import_project().catch(() => false);
  return run_own_command('build', ['--check']);
}

export async function set_up(): Promise<boolean> {
  await early_import;
  const godot = await prepare_project();
  // Spares each test process its own search.
  process.env.GODOT = godot.path;
  return true;
}

const touches_files = (modules: Set<string>): boolean => modules.has('node:fs') || modules.has('node:child_process');

async function run_other_vitest(already_run: string[], is_full: boolean): Promise<StageResult> {
  const result = await run_vitest(
    'quick',
    list_vitest_files('quick').filter((file) => !already_run.includes(file)),
  );
  const left_out = is_full ? [] : list_vitest_files('slow').map((file) => `${file}: it is slow (npm run test:full)`);
  return { ...result, skipped: [...(result.skipped ?? []), ...left_out] };
}

/** Why `npm test` leaves a suite to `npm run test:full`, if it does. */
function reason_to_defer(suite: string): string | undefined {
  const alias = aliased_suite(suite);
  if (alias) return `it repeats ${alias}`;
  return SLOW_SUITES.includes(suite) ? 'it is slow' : undefined;
}

export const quick_suites = (): string[] => choose_suites([], false).filter((name) => !reason_to_defer(name));

async function run_headless_suites(is_full: boolean): Promise<StageResult> {
  const headless = choose_suites([], false);
  const names = is_full ? headless : quick_suites();
  const deferred = headless.filter((name) => !names.includes(name));
  const { passed, failed } = await run_suites(names);
  const left_out = deferred.map((name) => `${name}: ${reason_to_defer(name)} (npm run test:full)`);
  return { passed, failed, skipped: [...left_out, ...describe_rendered_only()] };
}
