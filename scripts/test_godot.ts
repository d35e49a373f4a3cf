import { NpmCommand, type JsonOption } from '../tools/cli/command.ts';
import { print_json, user_path, whole_number } from '../tools/cli/index.ts';
import { choose_suites, describe_rendered_only, list_suites, run_suites } from '../tools/godot/suites.ts';
import { format_tally } from '../tools/godot/tally.ts';
import { prepare_project } from '../tools/workflow/prepare.ts';

interface Options extends JsonOption {
  rendered?: boolean;
  previews?: string;
  case?: string;
  timeout?: string;
  verbose?: boolean;
  list?: boolean;
}

export default new NpmCommand('test:godot', 'Builds the game and runs Godot suites: the ones named, or all.')
  .argument('[SUITE...]')
  .option('--rendered', 'Run in a window, save screenshots, and include the capture_* suites.')
  .option('--previews <FOLDER>', 'Save screenshots there, and not in docs/previews.')
  .option('--case <TEXT>', 'Run only the cases whose name holds this text.')
  .option('--timeout <SECONDS>', 'Stop a suite after this long (900, or 1800 rendered).')
  .option('--verbose', "Show all of Godot's output as it comes.")
  .option('--list', 'Run nothing, and name the suites that would run, one on a line.')
  .json_option()
  .notes(`Suites: ${list_suites().join(', ')}`)
  .action(async (suites: string[], { rendered = false, ...options }: Options) => {
    const names = choose_suites(suites, rendered);
    if (options.list) return options.json ? print_json({ suites: names }) : console.log(names.join('\n'));
    const timeout_seconds = options.timeout ? whole_number('--timeout', options.timeout, 1, 86_400) : undefined;
    await prepare_project();
    const result = await run_suites(names, {
      rendered,
      previews_dir: options.previews && user_path(options.previews),
      only_case: options.case,
      echo: options.verbose,
      timeout_seconds,
    });
    const skipped = suites.length > 0 || rendered ? [] : describe_rendered_only();
    for (const reason of skipped) console.log(`skip ${reason}`);
    console.log(format_tally(result));
    if (options.json) print_json({ ...result, skipped });
    return result.failed > 0 || result.passed === 0 ? 1 : 0;
  });
