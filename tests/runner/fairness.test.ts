import { expect, test } from 'vitest';
import { RunnerObstacles } from '../../ts-src/modes/runner/content/obstacles.ts';
import { RunnerPaces } from '../../ts-src/modes/runner/content/paces.ts';
import * as RunnerPatterns from '../../ts-src/modes/runner/content/patterns.ts';
import { RunnerArc } from '../../ts-src/modes/runner/rules/arc.ts';
import { play_solution, solve } from './solver.ts';
import { empty_run, new_run, steady_pace } from './support.ts';

test.each(RunnerPaces.ALL)('four minutes of $name track can be cleared untouched', (pace) => {
  const course = { pace, seed: 1, ticks: 14_400 };
  const run = play_solution(course, solve(course));
  expect(run.world.tick).toBe(14_400);
  expect(run.all('hurt')).toEqual([]);
  expect(run.all('jump').length).toBeGreaterThan(50);
});

test.each([
  ['a pit wider than a jump', [['gap', 600, 600]]],
  [
    'a post under a beam',
    [
      ['tall', 600, 44],
      ['beam', 600, 110],
    ],
  ],
])('the solver refuses %s', (_name, pieces) => {
  const edit_track = (track) => pieces.forEach((piece) => track.add_piece(...piece));
  expect(solve({ pace: steady_pace(10), seed: 1, ticks: 300 })).not.toBeNull();
  expect(solve({ pace: steady_pace(10), seed: 1, ticks: 300, edit_track: edit_track })).toBeNull();
});

const first_speed_of = (name: string): number =>
  Math.max(7, RunnerPatterns.ALL.find((pattern) => pattern.obstacles.split(' ').includes(name))?.from_speed ?? 0);
const singles = RunnerObstacles.ALL.filter((spec) => spec.role !== 'ledge' && spec.jump_fraction < 1);

test.each(singles)('$name leaves a fifth of a second to press in, at its slowest and at the cap', (spec) => {
  for (const speed of [first_speed_of(spec.name), 16]) {
    const width = spec.width_px + spec.jump_fraction * RunnerArc.reach_px(speed);
    const safe_ticks = Array.from({ length: 80 }, (_, tick) => tick).filter((tick) => {
      const run = empty_run(speed).put(spec.name, 80 * speed, width);
      const [ticks, button] = spec.cleared_by === 'jump' ? [30, 'jump'] : [1, 'down'];
      return run.hold(tick).hold(ticks, button).hold(120).all('hurt').length === 0;
    });
    expect(safe_ticks.length, `at ${speed} px a tick`).toBeGreaterThanOrEqual(12);
    expect(safe_ticks.length).toBeLessThan(45);
  }
});

test('every pattern names real obstacles, and they are listed by speed', () => {
  const names = RunnerPatterns.ALL.flatMap((pattern) => pattern.obstacles.split(' '));
  expect([...names, ...RunnerPatterns.TUTORIAL].filter((name) => RunnerObstacles.index_of(name) < 0)).toEqual([]);
  const speeds = RunnerPatterns.ALL.map((pattern) => pattern.from_speed);
  expect(speeds).toEqual(speeds.toSorted((slower, faster) => slower - faster));
});

test('the first ten seconds hold a runway and four obstacles at most, and the speed stops at its cap', () => {
  for (let run_seed = 1; run_seed <= 20; run_seed++) {
    const { world } = new_run({ run_seed });
    world.layer.lay_until(world.track, 5000);
    const met = world.track.pieces.filter((piece) => piece.x < 7.2 * 600);
    expect(met.length).toBeLessThanOrEqual(4);
    expect(met[0].x).toBeGreaterThan(7 * 150);
  }
  const speeds = [0, 55_000, 110_000, 9e9].map((x) => RunnerPaces.speed_at(RunnerPaces.named('normal'), x));
  expect(speeds).toEqual([7, 10.5, 14, 14]);
});

test.each(RunnerPaces.ALL)('nothing stands in a gate on $name', ({ name }) => {
  for (let run_seed = 1; run_seed <= 20; run_seed++) {
    const { world } = new_run({ run_seed, difficulty: name });
    world.layer.lay_until(world.track, 300_000);
    const to_gate = (x: number): number => Math.abs(x - Math.round(x / 25_000) * 25_000);
    expect(world.track.pieces.filter((piece) => to_gate(piece.x) < piece.width / 2 + 150)).toEqual([]);
  }
});
