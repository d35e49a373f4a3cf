import path from 'node:path';
import { read_arguments, type CommandInput, type CommandSpec, type OptionSpecs } from './arguments.ts';
import { describe_error, UsageError, UserError } from './errors.ts';
import { format_help } from './help.ts';
import { stop_with_npm } from './npm_parent.ts';

/** For a command's `options.json`. The command then ends with `print_json`. */
export const JSON_OPTION = { type: 'boolean', help: 'End the output with one line of JSON.' } as const;

/** Runs an npm script: answers `--help`, checks the arguments and sets the exit code from `main`'s result or error. */
export async function run_command<const Specs extends OptionSpecs>(
  command: CommandSpec<Specs>,
  main: (input: CommandInput<Specs>) => Promise<number | void> | number | void,
): Promise<void> {
  const args = process.argv.slice(2);
  if (args.includes('--help') || args.includes('-h')) return console.log(format_help(command));
  stop_with_npm();
  try {
    const exit_code = await main(read_arguments(command, args));
    if (typeof exit_code === 'number') process.exitCode = exit_code;
  } catch (error) {
    console.error(error instanceof UserError ? error.message : error);
    if (error instanceof UsageError) console.error(`See: npm run ${command.name} -- --help`);
    if (command.options?.json && args.includes('--json')) print_json({ error: describe_error(error) });
    process.exitCode = error instanceof UserError ? error.exit_code : 1;
  }
}

export function print_json(result: object): void {
  console.log(JSON.stringify(result));
}

/** A file argument as the user meant it: npm moves to the repository, and keeps where they were in `INIT_CWD`. */
export function user_path(file: string): string {
  return path.resolve(process.env.INIT_CWD ?? process.cwd(), file);
}
