// The stages of `npm test -- --changed`.
import { run_suites } from '../godot/suites.ts';
import { ROOT } from '../paths.ts';
import { load_routes } from '../routes.ts';
import { Affected } from './affected.ts';
import { uncommitted_files } from './changes.ts';
import { ImportGraph } from './import_graph.ts';
import { lint } from './lint.ts';
import { run_own_command } from './node_tool.ts';
import type { Stage, StageResult } from './stages.ts';
import { check_types, quick_suites, set_up } from './test_plan.ts';
import { list_vitest_files, run_vitest } from './vitest.ts';

export function plan_changed_stages(): Stage[] {
  let known: Affected | undefined;
  // Asked only after the build, since a change in the build can rewrite any script.
  const affected = (): Affected =>
    (known ??= new Affected(uncommitted_files(), new ImportGraph(ROOT), load_routes().manifests));
  return [
    { name: 'Lint', run: () => lint(), is_in_background: true },
    { name: 'Types', run: check_types, is_in_background: true },
    // Before the drift check, so that an edit needs no build of its own.
    { name: 'Set-up', run: set_up, is_needed_by_the_rest: true },
    { name: 'Drift', run: () => run_own_command('build', ['--check']), is_in_background: true },
    { name: 'vitest', run: () => run_affected_vitest(affected()), is_in_background: true },
    { name: 'Godot suites', run: () => run_affected_suites(affected()) },
  ];
}

async function run_affected_vitest(affected: Affected): Promise<StageResult> {
  const all = list_vitest_files('quick');
  const files = all.filter((file) => affected.has_vitest_file(file));
  const result = await run_vitest('quick', files, affected.games());
  return { ...result, skipped: [...(result.skipped ?? []), ...describe_rest(all, files, 'vitest files')] };
}

async function run_affected_suites(affected: Affected): Promise<StageResult> {
  const all = quick_suites();
  const names = all.filter((name) => affected.has_suite(name));
  const { passed, failed } = await run_suites(names);
  return { passed, failed, skipped: describe_rest(all, names, 'suites') };
}

function describe_rest(all: string[], chosen: string[], noun: string): string[] {
  const count = all.length - chosen.length;
  return count === 0 ? [] : [`${count} of ${all.length} ${noun}: their subject has not changed (npm test)`];
}
