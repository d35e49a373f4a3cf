import { plan_changed_stages } from '../tools/checks/changed_plan.ts';
import { run_stages } from '../tools/checks/stages.ts';
import { plan_stages } from '../tools/checks/test_plan.ts';
import { NpmCommand, type JsonOption } from '../tools/cli/command.ts';
import { print_json, UsageError } from '../tools/cli/index.ts';

interface Options extends JsonOption {
  full?: boolean;
  changed?: boolean;
}

export default new NpmCommand(
  'test',
  'Runs lint, types, the drift check, vitest and the Godot suites, and lists what it skips. Fetches Godot if there is none.',
)
  .option('--full', 'Also run the slow tests and the asset check (npm run test:full).')
  .option('--changed', 'Run only the checks of what differs from the last commit.')
  .json_option()
  .action(async ({ full = false, changed, json }: Options) => {
    if (changed && full) throw new UsageError('--changed chooses among the quick checks: use npm test.');
    const summary = await run_stages(changed ? plan_changed_stages() : plan_stages(full));
    if (json) print_json(summary);
    return summary.failed > 0 ? 1 : 0;
  });
