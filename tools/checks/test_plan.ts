import { import_project } from '../godot/import.ts';
import { prepare_project } from '../godot/prepare.ts';
import { choose_suites, is_alias, list_suites, run_suites } from '../godot/suites.ts';
import { folders_of } from '../transpile/project.ts';
import { scripts_have_uids } from '../transpile/script_files.ts';
import { lint } from './lint.ts';
import { run_own_command, run_package } from './node_tool.ts';
import type { Stage, StageResult } from './stages.ts';
import { run_vitest } from './vitest.ts';

export const QUICK_STAGES: Stage[] = [
  { name: 'Lint', run: () => lint(), is_in_background: true },
  { name: 'Types', run: () => run_package('typescript', [], 'tsc'), is_in_background: true },
  // Before the set-up, whose build would mend what this looks for.
  { name: 'Drift', run: check_drift },
  { name: 'Set-up', run: set_up, is_needed_by_the_rest: true },
  { name: 'vitest', run: () => run_vitest('quick') },
  { name: 'Godot suites', run: run_headless_suites },
];

export const SLOW_STAGES: Stage[] = [
  { name: 'Slow vitest', run: () => run_vitest('slow') },
  // Their cases have run already, under another name.
  { name: 'Contract suite aliases', run: () => run_suites(list_suites().filter((name) => is_alias(name))) },
];

let early_import: Promise<boolean> | null = null;

/** Godot's import leaves a core idle, so it starts beside the drift check, which has a process of its own. */
function check_drift(): Promise<boolean> {
  // An import would make up a missing .uid, and so hide it from the check. If it fails, the set-up tries again.
  if (scripts_have_uids(folders_of())) early_import = import_project().catch(() => false);
  return run_own_command('build', ['--check']);
}

async function set_up(): Promise<boolean> {
  await early_import;
  const godot = await prepare_project();
  // Spares each test process its own search.
  process.env.GODOT = godot.path;
  return true;
}

async function run_headless_suites(): Promise<StageResult> {
  const names = choose_suites([], false).filter((name) => !is_alias(name));
  const { passed, failed } = await run_suites(names);
  const skipped = list_suites()
    .filter((name) => !names.includes(name) && !is_alias(name))
    .map((name) => `${name}: it only takes pictures (npm run test:godot -- ${name} --rendered)`);
  return { passed, failed, skipped };
}
