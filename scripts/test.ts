import { plan_changed_stages } from '../tools/checks/changed_plan.ts';
import { run_stages } from '../tools/checks/stages.ts';
import { plan_stages } from '../tools/checks/test_plan.ts';
import { JSON_OPTION, print_json, run_command, UsageError } from '../tools/cli/index.ts';

await run_command(
  {
    name: 'test',
    summary: 'Runs lint, types, the drift check, vitest and every Godot suite. Fetches Godot if there is none.',
    options: {
      full: { type: 'boolean', help: 'Also run the slow tests and the asset check (npm run test:full).' },
      changed: { type: 'boolean', help: 'Run only the checks of what differs from the last commit.' },
      json: JSON_OPTION,
    },
  },
  async ({ options }) => {
    if (options.changed && options.full)
      throw new UsageError('--changed chooses among the quick checks: use npm test.');
    const summary = await run_stages(options.changed ? plan_changed_stages() : plan_stages(options.full));
    if (options.json) print_json(summary);
    return summary.failed > 0 ? 1 : 0;
  },
);
