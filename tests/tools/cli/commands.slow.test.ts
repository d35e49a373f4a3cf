import { expect, test } from 'vitest';
import { load_commands } from '../../support/commands.ts';

const commands = await load_commands();

test.each([...commands])('npm run %s has help that names an npm script, and describes each option', (name, command) => {
  const shown = /^Usage: npm run (\S+) --/.exec(command.helpInformation())![1];
  expect([name, name.split(':')[0]]).toContain(shown);
  expect(commands.get(shown)).toBe(command);
  expect(command.options.filter(({ description }) => !description.endsWith('.'))).toEqual([]);
});
