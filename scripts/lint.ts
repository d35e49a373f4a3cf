import { lint } from '../tools/checks/lint.ts';
import { run_command, step, UserError } from '../tools/cli/index.ts';

await run_command(
  {
    name: 'lint',
    summary: 'Checks all code with oxlint and oxfmt.',
    options: { fix: { type: 'boolean', help: 'Format the code, and mend what oxlint can.' } },
  },
  ({ options }) =>
    step('Linting', async () => {
      if (!(await lint(options.fix))) throw new UserError('Lint failed.');
    }),
);
