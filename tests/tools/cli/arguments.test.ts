import { expect, onTestFinished, test, vi } from 'vitest';
import { NpmCommand } from '../../../tools/cli/command.ts';
import { UsageError, UserError, whole_number } from '../../../tools/cli/index.ts';

const replay_command = () =>
  new NpmCommand('replay', 'Plays a replay.')
    .argument('<FILE>')
    .choice('--runtime <WHERE>', 'Where.', ['node', 'godot'], 'node')
    .option('--trace <FILE>', 'Events.')
    .json_option()
    .notes('See the manual.');

async function run(args: string[], main: (...input) => number | void, command = replay_command()) {
  const printed: unknown[] = [];
  for (const name of ['log', 'error'] as const)
    vi.spyOn(console, name).mockImplementation((text) => printed.push(text));
  const { exitCode } = process;
  onTestFinished(() => void Object.assign(process, { exitCode }));
  await command.action(main).run(args);
  return { printed, exit_code: process.exitCode ?? 0 };
}

test.each([
  [['a b'], { runtime: 'node' }],
  [['--runtime=Godot', 'a b', '--trace', 'out', '--json'], { runtime: 'godot', trace: 'out', json: true }],
])('options take defaults, both spellings and any letter case of a choice: %j', async (args, options) => {
  const main = vi.fn(() => 7);
  expect(await run(args, main)).toEqual({ printed: [], exit_code: 7 });
  expect(main).toHaveBeenCalledWith('a b', options, expect.anything());
});

test.each([
  ['file --fast', "Unknown option '--fast'."],
  ['file --jsno', "Unknown option '--jsno'.\n(Did you mean --json?)"],
  ['file --constructor', "Unknown option '--constructor'."],
  ['file --trace', "Option '--trace <FILE>' argument missing."],
  ['file --trace=', '--trace needs a value.'],
  ['file --trace --json', '--trace needs a value.'],
  ['file --json=no', "Unknown option '--json=no'.\n(Did you mean --json?)"],
  ['file --runtime=deno', '--runtime must be one of node, godot, not "deno".'],
  ['--runtime=node', "Missing required argument 'FILE'."],
  ['one two', 'Unexpected argument "two".'],
])('"%s" is refused with exit code 2', async (line, message) => {
  const { printed, exit_code } = await run(line.split(' '), () => 0);
  expect([...printed.slice(0, 2), exit_code]).toEqual([message, 'See: npm run replay -- --help', 2]);
});

test('--help explains the command without running it, whatever else is given', async () => {
  const { printed, exit_code } = await run(['--runtime=deno', '--help'], () => 7);
  expect(printed[0]).toMatch(/^Usage: npm run replay -- \[options\] <FILE>[^]*--runtime <WHERE> +Where.*"godot"/);
  expect(printed[0]).toMatch(/default: "node"[^]*See the manual.$/);
  expect(exit_code).toBe(0);
});

test('a command that passes its arguments on leaves them as they were typed', async () => {
  const args = ['--mode=runner', 'word', '--', '-x', '', '--json'];
  const main = vi.fn();
  await run(args, main, new NpmCommand('start', 'Plays.').pass_through('GAME ARGUMENTS'));
  expect(main.mock.calls[0][0]).toEqual(args);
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
