import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { run_godot } from '../../tools/godot/run.ts';
import { end_of, first_difference, read_hashes } from '../../tools/replay/index.ts';
import { shared_folder } from '../support/scratch.ts';
import { SHORT_FIGHT, on_node, save } from './support.ts';

const folder = shared_folder();

/** The real game, as a shell in the scratch folder would start it. */
const game = (...args) =>
  run_godot(['--fixed-fps', '60', '--', ...args], { env: { PWD: folder }, timeout_seconds: 120 });
const written = (name) => path.join(folder, name);

test.each(['--sede=1', '--mode=racer'])('%s is named, with exit code 2', async (argument) => {
  const { exit_code, problems, lines } = await game(argument);
  expect([exit_code, problems]).toEqual([2, []]);
  expect(lines.some((line) => line.startsWith(argument.split('=')[0]))).toBe(true);
});

test("the game's own scene plays a replay as Node does, with relative paths, and quits cleanly", async () => {
  const node = on_node(save(folder, 'short.json', SHORT_FIGHT));
  const run = await game('--replay=short.json', '--trace=trace.jsonl', '--hashes=hashes.txt', '--quit-at-end');
  expect([run.exit_code, run.problems]).toEqual([0, []]);
  const godot = { trace: fs.readFileSync(written('trace.jsonl'), 'utf8'), hashes: read_hashes(written('hashes.txt')) };
  expect(first_difference(node, godot)).toBeNull();
});

test("a bot's run that the game records plays back the same on Node, and --quit-at-end stops at its game over", async () => {
  const setup = ['--mode=code_city_brawl', '--start=3-3', '--difficulty=hard', '--autoplay=masher'];
  const run = await game(...setup, '--record=bot.json', '--trace=bot.jsonl', '--quit-at-end');
  expect([run.exit_code, run.problems]).toEqual([0, []]);
  const node = on_node(written('bot.json'));
  expect(end_of(node).result).toBe('defeat');
  expect(fs.readFileSync(written('bot.jsonl'), 'utf8')).toBe(node.trace);
});
