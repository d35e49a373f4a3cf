import { expect, onTestFinished, test, vi } from 'vitest';
import { read_arguments } from '../../../tools/cli/arguments.ts';
import { JSON_OPTION, run_command, UsageError, UserError, whole_number } from '../../../tools/cli/index.ts';

const COMMAND = {
  name: 'replay',
  summary: 'Plays a replay.',
  positionals: { usage: 'FILE', min: 1, max: 1 },
  options: {
    runtime: { type: 'string', choices: ['node', 'godot'], default: 'node', help: 'Where.' },
    trace: { type: 'string', value: 'FILE', help: 'Events.' },
    json: JSON_OPTION,
  },
} as const;

async function run(args: string[], main: () => number | void) {
  const printed: unknown[] = [];
  for (const name of ['log', 'error'] as const)
    vi.spyOn(console, name).mockImplementation((text) => printed.push(text));
  const { argv, exitCode } = process;
  onTestFinished(() => void Object.assign(process, { argv, exitCode }));
  process.argv = ['node', 'script', ...args];
  await run_command(COMMAND, main);
  return { printed, exit_code: process.exitCode ?? 0 };
}

test('options take defaults, both spellings and any letter case of a choice', () => {
  expect(read_arguments(COMMAND, ['a b']).options).toEqual({ runtime: 'node', trace: undefined, json: false });
  expect(read_arguments(COMMAND, ['--runtime=Godot', 'a b', '--trace', 'out', '--json'])).toEqual({
    options: { runtime: 'godot', trace: 'out', json: true },
    positionals: ['a b'],
  });
});

test.each([
  ['file --fast', 'Unknown option --fast.'],
  ['file --constructor', 'Unknown option --constructor.'],
  ['file --trace', '--trace needs a value.'],
  ['file --trace --json', '--trace needs a value.'],
  ['file --json=no', '--json takes no value.'],
  ['file --runtime=deno', '--runtime must be one of node, godot, not "deno".'],
  ['--runtime=node', 'Missing FILE.'],
  ['one two', 'Unexpected argument "two".'],
])('"%s" is refused with exit code 2', async (line, message) => {
  const { printed, exit_code } = await run(line.split(' '), () => 0);
  expect([printed[0], exit_code]).toEqual([message, 2]);
});

test('--help explains the command without running it', async () => {
  const { printed, exit_code } = await run(['--help'], () => 7);
  expect(printed[0]).toMatch(
    /^Usage: npm run replay -- FILE \[OPTIONS\][^]*--runtime node\|godot +Where. Default: node/,
  );
  expect(exit_code).toBe(0);
});

test("a user's error has no stack, and --json still ends with JSON", async () => {
  const outcome = await run(['file', '--json'], () => {
    throw new UserError('No such file.');
  });
  expect(outcome).toEqual({ printed: ['No such file.', '{"error":"No such file."}'], exit_code: 1 });
});

test('a whole number is within its limits', () => {
  expect(['1', ' 4 '].map((text) => whole_number('--players', text, 1, 4))).toEqual([1, 4]);
  for (const text of ['0', '5', '1.5', '2x', ''])
    expect(() => whole_number('--players', text, 1, 4)).toThrow(UsageError);
});
