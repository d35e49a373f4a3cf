// Commander with this project's conventions for help, errors and exit codes.
import { Command, CommanderError, Option } from 'commander';
import { describe_error, UsageError, UserError } from './errors.ts';
import { stop_with_npm, stop_with_stdin } from './parent.ts';
import { print_json } from './progress.ts';

/** A number is the exit code. */
type Outcome = number | void;

export interface JsonOption {
  json?: boolean;
}

/** Each file in `scripts/` exports one as its default, and `scripts/run.mjs` calls `run`. */
export class NpmCommand extends Command {
  /** What a user types to run the command. */
  private readonly invocation: string;
  private help_notes = '';
  private is_passing_through = false;

  /** `script` is the npm script's name. A program that npm does not run gives its own `invocation`. */
  constructor(script: string, summary: string, invocation = `npm run ${script} --`) {
    super(script);
    this.invocation = invocation;
    this.description(summary).helpOption('-h, --help', 'Show this text.').helpCommand(false).exitOverride();
    this.configureOutput({ outputError: () => {}, writeOut: (text) => console.log(text.trimEnd()) });
    this.configureHelp({ commandUsage: () => `${invocation} ${this.usage()}` });
    // Commander's own message does not name the argument.
    this.allowExcessArguments().hook('preAction', () => this.refuse_extra_argument());
  }

  /** Closes the help with examples or lists of names. */
  notes(text: string): this {
    this.help_notes = `\n${text}\n`;
    return this;
  }

  /** An option whose value is one of `choices`, in any letter case. */
  choice(flags: string, description: string, choices: readonly string[], usual?: string): this {
    return this.addOption(this.createOption(flags, description, choices).default(usual));
  }

  /** The action then ends with `print_json`. */
  json_option(): this {
    return this.option('--json', 'End the output with one line of JSON.');
  }

  /** Hands every argument but `--help` to the action unread. */
  pass_through(name: string): this {
    this.is_passing_through = true;
    return this.argument(`[${name}...]`);
  }

  override createOption(flags: string, description?: string, choices?: readonly string[]): Option {
    const option = new Option(flags, description);
    if (choices) option.choices(choices);
    return option.required ? option.argParser((value) => read_value(option, value)) : option;
  }

  override action<Args extends unknown[]>(main: (...args: Args) => Outcome | Promise<Outcome>): this {
    return super.action(async (...args) => {
      const exit_code = await main(...(args as Args));
      if (typeof exit_code === 'number') process.exitCode = exit_code;
    });
  }

  override helpInformation(): string {
    return super.helpInformation() + this.help_notes;
  }

  /** Prints any error, and sets the exit code: 2 for a bad argument, and 1 for failed work. */
  async run(args: string[]): Promise<void> {
    const subcommand = this.commands.find((command) => command.name() === args[0]);
    if (subcommand instanceof NpmCommand) return subcommand.run(args.slice(1));
    if (args.includes('--help') || args.includes('-h')) return this.outputHelp();
    stop_with_npm();
    stop_with_stdin();
    try {
      await this.parseAsync(this.is_passing_through ? ['--', ...args] : args, { from: 'user' });
    } catch (thrown) {
      const error = thrown instanceof CommanderError ? as_usage_error(thrown) : thrown;
      console.error(error instanceof UserError ? error.message : error);
      if (error instanceof UsageError) console.error(`See: ${this.invocation} --help`);
      const wants_json = args.includes('--json') && this.options.some(({ long }) => long === '--json');
      if (wants_json) print_json({ error: describe_error(error) });
      process.exitCode = error instanceof UserError ? error.exit_code : 1;
    }
  }

  private refuse_extra_argument(): void {
    const extra = this.args[this.registeredArguments.length];
    if (extra === undefined || this.registeredArguments.at(-1)?.variadic) return;
    throw new UsageError(`Unexpected argument "${extra}".`);
  }
}

/** Commander would accept an empty value, or take the next option as the value. */
function read_value({ long, argChoices: choices }: Option, value: string): string {
  if (value.trim() === '' || value.startsWith('--')) throw new UsageError(`${long} needs a value.`);
  if (choices === undefined) return value;
  const choice = choices.find((candidate) => candidate.toLowerCase() === value.trim().toLowerCase());
  if (choice === undefined) throw new UsageError(`${long} must be one of ${choices.join(', ')}, not "${value}".`);
  return choice;
}

function as_usage_error({ message }: CommanderError): UsageError {
  return new UsageError(message.replace(/^error: (.)(.*)/, (_line, first, rest) => `${first.toUpperCase()}${rest}.`));
}
