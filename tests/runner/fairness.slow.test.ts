import { expect, test } from 'vitest';
import { RunnerPaces } from '../../ts-src/modes/runner/content/paces.ts';
import { play_solution, solve } from './solver.ts';
import { steady_pace } from './support.ts';

const TEN_MINUTES = 36_000;
const SEEDS = Array.from({ length: 200 }, (_, index) => index + 1);

function expect_clearable(pace, seed: number): void {
  const course = { pace, seed, ticks: TEN_MINUTES };
  const decisions = solve(course);
  expect(decisions, `seed ${seed}`).not.toBeNull();
  const run = play_solution(course, decisions);
  expect([run.world.tick, run.all('hurt'), run.all('power')], `seed ${seed}`).toEqual([TEN_MINUTES, [], []]);
}

test.each(RunnerPaces.ALL)('on 200 seeds, ten minutes of $name track are cleared untouched', (pace) => {
  for (const seed of SEEDS) expect_clearable(pace, seed);
});

test('on 200 seeds, ten minutes are cleared at a steady speed, from the slowest to the fastest', () => {
  for (const seed of SEEDS) expect_clearable(steady_pace(7 + (9 * (seed - 1)) / 199), seed);
});
