import { JSON_OPTION, print_json, run_command, user_path, whole_number } from '../tools/cli/index.ts';
import { choose_suites, describe_rendered_only, list_suites, run_suites } from '../tools/godot/suites.ts';
import { format_tally } from '../tools/godot/tally.ts';
import { prepare_project } from '../tools/workflow/prepare.ts';

await run_command(
  {
    name: 'test:godot',
    summary: 'Builds the game and runs Godot suites: the ones named, or all.',
    positionals: { usage: '[SUITE...]' },
    options: {
      rendered: { type: 'boolean', help: 'Run in a window, save screenshots, and include the capture_* suites.' },
      previews: { type: 'string', value: 'FOLDER', help: 'Save screenshots there, and not in docs/previews.' },
      case: { type: 'string', value: 'TEXT', help: 'Run only the cases whose name holds this text.' },
      timeout: { type: 'string', value: 'SECONDS', help: 'Stop a suite after this long (900, or 1800 rendered).' },
      verbose: { type: 'boolean', help: "Show all of Godot's output as it comes." },
      json: JSON_OPTION,
    },
    notes: `Suites: ${list_suites().join(', ')}`,
  },
  async ({ options, positionals }) => {
    const names = choose_suites(positionals, options.rendered);
    const timeout_seconds = options.timeout ? whole_number('--timeout', options.timeout, 1, 86_400) : undefined;
    await prepare_project();
    const result = await run_suites(names, {
      rendered: options.rendered,
      previews_dir: options.previews && user_path(options.previews),
      only_case: options.case,
      echo: options.verbose,
      timeout_seconds,
    });
    const skipped = positionals.length > 0 || options.rendered ? [] : describe_rendered_only();
    for (const reason of skipped) console.log(`skip ${reason}`);
    console.log(format_tally(result));
    if (options.json) print_json({ ...result, skipped });
    return result.failed > 0 || result.passed === 0 ? 1 : 0;
  },
);
