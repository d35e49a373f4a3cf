import { describe, expect, test } from 'vitest';
import { Arena, Boss, Enemy } from './arena.ts';

const arena = (options = {}) => new Arena({ mode: 'heroes_vs_villains', ...options });
const names = (events) => events.map((event) => event.name);
const kick = (run) => run.hold(8, 'jump').tap('attack').finish();

describe('the Door Man', () => {
  test('turns aside every blow, armed or special', () => {
    const run = arena().arm('parking_meter');
    const door = run.still('door_man');
    run.swing(3);
    run.hero.meter = 100;
    run.tap('special').finish();
    expect([door.hp, names(run.all('deflect'))]).toEqual([7, Array(4).fill('guard')]);
  });

  test('loses his door to a throw, and so does one that he is thrown into', () => {
    const run = arena();
    const doors = [run.still('door_man'), run.still('door_man', 200)];
    run.tap('pickup').tap('attack').hold(60);
    expect(doors.map((door) => [door.is_armored, door.hp, door.is_standing()])).toEqual([
      [false, 6, false],
      [false, 6, false],
    ]);
  });

  test('does not finish a slam that he is grabbed out of', () => {
    const run = arena();
    run.enemy('door_man');
    run.next('warning');
    run.tap('pickup').hold(60);
    expect(run.all('fire')).toEqual([]);
  });
});

test('the Stool Pigeon is out of reach until a jump kick brings it down, and then climbs again', () => {
  const run = arena();
  const bird = run.still('stool_pigeon');
  expect(run.swing(3).all('hit')).toEqual([]);
  kick(run).swing();
  expect(run.all('hit').map((hit) => hit.move)).toEqual(['jump_kick', 'jab']);
  run.hold(120);
  expect(bird.z).toBe(110);
});

describe('the Quack Doctor', () => {
  test("undoes others' wounds, but not another doctor's", () => {
    const run = arena();
    const [moose, colleague] = [run.still('magnet_moose'), run.still('quack_doctor', -300)];
    run.still('quack_doctor', 300);
    colleague.hp = 1;
    run.swing(2).hold(80);
    expect([run.all('hit').length, moose.hp, colleague.hp]).toEqual([2, 9, 1]);
  });

  test('is stopped by a blow', () => {
    const run = arena();
    run.still('quack_doctor');
    run.still('magnet_moose', -300).hp = 2;
    run.next('heal_cast');
    expect(run.swing(2).hold(20).all('heal')).toEqual([]);
  });
});

test('the Pickpocket pockets a weapon, and a blow shakes it loose as worn as it was', () => {
  const run = arena();
  const thief = run.enemy('pickpocket', 250);
  thief.rest_ticks = 1e9;
  run.item('baguette', 45).charges = 2;
  expect(run.next('steal').name).toBe('baguette');
  expect(run.world.loot.pickups).toEqual([]);
  run.swing();
  expect(run.world.loot.pickups.map((pickup) => pickup.charges)).toEqual([2]);
});

test('Short Fuse goes off where he lands, after a warning, and hurts friend and foe', () => {
  const run = arena();
  const fuse = run.still('short_fuse');
  run.swing(3).until(() => fuse.state === Enemy.State.PRIMED);
  expect(run.world.crowd.living_count()).toBe(1);
  const door = run.still('door_man', fuse.x - run.hero.x + 60);
  expect(run.next('hurt', 'right').by).toBe('firework');
  run.hold(20);
  expect([door.is_armored, fuse.is_living()]).toEqual([false, false]);
});

describe('the Copycat', () => {
  test('parries a swing and answers it, and is open afterwards', () => {
    const run = arena();
    const cat = run.still('copycat');
    expect(names(run.hold(1).swing().all('deflect'))).toEqual(['parry']);
    run.until(() => cat.state === Enemy.State.WINDING_UP);
    expect(run.swing().all('hit')).toHaveLength(1);
  });

  test('cannot parry a jump kick', () => {
    const run = arena();
    run.still('copycat');
    expect(kick(run).all('hit')).toHaveLength(1);
  });
});

test.each([
  ['stands still', '', 1],
  ['walks away', 'left', 0],
  ['leaves the lane', 'up', 0],
])('Magnet Moose reels in a Hoppy who %s: "%s", %i hurts', (_, held, hurts) => {
  const run = arena();
  run.enemy('magnet_moose', 190);
  run.next('warning');
  run.hold(15).next('fire', held);
  expect(run.hold(10).all('hurt')).toHaveLength(hurts);
});

describe('villains', () => {
  test("Piggy Banks's shield covers his front and not his back", () => {
    const run = arena();
    const piggy = run.idle_boss('piggy_banks');
    expect(names(run.swing().all('deflect'))).toEqual(['shield']);
    run.hold(45, 'right').tap('left').swing();
    expect(piggy.hp).toBe(15);
  });

  test('Boiler Belle hovers above a swing, and within a jump kick', () => {
    const run = arena();
    const belle = run.idle_boss('boiler_belle', 70, 'hover');
    expect(run.hold(30).swing().all('hit')).toEqual([]);
    kick(run);
    expect([belle.hp, belle.pose]).toEqual([17, Boss.Pose.HOVER]);
  });

  test.each([
    [100, 0],
    [200, 1],
    [-200, 1],
  ])("in the Baron's downpour, a Hoppy %i px from him is hurt %i times", (away, hurts) => {
    const run = arena();
    const baron = run.idle_boss('baron_brolly', away);
    baron.phase().routine[0] = { move: 'shelter', ticks: 1e9, threat: run.row('threats', 'downpour') };
    baron.clock = 0;
    expect(run.hold(140).all('hurt')).toHaveLength(hurts);
  });
});

describe('on the train', () => {
  test('the wind carries a jump back', () => {
    const run = arena({ start: '2-1' });
    const from_x = run.hero.x;
    expect(from_x - run.tap('jump').finish().hero.x).toBeGreaterThan(30);
  });

  test.each([0, 240])('a signal arm sweeps the lane at %i, and can be jumped', (lane) => {
    const hurts = [false, true].map((jumps) => {
      const run = arena({ start: '2-1' }).stand(600, lane);
      run.next('fire');
      const [arm] = run.world.threats.warnings;
      run.until(() => arm.live_x() - run.hero.x < 190);
      return run.hold(60, jumps ? 'jump' : '').all('hurt').length;
    });
    expect(hurts).toEqual([1, 0]);
  });
});
