import { note } from '../cli/index.ts';
import { run_package } from './node_tool.ts';

/** Runs oxlint and oxfmt on all code; with `fix`, they mend what they can. */
export async function lint(fix: boolean = false): Promise<boolean> {
  const is_clean = await run_package('oxlint', ['--deny-warnings', ...(fix ? ['--fix'] : [])]);
  const is_formatted = await run_package('oxfmt', [fix ? '--write' : '--check']);
  if (!is_formatted && !fix) note('To format these files: npm run lint -- --fix');
  return is_clean && is_formatted;
}
