import { expect, test } from 'vitest';
import { play_bot_run } from '../../tools/playtest/bot_run.ts';
import { setup_for } from './arena.ts';

const BOSS_ATTACKS = [
  'stack_slam',
  'stack_dash',
  'exploit_slam',
  'exploit_dash',
  'conflict_sweep',
  'conflict_slam',
  'ours_volley',
  'theirs_volley',
  'marker_storm',
  'chaos_slam',
];

function play_200(bot, difficulty = 'normal') {
  const runs = Array.from({ length: 200 }, (_, index) => {
    const { events, ...run } = play_bot_run(setup_for({ seed: index + 1, difficulty }), bot);
    return { ...run, fired: new Set(events.filter((event) => event.type === 'fire').map((event) => event.name)) };
  });
  expect(runs.filter((run) => run.result === 'stuck').map((run) => run.seed)).toEqual([]);
  return runs;
}

const wins = (runs) => runs.filter((run) => run.result === 'victory');

test('the expert bot wins 90% or more, and in 90% meets every attack of each boss', () => {
  const runs = play_200('expert');
  expect(wins(runs).length).toBeGreaterThanOrEqual(180);
  expect(runs.filter((run) => BOSS_ATTACKS.every((name) => run.fired.has(name))).length).toBeGreaterThanOrEqual(180);
});

test("the average bot's winning runs take 8 to 15 minutes", () => {
  const minutes = wins(play_200('average')).map((run) => run.ticks / 3600);
  expect(minutes.length).toBeGreaterThan(0);
  expect(Math.min(...minutes)).toBeGreaterThanOrEqual(8);
  expect(Math.max(...minutes)).toBeLessThanOrEqual(15);
});

test('the masher wins 5% or less', () => {
  expect(wins(play_200('masher')).length).toBeLessThanOrEqual(10);
});

test.each([
  ['novice', 'easy'],
  ['expert', 'hard'],
])('the %s bot can win on %s', (bot, difficulty) => {
  expect(wins(play_200(bot, difficulty)).length).toBeGreaterThan(0);
});
