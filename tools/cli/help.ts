import type { CommandSpec, OptionSpec } from './arguments.ts';

/** What `--help` prints. */
export function format_help(command: CommandSpec): string {
  const specs = Object.entries(command.options ?? {});
  const rows = specs.map(([name, spec]) => [format_flag(name, spec), describe_option(spec)]);
  rows.push(['--help', 'Show this text.']);
  const width = Math.max(...rows.map(([flag]) => flag.length));
  const accepted = [command.positionals?.usage, specs.length > 0 && '[OPTIONS]'].filter(Boolean).join(' ');
  const sections = [
    `Usage: npm run ${command.name}${accepted && ` -- ${accepted}`}`,
    command.summary,
    rows.map(([flag, help]) => `  ${flag.padEnd(width)}  ${help}`).join('\n'),
    command.notes,
  ];
  return sections.filter(Boolean).join('\n\n');
}

function format_flag(name: string, spec: OptionSpec): string {
  if (spec.type === 'boolean') return `--${name}`;
  return `--${name} ${spec.value ?? spec.choices?.join('|') ?? 'VALUE'}`;
}

function describe_option(spec: OptionSpec): string {
  if (spec.required) return `${spec.help} Required.`;
  return spec.default === undefined ? spec.help : `${spec.help} Default: ${spec.default}.`;
}
