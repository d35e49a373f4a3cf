import { JSON_OPTION, print_json, run_command, seconds_since, UsageError, UserError } from '../tools/cli/index.ts';
import { check_content } from '../tools/content/check.ts';
import { build_scripts, describe_build, find_drift } from '../tools/transpile/build.ts';

async function fix_and_report(): Promise<string[]> {
  // It loads the compiler, which a build with nothing to convert does without.
  const { fix_project } = await import('../tools/fix/fix_project.ts');
  const fixed = await fix_project();
  for (const name of fixed) console.log(`Fixed ${name}`);
  if (fixed.length === 0) console.log('Nothing to fix.');
  return fixed;
}

await run_command(
  {
    name: 'build',
    summary: 'Transpiles ts-src/ into the Godot project.',
    options: {
      check: { type: 'boolean', help: 'Change no script, and fail if one differs from its source or has none.' },
      fix: { type: 'boolean', help: "First rewrite Godot's spellings, such as size(), as standard TypeScript." },
      force: { type: 'boolean', help: 'Convert every source, whatever the digests say.' },
      json: JSON_OPTION,
    },
  },
  async ({ options: { check, fix, force, json } }) => {
    const started = performance.now();
    if (check && fix) throw new UsageError('--check changes nothing, so it cannot go with --fix.');
    if (check) {
      const drift = await find_drift({ force });
      if (drift.length > 0) throw new UserError(`${drift.join('\n')}\nRun npm run build, and commit what it changes.`);
      console.log('Every script matches its source.');
      if (json) print_json({ drift });
      return;
    }
    const fixed = fix ? await fix_and_report() : undefined;
    const result = await build_scripts({ force });
    await check_content();
    console.log(`${describe_build(result)} in ${seconds_since(started)}`);
    if (json) print_json({ ...result, fixed });
  },
);
