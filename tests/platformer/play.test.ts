import fc from 'fast-check';
import { expect, test } from 'vitest';
import { load_levels } from '../../tools/platformer/levels.ts';
import { Tape } from '../../ts-src/core/tape.ts';
import { PlatformerLevel } from '../../ts-src/modes/platformer/rules/level.ts';
import { FLAT, Run, draw, marker, play_level } from './text_levels.ts';

const STILL = { travel: [0, 0] };
const GAP = [' S  o  C       F', '##########   ####'];

test('a coin is 10 and a gem 50, and taking them all does not win', () => {
  const run = play_level([' S oo*            F', '####################']).hold(80, 'right');
  expect([run.world.total_score(), run.world.coins(), run.world.result()]).toEqual([70, 2, 'unfinished']);
});

test('the fiftieth coin is a life', () => {
  const run = play_level([` S${'o'.repeat(50)}  F`, '#'.repeat(56)]);
  run.until(() => run.world.coins() === 49, 'right');
  expect(run.world.lives).toBe(5);
  run.until(() => run.world.coins() === 50, 'right');
  expect(run.world.lives).toBe(6);
});

test('a stomp ends a goblin and bounces, higher with jump held', () => {
  const peaks = ['', 'jump'].map((buttons) => {
    const run = play_level(FLAT, marker('goblin', 400, 0, STILL)).drop(400, -200);
    run.until(() => run.count('stomp') === 1, buttons);
    run.until(() => run.hero.speed_y >= 0, buttons);
    const peak = -run.hero.y;
    run.hold(90);
    expect([run.hearts, run.world.total_score(), run.count('stomp')]).toEqual([3, 20, 1]);
    return peak;
  });
  expect(peaks[0]).toBeGreaterThan(100);
  expect(peaks[1]).toBeGreaterThan(peaks[0] + 90);
});

test.each(['guard', 'spikes', 'mace', 'ember'])('landing on a %s costs a heart', (kind) => {
  const run = play_level(FLAT, marker(kind, 400, 0, STILL))
    .drop(400, -200)
    .hold(30);
  expect([run.hearts, run.count('stomp')]).toEqual([2, 0]);
});

test('a side hit costs a heart and knocks him back, and nothing hurts for 1.5 s', () => {
  const run = play_level(FLAT, marker('goblin', 300, 0, STILL));
  run.until(() => run.hearts === 2, 'right');
  const hit_x = run.hero.x;
  expect(run.hold(12, 'right').hero.x).toBeLessThan(hit_x - 60);
  run.hold(40).drop(300, 0).hold(37);
  expect(run.hearts).toBe(2);
  expect(run.hold(1).hearts).toBe(1);
});

test('a stomped bat comes back, and pays once', () => {
  const run = play_level(FLAT, marker('bat', 400, -200, STILL))
    .drop(400, -300)
    .hold(200);
  run.drop(400, -300).hold(30);
  expect([run.count('stomp'), run.world.total_score()]).toEqual([2, 20]);
});

test('a goblin turns at a wall and at an edge', () => {
  const { level } = play_level([' S # g      F', '#######  #####']).world.course;
  const goblin = level.things.find((thing) => thing.kind.name === 'goblin');
  const places = Array.from({ length: 600 }, (_, clock) => goblin.x_at(clock));
  expect([places[0], Math.min(...places), Math.max(...places)].map(Math.round)).toEqual([352, 280, 424]);
});

test('a carrot mends one heart, and no more than he had', () => {
  const run = play_level([' S ^    c c       F', '####################']);
  run.until(() => run.count('carrot') === 2, 'right');
  expect([run.count('hurt'), run.hearts]).toEqual([1, 3]);
});

test('a pit costs a life, and he is back at the checkpoint with full hearts', () => {
  const run = play_level(GAP, marker('water', 736, 10, { width_percent: 300 }));
  const course = run.world.course;
  run.until(() => run.count('respawn') === 1, 'right');
  expect(run.events.find((event) => event.type === 'pit').kind).toBe('water');
  expect([run.world.lives, run.hearts, run.hero.x, run.hero.y]).toEqual([4, 3, 480, 0]);
  expect(run.world.course).toBe(course);
});

test('the last heart costs a life, and the last life ends the run', () => {
  const run = play_level([' S^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^F', '#'.repeat(64)]);
  run.until(() => run.world.result() !== 'unfinished', 'right');
  expect([run.world.result(), run.count('hurt'), run.count('knockout'), run.count('respawn')]).toEqual([
    'defeat',
    15,
    5,
    4,
  ]);
});

test.each([
  ['easy', 0, 5, 9],
  ['normal', 2, 5, 5],
  ['hard', 0, 2, 3],
])('%s with %i extra hearts has %i hearts and %i lives', (difficulty, extra_hearts, hearts, lives) => {
  const run = new Run([new PlatformerLevel(draw(FLAT))], { difficulty, extra_hearts });
  expect([run.hearts, run.world.lives]).toEqual([hearts, lives]);
});

test('a stone falls 32 ticks after he steps on it, and comes back', () => {
  const run = play_level(FLAT, marker('crumble', 400, -200)).drop(400, -201);
  run.until(() => run.count('crack') === 1);
  expect(run.until(() => !run.hero.is_grounded)).toBe(32);
  expect(run.hold(130).drop(400, -201).hold(5).hero.y).toBe(-200);
});

test('a toadstool throws him over five tiles with no button held', () => {
  const run = play_level(FLAT, marker('spring', 400, -64)).drop(400, -100);
  run.until(() => run.count('spring') === 1);
  run.until(() => run.hero.speed_y >= 0);
  expect(-64 - run.hero.y).toBeGreaterThan(5 * 64);
});

test('the flag leads to the next level, the last flag wins, and each is ranked', () => {
  const levels = [
    [' S*  F', '########'],
    ['    *', '', '', '', ' S   F', '########'],
  ];
  const run = new Run(levels.map((rows) => new PlatformerLevel(draw(rows))));
  run.until(() => run.world.result() !== 'unfinished', 'right');
  const clears = run.events.filter((event) => event.type === 'clear');
  expect(clears).toMatchObject([
    { level: 1, rank: 'S' },
    { level: 2, rank: 'A' },
  ]);
  expect([run.world.result(), run.world.total_score()]).toEqual(['victory', 50]);
  expect(run.world.banked_ticks).toBe(clears[0].ticks + clears[1].ticks);
});

test('the jump that skips the card does not fire in the next level', () => {
  const level = new PlatformerLevel(draw([' S F', '######']));
  const run = new Run([level, level]);
  run.until(() => run.count('clear') === 1, 'right');
  run.hold(80);
  expect(run.until(() => run.world.level_index === 1, 'jump')).toBeLessThan(30);
  expect(run.hold(30, 'jump').count('jump')).toBe(0);
});

test('the flag outranks a last heart that is lost on the same tick', () => {
  const run = play_level(FLAT, marker('spikes', 1952, 0, { height_percent: 1600 }));
  run.world.course.hearts = 1;
  run.drop(1952, -300).hold(400);
  expect([run.world.result(), run.count('hurt')]).toEqual(['victory', 0]);
});

test('under any inputs, anywhere in any level, he is never in a wall and a snapshot restores', () => {
  const levels = load_levels();
  const inputs = fc.array(
    fc.tuple(fc.integer({ min: 1, max: 40 }), fc.constantFrom('', 'left', 'right', 'right jump', 'left jump', 'jump')),
    { minLength: 20, maxLength: 40 },
  );
  const property = fc.property(fc.integer({ min: 1, max: levels.length }), fc.nat(), inputs, (level, pick, presses) => {
    const run = new Run(levels, { start: `${level}` });
    const { things, tiles } = run.world.course.level;
    const spots = things.filter((thing) => thing.group === 'platform' || thing.has_trait('stands'));
    const spot = spots[pick % spots.length];
    run.drop(spot.x_at(0), spot.y_at(0));
    const is_in_wall = () => run.world.course.level.tiles === tiles && tiles.blocks(run.hero.x, run.hero.y, 18, 82);
    fc.pre(!is_in_wall());
    let was_in_wall = false;
    for (const [ticks, buttons] of presses) run.hold(ticks, buttons, () => (was_in_wall ||= is_in_wall()));
    expect(was_in_wall).toBe(false);

    const tape = new Tape();
    run.world.sync(tape);
    tape.rewind();
    const twin = new Run(levels);
    twin.world.sync(tape);
    expect(twin.hold(90, 'right').world.state_hash()).toBe(run.hold(90, 'right').world.state_hash());
  });
  fc.assert(property, { seed: 7, numRuns: 150 });
});
