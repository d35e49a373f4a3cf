import { describe, expect, test } from 'vitest';
import { Arena, Enemy } from './arena.ts';

/** Lands one swing on a fresh dummy. */
function strike(run, ahead = 70, down = 0) {
  run.world.crowd.enemies.length = 0;
  const dummy = run.dummy(ahead, down);
  run.swing();
  return dummy;
}

describe('durability', () => {
  test.each([
    ['debug_stick', 5],
    ['linter_staff', 8],
    ['api_key_whip', 6],
    ['git_branch', 4],
    ['refactor_hammer', 3],
  ])('the %s breaks after %i hits, and leaves him the unarmed combo', (weapon, hits) => {
    const run = new Arena().arm(weapon);
    for (let hit = 0; hit <= hits; hit++) strike(run);
    expect(run.all('swing').map((swing) => swing.weapon)).toEqual([...Array(hits).fill(weapon), '']);
    expect(run.all('weapon_break')).toHaveLength(1);
  });

  test('a miss costs nothing, and a swing through two enemies costs one charge', () => {
    const run = new Arena().arm('debug_stick').swing(3);
    expect(run.hero.gear.charges).toBe(5);
    run.dummy(70, -30);
    run.dummy(70, 30);
    expect([run.swing().all('hit').length, run.hero.gear.charges]).toEqual([2, 4]);
  });
});

describe('each weapon', () => {
  test('the Debug Stick strikes for two', () => {
    const run = new Arena().arm('debug_stick');
    expect([1, 2, 3].map(() => 99 - strike(run).hp)).toEqual([2, 2, 2]);
  });

  test('the Linter Staff reaches lanes that a stick does not', () => {
    expect(strike(new Arena().arm('linter_staff'), 70, 90).hp).toBeLessThan(99);
    expect(strike(new Arena().arm('debug_stick'), 70, 90).hp).toBe(99);
  });

  test('the API Key Whip reaches further than a staff', () => {
    expect(strike(new Arena().arm('api_key_whip'), 185).hp).toBeLessThan(99);
    expect(strike(new Arena().arm('linter_staff'), 185).hp).toBe(99);
  });

  test('the Git Branch knocks an enemy further than the finisher does', () => {
    const flight = (run) => {
      const dummy = strike(run.stand(200, 120));
      run.until(() => dummy.state === Enemy.State.DOWNED);
      return dummy.x - run.hero.x;
    };
    expect(flight(new Arena().arm('git_branch'))).toBeGreaterThan(1.5 * flight(new Arena().swing(2)));
  });

  test('the Firewall Shield absorbs three hits, and its unarmed combo costs it nothing', () => {
    const run = new Arena().arm('firewall_shield');
    expect([1, 2, 3].map(() => 99 - strike(run).hp)).toEqual([1, 1, 2]);
    expect([1, 2, 3, 4].map(() => run.take_a_hit().hero.hp)).toEqual([3, 3, 3, 2]);
  });

  test('the Refactor Hammer deals four to the first enemy in encounter order, not the nearest', () => {
    const run = new Arena().arm('refactor_hammer');
    const [far, near, prop] = [run.dummy(115, 30), run.dummy(50, -20), run.prop('pillar', 80, -40)];
    run.swing();
    expect([far.hp, near.hp, prop.hp]).toEqual([95, 99, 4]);
  });

  test('the Refactor Hammer takes one prop when it meets no enemy', () => {
    const run = new Arena().arm('refactor_hammer');
    const props = [run.prop('pillar', 80, -30), run.prop('pillar', 80, 30)];
    run.swing();
    expect([...props.map((prop) => prop.hp), run.hero.gear.charges]).toEqual([0, 4, 2]);
  });
});

describe('picking up', () => {
  test('a weapon needs the button, and a consumable only contact', () => {
    const run = new Arena();
    run.item('debug_stick', 60);
    run.item('token', 60);
    run.hold(17, 'right');
    expect([run.hero.gear.weapon_name(), run.hero.score.points]).toEqual(['', 100]);
    expect(run.tap('pickup').hero.gear.weapon_name()).toBe('debug_stick');
  });

  test('a weapon out of reach stays where it is', () => {
    const run = new Arena();
    run.item('debug_stick', 120);
    expect(run.tap('pickup').hero.gear.is_armed()).toBe(false);
  });

  test('a swapped weapon drops as worn as it was', () => {
    const run = new Arena().arm('debug_stick');
    strike(run);
    run.world.crowd.enemies.length = 0;
    run.arm('git_branch').hold(30).hold(15, 'left').tap('pickup');
    expect([run.hero.gear.weapon_name(), run.hero.gear.charges]).toEqual(['debug_stick', 4]);
  });
});

describe('props', () => {
  test('release what they hold when they break', () => {
    const run = new Arena();
    run.prop('kiosk', 70, 0, 'api_key_whip');
    expect(run.swing().world.loot.pickups).toHaveLength(0);
    const [drop] = run.swing().world.loot.pickups;
    expect(run.world.loot.name_of(run.world, drop.kind)).toBe('api_key_whip');
  });

  test('hold weapons, tokens, boosts and, less often, debuffs', () => {
    const run = new Arena();
    const drops = Array.from({ length: 200 }, () => run.world.loot.name_of(run.world, run.prop('crate').contents));
    expect(new Set(drops)).toEqual(new Set(['token', 'speed', 'linter_staff', 'slow']));
    expect(drops.filter((drop) => drop === 'slow').length).toBeLessThan(60);
  });

  test('block Hoppy until they break', () => {
    const run = new Arena();
    const prop = run.prop('kiosk', 100);
    expect(run.hold(60, 'right').hero.x).toBeLessThan(prop.x - 40);
    expect(run.swing(2).hold(60, 'right').hero.x).toBeGreaterThan(prop.x);
  });

  test.each([
    [10, 10],
    [120, 120],
    [120, 110],
    [215, 225],
    [60, 75],
  ])('at y %i are walked round by an enemy in lane %i', (prop_y, lane) => {
    const run = new Arena().stand(600, lane);
    run.prop('pillar', 170, prop_y - lane);
    const gremlin = run.enemy('cli_gremlin', 330);
    run.until(
      () => {
        expect(run.world.terrain.prop_at(gremlin.x, gremlin.y)).toBeNull();
        return run.hero.hp < 3;
      },
      '',
      400,
    );
  });
});
