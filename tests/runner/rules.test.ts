import fc from 'fast-check';
import { expect, test } from 'vitest';
import { play_bot_run } from '../../tools/playtest/bot_run.ts';
import { RunSetup } from '../../ts-src/core/run_setup.ts';
import { Tape } from '../../ts-src/core/tape.ts';
import { empty_run, new_run } from './support.ts';
import { RunnerBiomes } from '../../ts-src/modes/runner/content/biomes.ts';

test('a held jump rises 180 px and lasts 42 ticks, and a tap is a hop', () => {
  const full = empty_run().hold(60, 'jump');
  expect(full.highest).toBeCloseTo(180, 0);
  expect(full.events.slice(1)).toMatchObject([
    { type: 'jump', tick: 1 },
    { type: 'land', tick: 42 },
  ]);
  expect(empty_run().hold(1, 'up').hold(60).highest).toBeCloseTo(124, -1);
});

test.each([
  [6, 1],
  [7, 0],
])('a jump %i ticks after leaving an edge fires %i times', (late, jumps) => {
  // His toe leaves the edge on tick 12.
  const run = empty_run().put('gorge', 300, 400);
  expect(
    run
      .hold(11 + late)
      .hold(1, 'jump')
      .all('jump'),
  ).toHaveLength(jumps);
});

test.each([
  [7, 2],
  [8, 1],
])('a press %i ticks before he can jump again makes %i jumps in all', (early, jumps) => {
  const run = empty_run().hold(30, 'jump');
  expect(
    run
      .hold(12 - early)
      .hold(20, 'jump')
      .all('jump'),
  ).toHaveLength(jumps);
});

test('a tap slides for half a second, holding slides on, and a jump cuts it short', () => {
  expect(empty_run().hold(1, 'down').hold(29).world.body.is_sliding()).toBe(true);
  expect(empty_run().hold(1, 'down').hold(30).world.body.is_sliding()).toBe(false);
  expect(empty_run().hold(90, 'down').world.body.is_sliding()).toBe(true);
  expect(empty_run().hold(5, 'down').hold(1, 'down jump').world.body.y).toBeGreaterThan(0);
});

test('a slide that runs out under a beam goes on until he is clear', () => {
  expect(empty_run().put('beam', 320).hold(1, 'down').hold(60).all('hurt')).toEqual([]);
  expect(empty_run().put('beam', 420).hold(1, 'down').hold(60).all('hurt')).toMatchObject([{ by: 'beam' }]);
});

test('slide in the air dives, and lands sliding', () => {
  const run = empty_run().hold(20, 'jump').hold(1, 'down').hold(9);
  expect(run.events.slice(1).map((event) => event.type)).toEqual(['jump', 'dive', 'slide']);
});

test('a dive at top speed lands on a ledge, and he runs over its seams', () => {
  const run = empty_run(16).put('ledge', 400).put('ledge', 560).put('ledge', 720);
  run.hold(20, 'jump').hold(1, 'down').hold(5);
  for (let tick = 0; tick < 22; tick++) expect(run.hold(1).world.body).toMatchObject({ y: 90, is_grounded: true });
});

test('a hit costs one heart and gives 100 ticks of grace; the last one ends the run where he stands', () => {
  const run = empty_run().put('low', 100).put('low', 1090).put('tall', 1400).hold(200);
  expect(run.all('hurt')).toMatchObject([
    { by: 'low', hp: 1 },
    { by: 'tall', hp: 0 },
  ]);
  expect([run.world.result(), run.world.metres()]).toEqual(['defeat', 27]);
});

test('a pit costs a heart and throws him out, even one too wide for a single bounce', () => {
  const run = empty_run().put('chasm', 600, 1000).hold(220);
  expect(run.all('hurt')).toMatchObject([{ by: 'pit', hp: 1 }]);
  expect(run.world.body).toMatchObject({ y: 0, is_grounded: true });
});

test('a coin is worth five metres, and one overhead needs a jump or the magnet', () => {
  const course = () => empty_run().put_pickup('coin', 200).put_pickup('coin', 600, 230);
  expect(course().hold(100).world.total_score()).toBe(25);
  expect(course().hold(40).hold(60, 'jump').world.coins).toBe(2);
  expect(course().put_pickup('magnet', 50).hold(100).world.coins).toBe(2);
  expect(empty_run().put_pickup('magnet', 50).put_pickup('coin', 6500, 230).hold(700).world.coins).toBe(0);
});

test('the magnet leaves a power-up where it hangs', () => {
  const course = () => empty_run().put_pickup('magnet', 50).put_pickup('shield', 600, 230);
  expect(course().hold(100).world.has_shield).toBe(false);
  expect(course().hold(40).hold(60, 'jump').world.has_shield).toBe(true);
});

test('the shield takes one hit', () => {
  const run = empty_run().put_pickup('shield', 50).put('low', 300).put('low', 1600).hold(200);
  expect([run.all('shield_break').length, run.world.hearts]).toEqual([1, 1]);
});

test('the rocket flies over pits, smashes what it meets, and never drops him into harm', () => {
  const run = empty_run().put_pickup('rocket', 50).put('gorge', 600, 400).put('beam', 1500);
  run.put('gorge', 4300, 400).put('tall', 4800).hold(400);
  expect([run.world.smashes, run.world.hearts]).toEqual([1, 2]);
  expect(run.all('power_end')).toMatchObject([{ by: 'rocket', tick: 241, x: 4090 }]);
});

test('the biome changes every 500 m, and comes round again', () => {
  const names = [...RunnerBiomes.ALL, RunnerBiomes.ALL[0]].map((biome) => biome.name);
  const run = empty_run().hold(2500 * RunnerBiomes.ALL.length);
  expect(run.all('biome').map((event) => [event.by, event.x / 50])).toEqual(
    names.map((name, gates) => [name, 500 * gates]),
  );
});

test('whatever is pressed, he is never left underground, and a snapshot goes on as the original', () => {
  const presses = fc.array(
    fc.tuple(fc.integer({ min: 1, max: 50 }), fc.constantFrom('', 'jump', 'down', 'jump down')),
    {
      minLength: 60,
    },
  );
  const holds = (run_seed: number, inputs: [number, string][]): void => {
    const run = new_run({ run_seed, extra_hearts: 50 });
    for (const [ticks, buttons] of inputs) expect(run.hold(ticks, buttons).world.body.y).toBeGreaterThan(-160);
    const tape = new Tape();
    run.world.sync(tape);
    tape.rewind();
    const twin = new_run({ run_seed, extra_hearts: 50 });
    twin.world.sync(tape);
    expect(twin.hold(300, 'jump').world.state_hash()).toBe(run.hold(300, 'jump').world.state_hash());
  };
  fc.assert(fc.property(fc.integer({ min: 1, max: 1000 }), presses, holds), { seed: 1, numRuns: 40 });
});

test('better bots run further, and every one of them falls in the end', () => {
  const totals = ['masher', 'novice', 'average', 'expert'].map((bot) => {
    const setups = Array.from({ length: 15 }, (_, seed) => ({ ...new RunSetup(), mode: 'runner', run_seed: seed }));
    const runs = setups.map((setup) => play_bot_run(setup, bot));
    expect(new Set(runs.map((run) => run.result))).toEqual(new Set(['defeat']));
    return runs.reduce((ticks, run) => ticks + run.ticks, 0);
  });
  expect(totals).toEqual(totals.toSorted((shorter, longer) => shorter - longer));
});
