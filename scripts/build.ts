import { JSON_OPTION, print_json, run_command, seconds_since, UserError } from '../tools/cli/index.ts';
import { check_content } from '../tools/content/check.ts';
import { build_scripts, describe_build, find_drift } from '../tools/transpile/build.ts';

await run_command(
  {
    name: 'build',
    summary: 'Transpiles ts-src/ into the Godot project.',
    options: {
      check: { type: 'boolean', help: 'Change no script, and fail if one differs from its source or has none.' },
      force: { type: 'boolean', help: 'Convert every source, whatever the digests say.' },
      json: JSON_OPTION,
    },
  },
  async ({ options: { check, force, json } }) => {
    const started = performance.now();
    if (check) {
      const drift = await find_drift({ force });
      if (drift.length > 0) throw new UserError(`${drift.join('\n')}\nRun npm run build, and commit what it changes.`);
      console.log('Every script matches its source.');
      if (json) print_json({ drift });
      return;
    }
    const result = await build_scripts({ force });
    await check_content();
    console.log(`${describe_build(result)} in ${seconds_since(started)}`);
    if (json) print_json(result);
  },
);
