import { describe, expect, test } from 'vitest';
import { Arena, Enemy, frame_of, Player } from './arena.ts';

const hits = (run) => run.all('hit').map((hit) => [hit.move, hit.damage]);
const jump_kick = (run) => run.tap('jump').hold(6).swing();
const dash_attack = (run) => run.tap('right').hold(2, 'right').swing();
const special = (run) => {
  run.hero.meter = 100;
  return run.tap('special').finish();
};
const weapon_throw = (run) => run.arm('refactor_hammer').tap('pickup').hold(40);

test('attack in the air is a jump kick, which carries on and hits once', () => {
  const run = new Arena();
  const dummy = run.dummy(160);
  run.hold(12, 'right jump').hold(1, 'attack').finish();
  expect([hits(run), dummy.state, run.all('swing')]).toEqual([[['jump_kick', 1]], Enemy.State.STUNNED, []]);
});

describe('the dash', () => {
  test.each([
    [14, 1],
    [15, 0],
  ])('with %i ticks between two taps happens %i times', (gap, dashes) => {
    expect(new Arena().hold(1, 'right').hold(gap).hold(1, 'right').all('dash')).toHaveLength(dashes);
  });

  test('is twice as fast as a walk, and ends when the direction is let go', () => {
    const run = new Arena().tap('left');
    const from = run.hero.x;
    expect(run.hold(30, 'left').hero.x - from).toBe(-210);
    expect(run.hold(1).hero.state).toBe(Player.State.FREE);
  });

  test('has its own attack, which launches', () => {
    const run = new Arena();
    const dummy = run.dummy(140);
    expect([hits(dash_attack(run)), dummy.state]).toEqual([[['dash_attack', 2]], Enemy.State.AIRBORNE]);
  });

  test('does not come from taps made during a swing', () => {
    expect(new Arena().tap('attack').tap('left').tap('left').hold(30).all('dash')).toEqual([]);
  });
});

describe('the roll', () => {
  const hp_after = (ticks_before_blast) => {
    const run = new Arena().stand(1160, 120);
    const bomb = run.threat('injection_bomb');
    run.until(() => bomb.clock === bomb.warn_ticks - ticks_before_blast);
    return run.hold(1, 'dodge').hold(60).hero.hp;
  };

  test('is safe for 18 ticks, and can be punished in its recovery', () => {
    expect([hp_after(1), hp_after(15), hp_after(16), hp_after(25)]).toEqual([3, 3, 2, 2]);
  });

  test('goes the way that is held, cuts a swing short, and cannot be chained out of its recovery', () => {
    const run = new Arena().tap('attack').hold(1, 'up dodge');
    run.until(
      () => run.world.tick > 30,
      () => frame_of(run.world.tick % 2 ? 'dodge' : ''),
    );
    expect([run.hero.x, run.hero.y < 20, run.all('dodge').length, run.all('miss').length]).toEqual([600, true, 1, 0]);
  });
});

describe('grabs', () => {
  test('take a stunned enemy only', () => {
    const run = new Arena();
    const dummy = run.dummy();
    expect(run.swing().tap('pickup').all('grab')).toEqual([]);
    run.swing().tap('pickup');
    expect(dummy.state).toBe(Enemy.State.GRABBED);
  });

  test('throw it the way that is held, into others', () => {
    const run = new Arena();
    const [thrown, first, second] = [run.dummy(), run.dummy(-150, 20), run.dummy(-240, -20)];
    run.swing(2).tap('pickup').hold(1, 'left attack').hold(90);
    expect([thrown.hp, first.hp, second.hp, thrown.x < run.hero.x]).toEqual([95, 97, 97, true]);
  });

  test('end in a throw by themselves', () => {
    const run = new Arena();
    run.dummy();
    expect(hits(run.swing(2).tap('pickup').hold(100)).at(-1)).toEqual(['throw', 2]);
  });

  test('let go when Hoppy is hurt', () => {
    const run = new Arena();
    const dummy = run.dummy();
    run.threat('injection_bomb');
    run.swing(2).tap('pickup').next('hurt');
    expect([run.all('grab').length, run.hero.held_id, dummy.is_standing()]).toEqual([1, 0, true]);
  });
});

describe('a thrown weapon', () => {
  test('hits the first enemy in its way, and falls one charge poorer', () => {
    const run = new Arena();
    const dummies = [run.dummy(200), run.dummy(380, 40)];
    weapon_throw(run);
    expect([dummies.map((dummy) => dummy.hp), run.hero.gear.is_armed(), run.world.loot.pickups[0].charges]).toEqual([
      [97, 99],
      false,
      2,
    ]);
  });

  test('that misses lands on screen, whole', () => {
    const run = weapon_throw(new Arena()).hold(60);
    const [hammer] = run.world.loot.pickups;
    expect([hammer.is_resting(), hammer.charges, run.world.camera.shows(hammer.x, 40)]).toEqual([true, 3, true]);
  });
});

test('an enemy bounces off a wall once and takes three juggles, so the loop ends', () => {
  const run = new Arena().stand(1080, 120);
  const dummy = run.dummy(60);
  run
    .swing(2)
    .hold(1, 'attack')
    .until(() => dummy.state === Enemy.State.AIRBORNE);
  const chase = () => {
    run.hero.x = dummy.x - 50;
    return frame_of(run.world.tick % 2 ? 'attack' : '');
  };
  run.until(() => dummy.state === Enemy.State.DOWNED, chase, 400);
  expect([run.all('hit').length - 3, run.all('wall_bounce').length]).toEqual([3, 1]);
});

describe('the special', () => {
  test('needs the meter that 25 hits fill, and empties it', () => {
    const run = new Arena();
    const land_hits = (count) => {
      for (let hit = 0; hit < count; hit++) {
        run.world.crowd.enemies.length = 0;
        run.dummy();
        run.swing();
      }
    };
    land_hits(24);
    expect(run.tap('special').all('trick')).toEqual([]);
    land_hits(1);
    expect([run.tap('special').finish().all('trick').length, run.hero.meter]).toEqual([1, 0]);
  });

  test('hits all round, and Hoppy is safe during it', () => {
    const run = new Arena();
    const dummies = [run.dummy(140, 80), run.dummy(-140, -80), run.dummy(300)];
    run.threat('injection_bomb');
    special(run.hold(60));
    expect([dummies.map((dummy) => dummy.hp), run.all('fire').length, run.hero.hp]).toEqual([[96, 96, 99], 1, 3]);
  });
});

describe('the combo counter', () => {
  const jab_points = (hits_so_far) => {
    const run = new Arena();
    Object.assign(run.hero.score, { hits: hits_so_far, lapse_ticks: 99 });
    run.still('cli_gremlin').hp = 1;
    return run.swing().hero.score.points;
  };

  test('multiplies the score at every ten hits, up to four times', () => {
    expect([8, 9, 19, 29, 80].map(jab_points)).toEqual([110, 220, 330, 440, 440]);
  });

  test('breaks when Hoppy is hurt, but not when a shield takes the hit', () => {
    const run = new Arena().collect('approval_shield');
    run.dummy();
    expect(run.swing(2).take_a_hit().hero.score.hits).toBe(2);
    expect(run.take_a_hit().all('combo_end')).toMatchObject([{ name: 'hurt', amount: 2 }]);
  });
});

test.each([
  [0, 60, 'S'],
  [0, 0, 'A'],
  [1, 0, 'B'],
  [2, 0, 'C'],
  [3, 0, 'D'],
])('a district with %i hurts and a best combo of %i ranks %s', (hurts, best_hits, rank) => {
  const run = new Arena({ start: '1-3' });
  Object.assign(run.idle_boss('stack_overflow'), { hp: 1 });
  Object.assign(run.hero.score, { hurts, best_hits });
  expect('DCBAS'[run.hold(1, 'attack').next('rank').amount]).toBe(rank);
});

describe.each([
  ['jump kick', jump_kick],
  ['dash attack', dash_attack],
  ['special', special],
  ['weapon throw', weapon_throw],
])('the %s', (_name, trick) => {
  test('does a district boss 2 damage at most, and neither lifts nor moves it', () => {
    const run = new Arena();
    const boss = run.idle_boss('zero_day', 80);
    trick(run).tap('pickup');
    expect([boss.hp === 16 || boss.hp === 17, boss.x, boss.z, run.all('grab')]).toEqual([true, 680, 0, []]);
  });

  test('does the exposed core none', () => {
    const run = new Arena();
    const boss = run.idle_boss('grand_merge_conflict', 80, 'expose');
    expect([trick(run).all('deflect').length, boss.hp]).toEqual([1, 24]);
  });
});

test.each([
  ['zero_day', 'rest', 16],
  ['grand_merge_conflict', 'expose', 24],
])('an enemy thrown into %s (%s) leaves it %i HP', (name, move, hp) => {
  const run = new Arena();
  const boss = run.idle_boss(name, 290, move);
  run.dummy();
  run.swing(2).tap('pickup').tap('attack').hold(80);
  expect(boss.hp).toBe(hp);
});
