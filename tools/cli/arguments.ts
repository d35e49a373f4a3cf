import { parseArgs } from 'node:util';
import { UsageError } from './errors.ts';

export interface OptionSpec {
  type: 'boolean' | 'string';
  help: string;
  /** What `--help` calls a string option's value, such as `FILE`. */
  value?: string;
  default?: string;
  choices?: readonly string[];
  required?: boolean;
}

export type OptionSpecs = Record<string, OptionSpec>;

export interface CommandSpec<Specs extends OptionSpecs = OptionSpecs> {
  /** The npm script's name. */
  name: string;
  summary: string;
  options?: Specs;
  /** Without this, the command takes no positional argument. */
  positionals?: { usage: string; min?: number; max?: number };
  /** Hands every argument but `--help` over unread, as positionals. */
  passes_through?: boolean;
  /** Closes the help text: examples, lists of names. */
  notes?: string;
}

type TextValue<Spec> = Spec extends { choices: readonly (infer Choice)[] } ? Choice : string;
type OptionValue<Spec> = Spec extends { type: 'boolean' }
  ? boolean
  : Spec extends { default: string } | { required: true }
    ? TextValue<Spec>
    : TextValue<Spec> | undefined;

export interface CommandInput<Specs extends OptionSpecs> {
  options: { [Name in keyof Specs]: OptionValue<Specs[Name]> };
  positionals: string[];
}

/** Reads a command line against its spec, and throws a `UsageError` that names whatever does not fit. */
export function read_arguments<const Specs extends OptionSpecs>(
  command: CommandSpec<Specs>,
  args: string[],
): CommandInput<Specs> {
  type Options = CommandInput<Specs>['options'];
  if (command.passes_through) return { options: {} as Options, positionals: args };

  const specs: OptionSpecs = command.options ?? {};
  const types = Object.fromEntries(Object.entries(specs).map(([name, spec]) => [name, { type: spec.type }]));
  const { tokens, positionals } = parseArgs({ args, options: types, strict: false, tokens: true });
  const options: Record<string, string | boolean | undefined> = {};
  for (const [name, spec] of Object.entries(specs)) options[name] = spec.type === 'boolean' ? false : spec.default;
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(specs, token.name)) throw new UsageError(`Unknown option ${token.rawName}.`);
    options[token.name] = read_value(token.rawName, specs[token.name], token.value);
  }
  for (const [name, spec] of Object.entries(specs)) {
    if (spec.required && options[name] === undefined) throw new UsageError(`--${name} is required.`);
  }
  check_positionals(command, positionals);
  return { options: options as Options, positionals };
}

function read_value(flag: string, spec: OptionSpec, value: string | undefined): string | boolean {
  if (spec.type === 'boolean') {
    if (value !== undefined) throw new UsageError(`${flag} takes no value.`);
    return true;
  }
  if (value === undefined || value.trim() === '' || value.startsWith('--')) {
    throw new UsageError(`${flag} needs a value.`);
  }
  if (spec.choices === undefined) return value;
  const choice = spec.choices.find((candidate) => candidate.toLowerCase() === value.trim().toLowerCase());
  if (choice === undefined) throw new UsageError(`${flag} must be one of ${spec.choices.join(', ')}, not "${value}".`);
  return choice;
}

function check_positionals(command: CommandSpec, positionals: string[]): void {
  const { usage, min = 0, max = Infinity } = command.positionals ?? { usage: '', max: 0 };
  if (positionals.length < min) throw new UsageError(`Missing ${usage}.`);
  if (positionals.length > max) throw new UsageError(`Unexpected argument "${positionals[max]}".`);
}

/** An option's text as a whole number within limits. */
export function whole_number(flag: string, text: string, low: number, high: number): number {
  const amount = /^\s*-?\d+\s*$/.test(text) ? Number(text) : NaN;
  if (amount >= low && amount <= high) return amount;
  throw new UsageError(`${flag} must be a whole number from ${low} to ${high}, not "${text}".`);
}
