import { describe, expect, test } from 'vitest';
import { Arena, Boss, Player, Run } from './arena.ts';

describe.each([
  ['1-3', 'stack_overflow', 14, 'cli_gremlin'],
  ['2-3', 'zero_day', 18, 'dependency_bot'],
])('in %s, %s', (start, name, hp, add) => {
  const next_attack = (run, part) => {
    let warning = run.next('warning');
    while (!warning.name.includes(part)) warning = run.next('warning');
    return run.world.threats.warnings.at(-1);
  };
  const sturdy = () => {
    const run = new Arena({ start });
    run.hero.hp = 99;
    return run;
  };

  test(`drops in on the right with ${hp} HP once the waves are cleared, and the hazards pause`, () => {
    const run = new Run({ start });
    run.hero.hp = 99;
    run.until(() => run.world.crowd.boss !== null, run.bot(), 12000);
    const { boss } = run.world.crowd;
    expect(run.all('spawn').at(-1)).toMatchObject({ kind: name, hp });
    expect([boss.z > 300, boss.x > run.world.encounter.left() + 600, run.world.encounter.is_gate_open]).toEqual([
      true,
      true,
      false,
    ]);
    const seen = run.all('warning').length;
    expect(
      run
        .hold(1500)
        .all('warning')
        .slice(seen)
        .filter((warning) => !/slam|dash/.test(warning.name)),
    ).toEqual([]);
  });

  test('takes every hit, and reels for 0.6 s from every fourth', () => {
    const run = new Arena({ start });
    const boss = run.idle_boss(name);
    run.swing(3).hold(1, 'attack').next('reel');
    expect(run.all('hit')).toHaveLength(4);
    run.until(() => run.world.hit_stop_ticks === 0);
    expect(run.until(() => boss.pose !== Boss.Pose.REEL)).toBe(36);
    expect(run.swing(3).all('reel')).toHaveLength(1);
    expect(run.swing().all('reel')).toHaveLength(2);
  });

  test('drops the move that it was winding up when it reels', () => {
    const run = sturdy();
    const boss = Object.assign(run.boss(name), { hits_taken: 3 });
    const slam = next_attack(run, 'slam');
    boss.place(run.hero.x + run.hero.facing * 70, run.hero.y);
    run.swing();
    expect([boss.pose, run.world.threats.warnings.includes(slam)]).toEqual([Boss.Pose.REEL, false]);
  });

  test("slams onto Hoppy's spot as the warning fires, and a shot runs each way", () => {
    const run = sturdy();
    const boss = run.boss(name);
    const slam = next_attack(run, 'slam');
    const spot = [run.hero.x, run.hero.y];
    const fire = run.next('fire', 'up');
    expect([slam.x, slam.y, boss.x, boss.y, boss.z]).toEqual([...spot, ...spot, 0]);
    expect(run.all('boss_land').at(-1).tick).toBe(fire.tick);
    expect(run.world.threats.shots.map((shot) => [Math.sign(shot.speed_x), shot.y]).toSorted()).toEqual([
      [-1, spot[1]],
      [1, spot[1]],
    ]);
  });

  test("dashes across the room in Hoppy's lane", () => {
    const run = sturdy().stand(600, 40);
    const boss = run.boss(name);
    const dash = next_attack(run, 'dash');
    const from = boss.x;
    expect(dash.y).toBe(40);
    run.until(() => dash.is_over(), 'down');
    expect(Math.abs(boss.x - from)).toBeGreaterThan(700);
  });

  test('below half HP calls two adds, once, and winds up 20% sooner', () => {
    const run = sturdy();
    const boss = run.boss(name);
    const calm = next_attack(run, 'dash').warn_ticks;
    Object.assign(boss, { hp: hp / 2 + 1 });
    const jab = () => {
      run.finish();
      boss.place(run.hero.x + run.hero.facing * 70, run.hero.y);
      boss.pause(run.world, 30, Boss.Pose.IDLE);
      return run
        .swing()
        .hold(30)
        .all('spawn')
        .slice(1)
        .map((spawn) => spawn.kind);
    };
    expect([jab(), jab(), jab()]).toEqual([[], [add, add], [add, add]]);
    expect(next_attack(run, 'dash').warn_ticks).toBe(Math.round(calm * 0.8));
  });

  test.each(['', 'debug_stick'])(
    'falls to real swings with "%s": adds and threats clear, 500 points are paid, and he holds his pose',
    (weapon) => {
      const run = new Arena({ start }).arm(weapon);
      const boss = Object.assign(run.idle_boss(name), { hp: 1, is_enraged: true });
      run.dummy(-200);
      run.threat('injection_bomb');
      Object.assign(run.hero.score, { hits: 40, lapse_ticks: 99 });
      run.hold(1, 'attack').next('phase');
      expect([run.phase, boss.pose, run.world.crowd.enemies, run.world.threats.warnings]).toEqual([
        'boss_down',
        Boss.Pose.DEFEATED,
        [],
        [],
      ]);
      expect(run.all('points').map((points) => points.amount)).toEqual([500]);
      const poses = new Set();
      run.until(
        () => run.phase !== 'boss_down' || !poses.add(`${run.hero.state} ${run.hero.safe_ticks}`),
        'attack left',
      );
      expect([...poses]).toEqual([`${Player.State.CHEER} 0`]);
    },
  );
});

describe('the Grand Merge Conflict', () => {
  const NAME = 'grand_merge_conflict';
  const at_phase = (index) => {
    const run = new Arena({ start: '3-2' });
    run.hero.hp = 99;
    const boss = Object.assign(run.boss(NAME), { phase_index: index, hp: [24, 12, 6][index] });
    return { run, boss };
  };
  const damages = (run) => run.all('hit').map((hit) => hit.damage);

  test('is the ninth encounter, with 24 HP', () => {
    expect(new Run({ start: '3-3' }).next('spawn')).toMatchObject({ kind: NAME, hp: 24 });
  });

  test('shrugs everything off while its core is shut, at no cost to a weapon', () => {
    const run = new Arena();
    run.idle_boss(NAME);
    run.swing(3).arm('debug_stick').swing();
    expect([damages(run), run.all('deflect').length, run.hero.gear.charges]).toEqual([[], 4, 5]);
  });

  test.each([
    ['', [2]],
    ['firewall_shield', [2]],
    ['debug_stick', [2, 2, 2]],
  ])('exposed, takes from a combo with "%s" only %j', (weapon, expected) => {
    const run = new Arena().arm(weapon);
    run.idle_boss(NAME, 70, 'expose');
    expect(damages(run.swing(3))).toEqual(expected);
  });

  test.each([
    [180, 90, [2]],
    [181, 0, []],
    [100, 91, []],
    [-100, 0, []],
  ])('exposed %i ahead and %i down, takes %j from the finisher', (ahead, down, expected) => {
    const run = new Arena();
    run.idle_boss(NAME, ahead, 'expose').y += down;
    expect(damages(run.swing(3))).toEqual(expected);
  });

  test('lends that reach to no one else', () => {
    const run = new Arena();
    run.idle_boss(NAME, 170, 'expose');
    const dummy = run.dummy(150);
    run.swing(3);
    expect(dummy.hp).toBe(99);
  });

  test.each([
    [0, 144],
    [1, 126],
    [2, 126],
  ])('in phase index %i stands still and exposed for %i ticks, as its ring drains', (index, ticks) => {
    const { run, boss } = at_phase(index);
    run.world.difficulty = { ...run.world.difficulty, attackers: 0 };
    boss.spec = { ...boss.spec, adds: [] };
    run.next('expose');
    run.world.threats.clear();
    const [spot, ring] = [[boss.x, boss.y], []];
    run.until(() => !boss.is_exposed() || !ring.push(boss.exposure()));
    expect([ring.length, ring[0], boss.exposure(), [boss.x, boss.y]]).toEqual([ticks, 1, 0, spot]);
    expect(ring.at(-1)).toBeCloseTo(1 / ticks);
  });

  test.each([
    [15, 0],
    [14, 1],
    [9, 1],
    [8, 2],
  ])('hit for 2 at %i HP, is in phase index %i', (hp, index) => {
    const run = new Arena();
    const boss = Object.assign(run.idle_boss(NAME, 70, 'expose'), { hp, phase_index: hp > 12 ? 0 : 1 });
    run.swing(3);
    expect(boss.phase_index).toBe(index);
  });

  test('clears old threats as it changes phase', () => {
    const run = new Arena();
    const boss = Object.assign(run.idle_boss(NAME, 70, 'expose'), { hp: 14 });
    run.swing(2).threat('injection_bomb');
    run.swing();
    expect([run.world.threats.warnings, boss.is_exposed()]).toEqual([[], false]);
  });

  test('commits its leap to the warned spot, which includes a flight of 0.65 s', () => {
    const { run, boss } = at_phase(0);
    boss.spec = { ...boss.spec, adds: [] };
    run.next('warning');
    const spot = [run.hero.x, run.hero.y];
    run.until(() => boss.pose === Boss.Pose.LEAP);
    const takeoff = run.world.tick - 1;
    expect(run.next('fire', 'up left').tick - takeoff).toBe(39);
    expect([boss.x, boss.y, boss.z]).toEqual([...spot, 0]);
  });

  test('first pursues and summons soldiers, then sweeps and slams', () => {
    const { run, boss } = at_phase(0);
    const gap = boss.x - run.hero.x;
    run.next('summon');
    expect(boss.x - run.hero.x).toBeLessThan(gap);
    expect(
      run
        .all('spawn')
        .slice(1)
        .map((spawn) => spawn.kind),
    ).toEqual(Array(2).fill('merge_conflict_soldier'));
    run.next('expose');
    expect(
      run
        .all('fire')
        .map((fire) => fire.name)
        .filter((name) => name.startsWith('conflict')),
    ).toEqual(['conflict_sweep', 'conflict_slam']);
  });

  test('in Split Screen fires its volleys from opposite sides', () => {
    const { run } = at_phase(1);
    const ways = [1, 2, 3].map(() => {
      run.next('shot');
      return run.world.threats.shots.at(-1).facing;
    });
    expect(ways).toEqual([ways[0], -ways[0], ways[0]]);
  });

  test.each([0, 60, 120, 180, 240])(
    'in Merge Chaos leaves one safe lane in its storm, which Hoppy can reach from y %i',
    (y) => {
      const { run } = at_phase(2);
      run.hero.y = y;
      run.next('warning');
      const safe = [24, 72, 120, 168, 216].filter(
        (lane) => !run.world.threats.warnings.some((warning) => warning.y === lane),
      );
      expect(safe).toHaveLength(1);
      run.hold(15).until(() => Math.abs(run.hero.y - safe[0]) < 12, safe[0] > y ? 'down' : 'up');
      run.next('boss_land');
      expect([run.hero.hp, run.all('shot').length]).toEqual([99, 12]);
    },
  );

  test('keeps its reinforcements bounded', () => {
    const { run } = at_phase(2);
    expect(run.hold(3000).all('summon').length).toBeGreaterThan(2);
    expect(run.world.crowd.living_count()).toBe(2);
  });

  test.each(['', 'git_branch'])('falls to real swings with "%s", and the Force Merge pays 1,000 once', (weapon) => {
    const run = new Arena({ start: '3-2' }).arm(weapon);
    const boss = Object.assign(run.idle_boss(NAME, 70, 'expose'), { hp: 2, phase_index: 2 });
    Object.assign(run.hero.score, { hits: 40, lapse_ticks: 99 });
    run.swing(weapon === '' ? 2 : 0).hold(1, 'attack');
    let peak = 0;
    run.until(() => (peak = Math.max(peak, run.hero.z)) >= 0 && run.phase === 'victory');
    expect(
      run
        .hold(600, 'attack')
        .all('phase')
        .map((phase) => phase.name),
    ).toEqual(['force_merge', 'celebration', 'epilogue', 'victory']);
    expect([run.all('points').map((points) => points.amount), boss.pose, peak > 150]).toEqual([
      [1000],
      Boss.Pose.RESOLVED,
      true,
    ]);
  });
});
