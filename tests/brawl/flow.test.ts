import { describe, expect, test } from 'vitest';
import { Arena, Run } from './arena.ts';

/** How long each finished phase lasted. */
function lengths(run) {
  const phases = run.all('phase');
  return phases.slice(0, -1).map((phase, index) => [phase.name, phases[index + 1].tick - phase.tick]);
}

describe('a whole run with no confirm press', () => {
  const run = new Run();
  run.until(() => run.world.result() !== 'unfinished', run.bot(), 60000);

  test('passes through every phase on its clock', () => {
    const district_end = [
      ['boss_down', 84],
      ['exit', 84],
      ['entry', 72],
    ];
    expect(lengths(run).filter(([name]) => name !== 'combat')).toEqual([
      ['story', 270 * run.world.campaign.story.length],
      ['entry', 72],
      ...district_end,
      ...district_end,
      ['force_merge', 132],
      ['celebration', 312],
      ['epilogue', 300 * run.world.campaign.ending.length],
    ]);
    expect(run.world.result()).toBe('victory');
  });

  test('has nine encounters, three ranks, and every enemy of every wave', () => {
    expect(
      run
        .all('encounter')
        .map((event) => `${event.district}-${event.number}`)
        .join(' '),
    ).toBe('1-1 1-2 1-3 2-1 2-2 2-3 3-1 3-2 3-3');
    const waves = run.world.campaign.districts.flatMap(({ rooms }) => rooms).flatMap((room) => room.waves);
    const listed = waves.flatMap((wave) => wave.spawns.map(({ enemy }) => enemy.kind));
    const spawned = run.all('spawn').map((spawn) => spawn.kind);
    const count = (kinds, kind) => kinds.filter((other) => other === kind).length;
    expect(listed.filter((kind) => count(spawned, kind) < count(listed, kind))).toEqual([]);
    expect(run.world.flow.ranks).toHaveLength(3);
  });
});

describe('story pages', () => {
  test('turn by themselves every 4.5 s', () => {
    const turns = new Run().hold(810).all('page');
    expect(turns.slice(0, 2).map((page) => page.tick)).toEqual([270, 540]);
  });

  test('Next turns one, and Skip goes straight to the first district', () => {
    const run = new Run().hold(50, 'jump');
    expect([run.phase, run.world.flow.page]).toEqual(['story', 1]);
    expect(run.tap('special').phase).toBe('entry');
  });
});

test('a start point begins at the first tick of its combat', () => {
  expect(new Run({ start: '2-2' }).events).toEqual([
    { tick: 0, type: 'phase', name: 'combat' },
    { tick: 0, type: 'encounter', district: 2, number: 2 },
  ]);
});

test('a press during the run-in does not come out in the fight', () => {
  const run = new Run().tap('special').hold(68).tap('attack').hold(30);
  expect([run.phase, run.all('swing')]).toEqual(['combat', []]);
});

test('enemies wait 0.8 s before their first telegraph', () => {
  const run = new Arena();
  run.enemy('cli_gremlin', 60);
  expect(run.next('warning').tick).toBe(48);
});

test('the gate holds Hoppy until the room is clear, and then he walks on', () => {
  const run = new Run({ start: '1-1' });
  run.hero.hp = 99;
  expect(run.hold(600, 'down right').hero.x).toBe(1160);
  run.next('gate', run.bot());
  expect(run.next('encounter', run.bot())).toMatchObject({ district: 1, number: 2 });
});

test('a pickup left in the doorway can still be collected from the next room', () => {
  const run = new Arena().stand(1100, 120);
  run.item('token', 102, 90);
  run.world.encounter.wave_index = 99;
  run.next('encounter', 'right');
  run.hold(70, 'left').hold(40, 'down');
  expect(run.all('collect')).toHaveLength(1);
});

describe('losing', () => {
  test('plays a knockout of 3.5 s, and the run is then a defeat', () => {
    const run = new Run({ start: '1-1' });
    run.until(() => run.world.result() === 'defeat');
    expect(lengths(run).at(-1)).toEqual(['knockout', 210]);
  });

  test("a retry runs in to the district's first room, fresh, with the score saved on entry", () => {
    const run = new Arena({ start: '1-3' });
    Object.assign(run.idle_boss('stack_overflow'), { hp: 1 });
    run.hold(1, 'attack').next('encounter');
    const on_entry = run.hero.score.points;
    run.until(() => run.world.encounter.room_index === 1, run.bot());
    expect(run.hero.score.points).toBeGreaterThan(on_entry);
    run.until(() => run.phase === 'game_over');
    run.world.retry();
    const { crowd, threats, terrain } = run.world;
    expect([run.phase, run.hero.hp, run.hero.score.points, run.hero.gear.is_armed()]).toEqual([
      'entry',
      3,
      on_entry,
      false,
    ]);
    expect([crowd.foes(), threats.warnings, threats.shots, terrain.props.filter((prop) => prop.hp === 0)]).toEqual([
      [],
      [],
      [],
      [],
    ]);
    expect(run.next('encounter')).toMatchObject({ district: 2, number: 1 });
  });
});

test('each district begins with fresh health and equipment', () => {
  const run = new Arena({ start: '1-3' }).take_a_hit().arm('linter_staff').collect('approval_shield');
  Object.assign(run.idle_boss('stack_overflow'), { hp: 1 });
  run.hold(1, 'attack').next('encounter');
  expect([run.hero.hp, run.hero.gear.is_armed(), run.hero.statuses.ticks_left]).toEqual([3, false, [0, 0, 0, 0, 0]]);
});

describe('difficulty', () => {
  test('changes hearts and warning length, never enemy HP', () => {
    const [easy, normal, hard] = ['easy', 'normal', 'hard'].map((difficulty) => {
      const run = new Run({ start: '1-1', difficulty });
      return { hearts: run.hero.hp, enemy_hp: run.next('spawn').hp, warning: run.next('warning').amount };
    });
    expect([easy.hearts, normal.hearts, hard.hearts]).toEqual([5, 3, 2]);
    expect([easy.warning > normal.warning, normal.warning > hard.warning]).toEqual([true, true]);
    expect([easy.enemy_hp, hard.enemy_hp]).toEqual([normal.enemy_hp, normal.enemy_hp]);
  });
});

describe('caps', () => {
  test('a thirteenth enemy waits its turn, and still holds the gate', () => {
    const run = new Arena();
    const first = run.still('cli_gremlin');
    for (let index = 0; index < 11; index++)
      run.still('cli_gremlin', -100 - 60 * (index % 3), 60 * Math.floor(index / 3) - 90);
    expect([run.enemy('cve_crawler'), run.world.crowd.enemies.length, run.world.crowd.living_count()]).toEqual([
      null,
      12,
      13,
    ]);
    expect([run.swing(3).next('spawn').kind, first.hp]).toEqual(['cve_crawler', 0]);
  });

  test('there are 12 warnings, 32 shots and 24 pickups at most', () => {
    const run = new Arena();
    for (let index = 0; index < 30; index++) {
      run.threat('server_breach', -250);
      run.item('debug_stick', 200);
    }
    expect([run.world.threats.warnings.length, run.world.loot.pickups.length]).toEqual([12, 24]);
    run.next('shot');
    expect(run.world.threats.shots).toHaveLength(32);
  });
});
