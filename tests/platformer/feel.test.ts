import { expect, test } from 'vitest';
import { FLAT, play_level } from './text_levels.ts';

const CLIFF = [' S           F', '####        ###', '####        ###', '####        ###', '###############'];

function peak_of(...inputs) {
  const run = play_level(FLAT);
  let peak = 0;
  for (const [ticks, buttons] of inputs) run.hold(ticks, buttons, () => (peak = Math.max(peak, -run.hero.y)));
  return peak;
}

test('Hoppy is at full speed in 8 ticks, and stops in 5', () => {
  const run = play_level(FLAT).hold(7, 'right');
  expect(run.hero.speed_x).toBeLessThan(6);
  expect(run.hold(1, 'right').hero.speed_x).toBe(6);
  expect(run.hold(4).hero.speed_x).toBeGreaterThan(0);
  expect(run.hold(1).hero.speed_x).toBe(0);
});

test('a jump leaves the ground on the tick of its press', () => {
  expect(play_level(FLAT).hold(1, 'jump').hero.y).toBeLessThan(-15);
});

test('a tap is a hop, a held jump clears two tiles, and a double jump four', () => {
  expect(peak_of([1, 'jump'], [60, ''])).toBeLessThan(40);
  expect(peak_of([6, 'jump'], [60, ''])).toBeGreaterThan(90);
  expect(peak_of([6, 'jump'], [60, ''])).toBeLessThan(128);
  expect(Math.floor(peak_of([60, 'jump']) / 64)).toBe(2);
  expect(Math.floor(peak_of([21, 'jump'], [1, ''], [60, 'jump']) / 64)).toBe(4);
});

test('there is one jump in the air, and landing gives it back', () => {
  const run = play_level(FLAT);
  const thrice = () => [1, 2, 3].map(() => run.hold(14, 'jump').hold(1));
  thrice();
  expect([run.count('jump'), run.count('air_jump')]).toEqual([1, 1]);
  run.hold(60);
  thrice();
  expect([run.count('jump'), run.count('air_jump')]).toEqual([2, 2]);
});

test('holding jump does not jump again', () => {
  expect(play_level(FLAT).hold(200, 'jump').count('jump')).toBe(1);
});

test.each([
  [6, 'jump'],
  [7, 'air_jump'],
])('a press %i ticks after running off an edge is a %s', (late, type) => {
  const run = play_level(CLIFF);
  run.until(() => !run.hero.is_grounded, 'right');
  run.hold(late - 1, 'right').hold(1, 'jump');
  expect(run.events.at(-1).type).toBe(type);
});

test.each([
  [7, 1],
  [8, 0],
])('a press %i ticks early makes %i jumps on landing', (early, jumps) => {
  const probe = play_level(FLAT).drop(200, -500);
  const fall_ticks = probe.until(() => probe.hero.is_grounded);
  const run = play_level(FLAT).drop(200, -500);
  run
    .hold(fall_ticks - early)
    .hold(1, 'jump')
    .hold(20);
  expect(run.count('jump')).toBe(jumps);
});

test('a press just above the ground waits for it, and keeps the double jump', () => {
  const run = play_level(FLAT).drop(200, -20, { speed_y: 14, air_jumps: 1 }).hold(5, 'jump');
  expect([run.count('jump'), run.count('air_jump'), run.hero.air_jumps]).toEqual([1, 0, 1]);
});

test.each([
  [14, 0],
  [15, 1],
])('a head that clips a corner by %i px bumps it %i times', (overlap, bumps) => {
  const run = play_level(['    ##', '', ' S        F', '############']);
  run.hero.x = 256 - 18 + overlap;
  run.hold(20, 'jump');
  expect(run.count('bump')).toBe(bumps);
  expect(run.hero.y < -150).toBe(bumps === 0);
});

test.each([
  [12, -64],
  [13, 0],
])('feet that miss a step by %i px end at y = %i', (miss, y) => {
  const run = play_level([' S  ######  F', '##############']).drop(236, -64 + miss, { speed_x: 6 });
  expect(run.hold(20, 'right').hero.y).toBe(y);
});

test('a ledge is jumped through from below, and stood on from above', () => {
  const run = play_level(['===', ' S    F', '########']).hold(60, 'jump');
  expect([run.hero.y, run.hero.is_grounded, run.count('bump')]).toEqual([-128, true, 0]);
});

test("the level's sides are walls, however high he jumps", () => {
  expect(play_level(FLAT).hold(20, 'left jump').hold(1, 'left').hold(90, 'left jump').hero.x).toBe(18);
});
