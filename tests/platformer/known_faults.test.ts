// Faults that players have met in other platformers.
import { describe, expect, test } from 'vitest';
import { FLAT, marker, play_level } from './text_levels.ts';

const STILL = { travel: [0, 0] };

describe.each([
  ['a lift going down', 'lift', [0, 600], 60],
  ['a lift going up', 'lift', [0, -600], 60],
  ['a ferry as it turns', 'ferry', [400, 0], 120],
])('on %s', (_name, kind, travel, jump_tick) => {
  const aboard = () =>
    play_level(FLAT, marker(kind, 600, -700, { travel, ticks: 240 }))
      .drop(610, -700)
      .hold(1);

  test('he stays grounded, at the same spot on it, for two whole rounds', () => {
    const run = aboard();
    const { course } = run.world;
    const platform = course.level.things[run.hero.platform];
    run.hold(480, '', () => {
      expect(run.hero.is_grounded).toBe(true);
      expect(run.hero.y).toBe(platform.y_at(course.clock));
      expect(run.hero.x - platform.x_at(course.clock)).toBeCloseTo(10, 6);
    });
    expect(run.count('land')).toBe(1);
  });

  test('a jump fires, and he leaves it', () => {
    const run = aboard().hold(jump_tick).hold(6, 'jump');
    expect([run.count('jump'), run.count('air_jump'), run.hero.is_grounded]).toEqual([1, 0, false]);
  });
});

test('at top speed he lands on the thinnest platforms, from every height', () => {
  for (let height = 900; height < 920; height++) {
    const on_ledge = play_level(['      =', '', '', ...FLAT]).drop(416, -height);
    const on_lift = play_level(
      FLAT,
      marker('lift', 416, -100, { travel: [0, -400], ticks: 90, height_percent: 10 }),
    ).drop(416, -height);
    for (const run of [on_ledge, on_lift]) {
      run.hero.speed_y = 18;
      run.until(() => run.hero.is_grounded);
      expect(run.hero.y).toBeLessThan(-99);
    }
  }
});

test('at top speed onto two enemies at once, both are stomped and he is not hurt', () => {
  for (let height = 600; height < 620; height++) {
    const run = play_level(FLAT, marker('goblin', 380, 0, STILL), marker('goblin', 420, 0, STILL)).drop(400, -height);
    run.hold(120);
    const stomps = run.events.filter((event) => event.type === 'stomp');
    expect([stomps.length, stomps[0].tick, run.hearts]).toEqual([2, stomps[1].tick, 3]);
  }
});

test('he runs over every seam, between solid tiles, ledges and stones, without a snag', () => {
  const run = play_level(
    [' S                            F', '#####==#=#=#####    ############'],
    marker('crumble', 1088, 0),
    marker('crumble', 1216, 0),
  );
  run
    .hold(8, 'right')
    .hold(280, 'right', () => expect([run.hero.speed_x, run.hero.y, run.hero.is_grounded]).toEqual([6, 0, true]));
});

test('he slides down a wall of many tiles without catching on one', () => {
  const run = play_level([...Array(8).fill('     #'), ' S   #   F', '###########']).drop(302, -500);
  run.until(() => run.hero.is_grounded, 'right');
  expect([run.hero.x, run.hero.y]).toEqual([302, 0]);
});

test.each([
  ['a lift into a ceiling', marker('lift', 416, -10, { travel: [0, -400] })],
  ['a ferry into a wall', marker('ferry', 160, -270, { travel: [600, 0] })],
  ['a lift into the floor', marker('lift', 800, -100, { travel: [0, 300] })],
])('riding %s never pushes him inside it', (_name, platform) => {
  const run = play_level(['     ###', '     ###', '', '', '', ...FLAT], platform)
    .drop(platform.x, platform.y)
    .hold(1);
  expect(run.hero.platform).not.toBe(-1);
  let has_left = false;
  run.hold(360, '', () => {
    expect(run.world.course.level.tiles.blocks(run.hero.x, run.hero.y, 18, 82)).toBe(false);
    has_left ||= run.hero.platform === -1;
  });
  expect([has_left, run.hearts]).toEqual([true, 3]);
});

test('at a checkpoint that an enemy is crossing he has 2.5 s to act, and his coins stay taken', () => {
  const run = play_level([' S o   C       F', '##########   ####'], marker('guard', 480, 0, { travel: [24, 0] }));
  run.until(() => run.count('respawn') === 1, 'right');
  expect(run.until(() => run.hearts < 3)).toBe(150);
  run.until(() => run.hero.x < 150, 'left');
  expect([run.count('coin'), run.world.coins(), run.world.total_score()]).toEqual([1, 1, 10]);
});
