import { describe, expect, test } from 'vitest';
import { Arena, Enemy, frame_of } from './arena.ts';

const ROSTER = [
  'cli_gremlin',
  'syntax_error_sprite',
  'linter_enforcer',
  'cve_crawler',
  'injection_drone',
  'dependency_bot',
  'merge_conflict_soldier',
  'force_push_bandit',
  'stale_branch_zombie',
];

describe.each(ROSTER)('the %s', (name) => {
  test('warns for at least 400 ms before it hurts a Hoppy who stands still', () => {
    const run = new Arena();
    run.enemy(name, 300, 40);
    const warning = run.next('warning');
    expect(run.next('hurt', '', 150).tick - warning.tick).toBeGreaterThanOrEqual(24);
  });

  test('can be sidestepped a quarter of a second into its warning', () => {
    const run = new Arena();
    run.enemy(name, 300);
    run.next('warning');
    run
      .hold(15)
      .hold(18, 'up')
      .hold(name === 'injection_drone' ? 0 : 8, 'up')
      .hold(80);
    expect(run.all('fire').length).toBeGreaterThan(0);
    expect(run.hero.hp).toBe(3);
  });

  test('falls to two unarmed combos at most', () => {
    const run = new Arena();
    const enemy = run.still(name);
    enemy.trait_rest_ticks = 9999;
    for (let combo = 0; combo < 2 && enemy.hp > 0; combo++) {
      run.until(() => enemy.can_be_hit() && enemy.is_standing());
      enemy.place(run.hero.x + 70, run.hero.y);
      run.swing(3);
    }
    expect(enemy.hp).toBe(0);
  });
});

test('no two enemies share a telegraph', () => {
  const telegraphs = ROSTER.map((name) => {
    const run = new Arena();
    run.enemy(name, 300);
    return run.next('warning').name;
  });
  expect(new Set(telegraphs).size).toBe(9);
});

test.each([
  ['cli_gremlin', 14],
  ['syntax_error_sprite', 62],
])("a jump clears the %s's attack", (name, wait) => {
  const run = new Arena();
  run.enemy(name, 300);
  run.next('warning');
  expect(run.hold(wait).tap('jump').hold(70).hero.hp).toBe(3);
});

test("a jab stops a Gremlin's wind-up, but not an Enforcer's", () => {
  const hp_after_jab = (name) => {
    const run = new Arena();
    run.enemy(name, 200);
    run.next('warning');
    return run.swing().hold(35).hero.hp;
  };
  expect([hp_after_jab('cli_gremlin'), hp_after_jab('linter_enforcer')]).toEqual([3, 2]);
});

test("the first hit on a Linter breaks its armour and removes one HP, even a hammer's", () => {
  const run = new Arena().arm('refactor_hammer');
  run.still('linter_enforcer');
  run.swing(2);
  expect(run.all('hit').map((hit) => hit.damage)).toEqual([1, 4]);
  expect(run.all('armor_break')).toHaveLength(1);
});

test('the Crawler dodges some swings out of the lane, unhurt', () => {
  const outcomes = Array.from({ length: 20 }, (_, seed) => {
    const run = new Arena({ seed });
    const crawler = run.still('cve_crawler');
    run.swing().hold(10);
    return `${run.all('evade').length} ${run.all('hit').length} ${Math.abs(crawler.y - run.hero.y) > 46}`;
  });
  expect(new Set(outcomes)).toEqual(new Set(['1 0 true', '0 1 false']));
});

test('the Drone fires a spread of three', () => {
  const run = new Arena();
  run.enemy('injection_drone', 300);
  run.next('shot');
  expect(run.world.threats.shots.map((shot) => Math.sign(shot.speed_y))).toEqual([-1, 0, 1]);
});

test('the Bandit charges past where Hoppy stood, and is then dazed', () => {
  const run = new Arena();
  const bandit = run.enemy('force_push_bandit', 300);
  run.next('warning');
  run.until(() => bandit.state === Enemy.State.STUNNED, 'up');
  expect(bandit.x).toBeLessThan(run.hero.x - 100);
});

test("a parcel that has left the Dependency Bot's hands lands even if the bot falls", () => {
  const run = new Arena();
  const bot = Object.assign(run.enemy('dependency_bot', 85), { hp: 1 });
  run.until(() => bot.state === Enemy.State.STRIKING);
  bot.place(run.hero.x + 70, run.hero.y);
  expect([run.swing().hold(40).hero.hp, bot.hp]).toEqual([2, 0]);
});

test('a Soldier splits once, and its copies do not', () => {
  const run = new Arena();
  run.hero.hp = 99;
  run.still('merge_conflict_soldier');
  run.swing(3);
  expect(run.world.crowd.living_count()).toBe(2);
  run.until(() => run.world.crowd.living_count() === 0, run.bot());
  expect(run.all('spawn').map((spawn) => spawn.kind)).toEqual(Array(3).fill('merge_conflict_soldier'));
});

test('a Zombie stays in the encounter after its first defeat, rises, and is gone after its second', () => {
  const run = new Arena();
  const zombie = run.still('stale_branch_zombie');
  run.swing(3);
  expect([zombie.hp, run.world.crowd.living_count()]).toEqual([0, 1]);
  run.next('revive');
  run.until(() => zombie.is_standing());
  zombie.place(run.hero.x + 70, run.hero.y);
  run.swing(3).hold(400);
  expect([run.world.crowd.enemies.length, run.all('revive').length]).toEqual([0, 1]);
});

test.each(['stale_branch_zombie', 'cve_crawler'])(
  'a downed %s neither dodges, attacks nor stands before it has risen',
  (name) => {
    const run = new Arena().swing(2);
    const enemy = Object.assign(run.enemy(name), { trait_rest_ticks: 20, hp: name === 'cve_crawler' ? 5 : 1 });
    run.hold(1, 'attack').until(() => enemy.state > Enemy.State.AIRBORNE);
    run.hero.x = enemy.x - 60;
    const seen = run.events.length;
    const states = [];
    run.until(
      () => states.push(enemy.state) > 0 && enemy.is_standing(),
      () => frame_of(run.world.tick % 2 ? 'attack' : ''),
    );
    expect(states.filter((state) => state === Enemy.State.RISING)).toHaveLength(26);
    expect(run.events.slice(seen).filter((event) => ['hit', 'evade', 'warning'].includes(event.type))).toEqual([]);
  },
);

describe('a crowd', () => {
  const crowd = (difficulty = 'normal', x = 600, y = 120) => {
    const run = new Arena({ difficulty }).stand(x, y);
    run.hero.hp = 999;
    for (let index = 0; index < 8; index++) run.enemy(ROSTER[index % 3 === 2 ? 2 : 0], x > 600 ? -300 : 300);
    return run.hold(90);
  };

  test.each([
    ['easy', 1],
    ['normal', 2],
    ['hard', 3],
  ])('on %s has %i turns at a time, and everyone gets one', (difficulty, most) => {
    const run = crowd(difficulty);
    const attackers = new Set();
    let busiest = 0;
    for (let tick = 0; tick < 3000; tick++) {
      const { enemies } = run.hold(1).world.crowd;
      const attacking = enemies.filter((enemy) => enemy.is_attacking());
      const closing_in = enemies.filter((enemy) => enemy.state === Enemy.State.CLOSING_IN);
      for (const enemy of attacking) attackers.add(enemy);
      busiest = Math.max(busiest, attacking.length + closing_in.length);
    }
    expect([busiest, attackers.size]).toEqual([most, 8]);
  });

  test('that comes from one side surrounds Hoppy', () => {
    const run = crowd().hold(400);
    const behind = run.world.crowd.enemies.filter((enemy) => enemy.x < run.hero.x).length;
    expect(Math.abs(behind - 4)).toBeLessThanOrEqual(2);
  });

  test.each([
    [600, 120],
    [40, 0],
    [1160, 240],
  ])('never stacks on one spot around a Hoppy at %i, %i', (x, y) => {
    const run = crowd('normal', x, y);
    for (let tick = 0; tick < 1500; tick++) {
      const { enemies } = run.hold(1).world.crowd;
      expect(enemies.some((first) => enemies.some((second) => first !== second && first.is_near(second, 20, 10)))).toBe(
        false,
      );
    }
  });

  test('calls an attack off when its owner is scrolled off the screen', () => {
    const run = new Arena().stand(400, 120);
    const sprite = run.enemy('syntax_error_sprite', -240);
    run.next('warning');
    run.tap('right').hold(38, 'right');
    expect([run.world.camera.shows(sprite.x, 0), run.all('shot').length]).toEqual([false, 0]);
  });
});

describe('allies', () => {
  test.each([
    ['cr_bot', 'approval_shield'],
    ['linting_fairy', 'speed'],
    ['senior_dev', 'coffee'],
  ])('the %s brings %s and leaves', (name, gift) => {
    const run = new Arena();
    run.world.ally.call_in(run.world, run.row('allies', name));
    expect(run.next('gift').name).toBe(name);
    expect(run.hold(30).next('collect', run.world.ally.facing > 0 ? 'left' : 'right').name).toBe(gift);
    run.until(() => run.world.ally.state === 0, '', 400);
  });
});

describe('hazards', () => {
  test.each([
    ['1-2', 'injection_bomb'],
    ['2-1', 'scanner_column'],
    ['2-2', 'server_breach'],
    ['3-1', 'detached_head'],
    ['3-2', 'commit_lane'],
  ])('room %s sets off a %s, a second after its warning', (start, name) => {
    const run = new Arena({ start });
    run.prop('server_rack', -200);
    const warning = run.next('warning');
    expect(warning.name).toBe(name);
    expect(run.next('fire').tick - warning.tick).toBeGreaterThanOrEqual(60);
  });

  test('a scanner column covers every lane and cannot be jumped', () => {
    const run = new Arena();
    run.threat('scanner_column');
    expect(run.hold(50, 'up').tap('jump').hold(20).hero.hp).toBe(2);
  });

  test('a broken server does not breach', () => {
    const run = new Arena({ start: '2-2' });
    run.prop('server_rack');
    expect(run.swing(3).hold(1000).all('warning')).toEqual([]);
  });

  test('a Detached HEAD trap waits, springs once and confuses', () => {
    const run = new Arena();
    run.threat('detached_head', 100);
    run.hold(200).next('hurt', 'right');
    expect([run.all('status')[0].name, run.world.threats.warnings.length]).toEqual(['confused', 0]);
  });
});
