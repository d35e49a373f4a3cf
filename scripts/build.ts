import { NpmCommand, type JsonOption } from '../tools/cli/command.ts';
import { print_json, seconds_since, UsageError, UserError } from '../tools/cli/index.ts';
import { build_scripts, describe_build, find_drift } from '../tools/transpile/build.ts';
import { with_report } from '../tools/workflow/build_report.ts';
import { check_layout, check_project } from '../tools/workflow/check_project.ts';

async function fix_and_report(): Promise<string[]> {
  // Imported late, since the fixer loads the compiler and a build with nothing to convert does not.
  const { fix_project } = await import('../tools/fix/fix_project.ts');
  const fixed = await fix_project();
  for (const name of fixed) console.log(`Fixed ${name}`);
  if (fixed.length === 0) console.log('Nothing to fix.');
  return fixed;
}

interface Options extends JsonOption {
  check?: boolean;
  fix?: boolean;
  force?: boolean;
}

export default new NpmCommand('build', 'Transpiles ts-src/ into the Godot project.')
  .option('--check', 'Change no script, and fail if one differs from its source or has none.')
  .option(
    '--fix',
    "First upgrade older code: follow moved files, and rewrite Godot's spellings as standard TypeScript.",
  )
  .option('--force', 'Convert every source, whatever the digests say.')
  .json_option()
  .action(async ({ check, fix, force, json }: Options) => {
    const started = performance.now();
    if (check && fix) throw new UsageError('--check changes nothing, so it cannot go with --fix.');
    if (check) {
      const drift = await find_drift({ force });
      if (drift.length > 0) throw new UserError(`${drift.join('\n')}\nRun npm run build, and commit what it changes.`);
      check_layout();
      console.log('Every script matches its source.');
      if (json) print_json({ drift });
      return;
    }
    const fixed = fix ? await fix_and_report() : undefined;
    const result = await with_report(async () => {
      const built = await build_scripts({ force });
      await check_project();
      return built;
    });
    console.log(`${describe_build(result)} in ${seconds_since(started)}`);
    if (json) print_json({ ...result, fixed });
  });
