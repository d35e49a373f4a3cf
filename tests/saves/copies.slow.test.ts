import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { end_of } from '../../tools/replay/index.ts';
import { on_node } from '../replay/support.ts';
import { read_save, saves_in, start_player } from '../support/player.ts';
import { scratch_folder } from '../support/scratch.ts';

const ROUNDS = 20;
/** Two share a record, and the third has its own. */
const DIFFICULTIES = ['hard', 'hard', 'normal'];

test('three games that earn at once on one folder, killed at random, lose no finished run in 20 rounds', async () => {
  const home = scratch_folder();
  const delays = fc.sample(fc.nat(1500), { seed: 13, numRuns: ROUNDS * 3, unbiased: true });
  const finished = { hard: [], normal: [] };
  const banked = { hard: 0, normal: 0 };
  for (let round = 0; round < ROUNDS; round++) {
    const start = (difficulty) =>
      start_player(home, ['--mode=runner', `--difficulty=${difficulty}`], { bot: 'masher', runs: 1e6 });
    const players = await Promise.all(DIFFICULTIES.map(start));
    await Promise.all(players.map(({ child, closed }) => Promise.race([once(child, 'finished'), closed])));
    await Promise.all(
      players.map(({ child, closed }) => wait(delays.pop()).then(() => child.kill('SIGKILL') && closed)),
    );

    expect(players.flatMap((player) => player.complaints)).toEqual([]);
    const { records } = read_save(path.join(saves_in(home), 'progress.json'));
    for (const [difficulty, runs] of Object.entries(finished)) {
      const news = players.filter((_player, seat) => DIFFICULTIES[seat] === difficulty).flatMap((one) => one.finished);
      runs.push(...news);
      const record = records.find((one) => one.difficulty === difficulty);
      expect(record.best_score).toBeGreaterThanOrEqual(Math.max(...runs.map((run) => run.score)));
      // A run that was saved but not yet printed may add some more.
      const coins = news.reduce((sum, run) => sum + run.coins, 0);
      expect(record.figures.coins - banked[difficulty]).toBeGreaterThanOrEqual(coins);
      expect(record.figures.coins - banked[difficulty]).toBeLessThanOrEqual(coins + 2 * record.figures.best_coins);
      banked[difficulty] = record.figures.coins;
    }
  }
  console.log(
    `${finished.hard.length + finished.normal.length} runs finished, with ${banked.hard + banked.normal} coins.`,
  );
  expect(Math.min(banked.hard, banked.normal)).toBeGreaterThan(ROUNDS);
  expect(fs.readdirSync(saves_in(home), { recursive: true }).filter((name) => name.includes('damaged'))).toEqual([]);
});

test('after a kill, the --record file plays up to the last few seconds', async () => {
  const folder = scratch_folder();
  const [record, trace] = ['run.json', 'trace.jsonl'].map((name) => path.join(folder, name));
  const { child, closed } = await start_player(folder, [
    '--mode=runner',
    '--seed=1',
    `--record=${record}`,
    `--trace=${trace}`,
  ]);
  const last_tick = () => Number([...fs.readFileSync(trace, 'utf8').matchAll(/"tick":(\d+),/g)].at(-1)?.[1] ?? 0);
  while (child.exitCode === null && !(fs.existsSync(trace) && last_tick() > 2000)) await wait(20);
  child.kill('SIGKILL');
  await closed;
  const played = on_node(record);
  expect(played.trace).not.toContain('diverged');
  expect(end_of(played).tick).toBeGreaterThan(last_tick() - 600);
});
