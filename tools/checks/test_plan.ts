import { note } from '../cli/index.ts';
import { prepare_project } from '../godot/prepare.ts';
import { choose_suites, is_alias, list_suites, run_suites } from '../godot/suites.ts';
import { find_drift } from '../transpile/build.ts';
import { lint } from './lint.ts';
import { run_package } from './node_tool.ts';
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

async function check_drift(): Promise<boolean> {
  const faults = await find_drift();
  for (const fault of faults) note(fault);
  if (faults.length > 0) note('Generated scripts are committed: run npm run build, and commit what it changes.');
  return faults.length === 0;
}

async function set_up(): Promise<boolean> {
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
