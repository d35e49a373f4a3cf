import { describe, expect, test } from 'vitest';
import { Arena, Boss, Player, Run } from './arena.ts';

describe('there is no safe spot', () => {
  test.each([0, 48, 96, 144, 192, 240])("from the final boss's volleys, at y %i", (y) => {
    const run = new Arena().stand(600, y);
    Object.assign(run.boss('grand_merge_conflict'), { phase_index: 1, hp: 12 });
    expect(run.next('hurt', '', 200).by).toBe('ours_volley');
  });

  const LANE_FIGHTERS = [
    'cli_gremlin',
    'linter_enforcer',
    'cve_crawler',
    'merge_conflict_soldier',
    'force_push_bandit',
    'stale_branch_zombie',
    'syntax_error_sprite',
  ];

  test.each(['1-1', '1-2', '1-3', '2-1', '2-2', '2-3', '3-1', '3-2', '3-3'])(
    'in a corner or beside a prop of room %s',
    (start) => {
      const { world } = new Run({ start });
      const room = world.encounter.room(world);
      const beside = room.props.flatMap(({ x, y }) => [
        [x - 44, y],
        [x + 44, y],
        [x - 75, y],
        [x + 75, y],
        [x, y - 21],
        [x, y + 21],
      ]);
      const spots = [[40, 0], [40, 240], [1160, 0], [1160, 240], ...beside].filter(
        ([x, y]) => x >= 40 && x <= 1160 && y >= 0 && y <= 240,
      );
      const havens = [];
      for (const [x, y] of spots) {
        for (const name of LANE_FIGHTERS) {
          for (const side of [-1, 1]) {
            const run = new Arena().stand(x, y);
            for (const prop of room.props) run.world.terrain.add(run.world, prop, 0);
            run.world.crowd.call_in(run.world, run.row('enemies', name), side);
            run.until(() => run.hero.hp < 3 || run.world.tick > 1200);
            if (run.hero.hp === 3) havens.push(`${x}, ${y} from a ${name} on side ${side}`);
          }
        }
      }
      expect(havens).toEqual([]);
    },
  );
});

test("the final boss's adds stop paying, so that they cannot be farmed", () => {
  const run = new Arena();
  const boss = run.idle_boss('grand_merge_conflict', -200);
  const points_for_an_add = (summons) => {
    const before = run.hero.score.points;
    boss.summons = summons;
    run.still('merge_conflict_ours');
    return run.swing(2).hold(90).hero.score.points - before;
  };
  expect([points_for_an_add(6), points_for_an_add(7)]).toEqual([80, 0]);
});

test('a boss that is scrolled off the screen in its wind-up calls the attack off', () => {
  const run = new Arena().stand(800, 120);
  const boss = run.boss('zero_day');
  run.until(() => boss.pose === Boss.Pose.DASH_WIND_UP);
  const away = boss.x > run.hero.x ? 'left' : 'right';
  run.hero.x += away === 'left' ? -200 : 200;
  run.tap(away).hold(46, away);
  expect(run.all('fire')).toEqual([]);
  run.next('fire');
  expect(run.world.camera.shows(boss.x, 0)).toBe(true);
});

test('a server that is smashed during its warning does not breach', () => {
  const run = new Arena({ start: '2-2' }).arm('refactor_hammer');
  run.prop('server_rack');
  run.next('warning');
  expect(run.swing().hold(90).all('fire')).toEqual([]);
});

describe('a press does what was meant', () => {
  test('pickup in mid-combo grabs, ahead of a buffered finisher', () => {
    const run = new Arena().arm('linter_staff');
    run.dummy();
    run.swing().tap('attack').tap('attack').tap('pickup').hold(40);
    expect([run.hero.state, run.hero.gear.is_armed()]).toEqual([Player.State.GRAB, true]);
  });

  test.each([
    ['a swing', 'attack'],
    ['picking it up', ''],
  ])('pickup during %s does not throw the weapon', (_name, held) => {
    const run = new Arena();
    run.item('linter_staff');
    run
      .tap('pickup')
      .hold(held === '' ? 4 : 20)
      .tap(held)
      .tap('pickup')
      .hold(60);
    expect(run.hero.gear.is_armed()).toBe(true);
  });

  test('attack during a pickup swings the new weapon', () => {
    const run = new Arena();
    run.item('linter_staff');
    expect(run.tap('pickup').tap('attack').hold(20).all('swing')).toMatchObject([{ weapon: 'linter_staff' }]);
  });

  test('attack at any tick of a jump lands a kick or a jab', () => {
    for (let wait = 0; wait < 38; wait++) {
      const run = new Arena();
      run.dummy();
      expect(run.hold(1, 'jump').hold(wait).tap('attack').hold(60).all('hit')).toHaveLength(1);
    }
  });

  test('a tap backwards turns him even while forward is held', () => {
    const run = new Arena()
      .hold(1, 'right attack')
      .hold(2, 'right')
      .hold(1, 'right left')
      .hold(2, 'right')
      .hold(20, 'right attack');
    expect(run.all('swing').map((swing) => swing.facing)).toEqual([1, -1]);
  });

  test('a tap during a swing and one just after it are no dash', () => {
    const run = new Arena().hold(1, 'attack').hold(12).tap('left').hold(4).hold(1, 'left attack');
    expect(run.all('swing')[1]).toMatchObject({ step: 2, facing: -1 });
  });

  test.each([
    ['crate', true],
    ['pillar', false],
  ])('a jump at a %s clears it: %s', (name, clears) => {
    const run = new Arena();
    const prop = run.prop(name, 64);
    expect(run.hold(45, 'right jump').hero.x > prop.x).toBe(clears);
  });

  test('a jump out of a dash keeps its speed', () => {
    const run = new Arena().tap('right').hold(2, 'right');
    const from = run.hero.x;
    expect(run.hold(20, 'right jump').hero.x - from).toBe(140);
  });
});

test('a combo lapses after five seconds with someone to hit, and keeps with nobody', () => {
  const run = new Arena();
  run.dummy();
  const { tick } = run.hold(1, 'attack').next('hit');
  expect(run.next('combo_end')).toMatchObject({ name: 'lapse', tick: tick + 304 });
  run.swing().world.crowd.enemies.length = 0;
  expect(run.hold(600).hero.score.hits).toBe(1);
});
