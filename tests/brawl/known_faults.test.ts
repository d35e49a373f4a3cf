import { describe, expect, test } from 'vitest';
import { Arena, Boss, Enemy } from './arena.ts';

describe.each([
  ['left', 110, -1],
  ['right', 1090, 1],
])('at the %s wall', (held, x, way) => {
  /** The room's last wave is out, and Hoppy faces the wall. */
  const last_stand = (start = '1-1') => {
    const run = new Arena({ start }).stand(x, 120).tap(held);
    run.hero.hp = 99;
    return run;
  };
  const no_more_waves = (run) => Object.assign(run.world.encounter, { wave_index: 99 });
  const is_in_room = (run, body) => Math.abs(body.x - run.world.encounter.left() - 600) <= 560;

  test('an enemy knocked outward with the Git Branch stays in reach, and the gate opens when it falls', () => {
    const run = last_stand().arm('git_branch');
    const gremlin = run.enemy('cli_gremlin', way * 60);
    no_more_waves(run);
    run.hold(1, 'attack').until(() => !is_in_room(run, gremlin) || gremlin.state === Enemy.State.DOWNED);
    expect(is_in_room(run, gremlin)).toBe(true);
    run.next('gate', run.bot());
    expect(gremlin.hp).toBe(0);
  });

  test("a Soldier's copies stay in reach, and the gate opens when they fall", () => {
    const run = last_stand();
    run.still('merge_conflict_soldier', way * 64);
    no_more_waves(run);
    run.swing(3);
    expect(run.world.crowd.enemies.map((enemy) => is_in_room(run, enemy))).toEqual([true, true, true]);
    run.next('gate', run.bot());
    expect(run.all('defeat')).toHaveLength(3);
  });

  test.each(['stack_overflow', 'grand_merge_conflict'])('a leap of %s lands in reach', (name) => {
    const run = last_stand('1-3').hold(50, `${held} up`);
    const boss = run.boss(name);
    run.until(() => boss.pose === Boss.Pose.LANDED && boss.clock > 0, `${held} up`);
    expect([is_in_room(run, boss), boss.y]).toEqual([true, 0]);
    run.next('phase', run.bot(), 20000);
    expect(boss.hp).toBe(0);
  });
});

const plain = (run) => run.hold(1, 'attack');

test.each([
  ['the far left corner', 40, 0, plain],
  ['the near left corner', 40, 240, plain],
  ['the far right corner', 1160, 0, plain],
  ['the near right corner', 1160, 240, plain],
  ['behind a prop', 600, 120, (run) => run.prop('pillar', 200) && plain(run)],
  ['mid-jump', 600, 120, (run) => run.tap('jump').hold(8).hold(1, 'attack')],
  ['confusion', 600, 120, (run) => plain(run.collect('confused'))],
])('a district boss beaten from %s leads on to the next district, on the clock', (_name, x, y, last_blow) => {
  const run = new Arena({ start: '1-3' }).stand(x, y);
  Object.assign(run.idle_boss('stack_overflow', x > 1100 ? 0 : 70), { hp: 1 });
  const { tick } = last_blow(run).next('phase');
  run.next('phase', 'left');
  expect(run.hero.z).toBe(0);
  run.until(() => run.world.flow.fade_share() === 1, 'left');
  expect(run.hero.x).toBeGreaterThan(run.world.camera.right());
  expect(run.next('encounter')).toMatchObject({ district: 2, number: 1, tick: tick + 240 });
});

test.each([
  [-1, 'knockout', 0],
  [0, 'boss_down', 1],
  [1, 'boss_down', 1],
])("at 1 HP, a shot due %i ticks after a boss's last hit ends in %s, and %i bonus", (lag, phase, bonuses) => {
  const arrange = () => {
    const run = new Arena({ start: '1-3' });
    Object.assign(run.idle_boss('stack_overflow'), { hp: 1 });
    run.hero.hp = 1;
    run.threat('semicolon_spit', -200);
    return run;
  };
  const rehearsal = arrange();
  const flight = rehearsal.until(() => rehearsal.hero.hp === 0);
  const run = arrange()
    .hold(flight - 8 - lag)
    .hold(1, 'attack')
    .hold(80);
  expect([run.all('phase').map((event) => event.name), run.all('points').length]).toEqual([[phase], bonuses]);
});
