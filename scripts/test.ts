import { run_stages } from '../tools/checks/stages.ts';
import { plan_stages } from '../tools/checks/test_plan.ts';
import { JSON_OPTION, print_json, run_command } from '../tools/cli/index.ts';

await run_command(
  {
    name: 'test',
    summary: 'Runs lint, types, the drift check, vitest and every Godot suite. Fetches Godot if there is none.',
    options: {
      full: { type: 'boolean', help: 'Also run the slow tests and the asset check (npm run test:full).' },
      json: JSON_OPTION,
    },
  },
  async ({ options }) => {
    const summary = await run_stages(plan_stages(options.full));
    if (options.json) print_json(summary);
    return summary.failed > 0 ? 1 : 0;
  },
);
