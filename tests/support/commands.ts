import fs from 'node:fs';
import path from 'node:path';
import type { NpmCommand } from '../../tools/cli/command.ts';
import { ROOT } from '../../tools/paths.ts';

/** The definition behind each npm script, by the script's name. Importing a definition does not run it. */
export async function load_commands(): Promise<Map<string, NpmCommand>> {
  const { scripts } = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
  const commands = new Map<string, NpmCommand>();
  for (const [name, line] of Object.entries<string>(scripts)) {
    const [, , file, first_argument] = line.split(' ');
    const { default: command } = await import(`../../scripts/${file}.ts`);
    commands.set(name, command.commands.find((inner) => inner.name() === first_argument) ?? command);
  }
  return commands;
}
