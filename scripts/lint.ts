import { lint } from '../tools/checks/lint.ts';
import { NpmCommand } from '../tools/cli/command.ts';
import { step, UserError } from '../tools/cli/index.ts';

export default new NpmCommand('lint', 'Checks all code with oxlint and oxfmt.')
  .option('--fix', 'Format the code, and mend what oxlint can.')
  .action(({ fix = false }: { fix?: boolean }) =>
    step('Linting', async () => {
      if (!(await lint(fix))) throw new UserError('Lint failed.');
    }),
  );
