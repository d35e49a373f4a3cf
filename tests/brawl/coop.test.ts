import { describe, expect, test } from 'vitest';
import { Buttons } from '../../ts-src/core/buttons.ts';
import { Arena, Player, Run } from './arena.ts';

const pair = (options = {}) => new Arena({ players: 2, ...options });
const seats_of = (run) => run.world.players.map((player) => player.seat);

/** Drops a bomb on a player who has one heart left. */
function fell(run, player) {
  player.hp = 1;
  run.until(() => player.safe_ticks === 0 && player.is_grounded());
  run.world.threats.warn(run.world, run.row('threats', 'injection_bomb'), player.x, player.y, 1);
  run.until(() => player.hp === 0);
  return run;
}

describe('joining and leaving', () => {
  test('a second player drops in beside the first, safe and with full health', () => {
    const run = new Arena();
    run.step([0, Buttons.JOIN]);
    expect(seats_of(run)).toEqual([0, 1]);
    expect([run.partner.hp, run.partner.is_untouchable(), run.partner.z > 0]).toEqual([3, true, true]);
    expect(Math.abs(run.partner.x - run.hero.x)).toBeLessThan(100);
  });

  test('an empty seat does nothing, whatever it holds', () => {
    const [idle, busy] = [new Arena().hold(30), new Arena().hold(30, '', 'right attack jump')];
    expect(busy.world.state_hash()).toBe(idle.world.state_hash());
  });

  test('a join during a run-in waits for the fight', () => {
    const run = new Run({ start: '1' });
    run.step([0, Buttons.JOIN]);
    expect(seats_of(run)).toEqual([0]);
    run.next('join');
    expect(run.phase).toBe('combat');
  });

  test.each([
    ['story', {}, 'special', 'entry'],
    ['choice', { variant: 'training' }, 'attack', 'combat'],
    ['choice', { variant: 'survival' }, 'attack', 'combat'],
    ['epilogue', { start: '3-3', difficulty: 'easy' }, 'special', 'victory'],
    ['game_over', { start: '1-1' }, 'retry', 'entry'],
  ])('a friend who takes over in the %s can press on', (phase, options, held, next_phase) => {
    const run = new Run(options);
    run.until(() => run.phase === phase, phase === 'game_over' ? '' : run.bot(), 20_000);
    run.step([Buttons.LEAVE, Buttons.JOIN]);
    expect(run.hold(50).phase).toBe(phase);
    expect(run.hold(1, '', held).phase).toBe(next_phase);
  });

  test("under the released rules a handover waits for the fight, and so do Survival's checks", () => {
    const run = new Run({ variant: 'survival', rules_version: 2 });
    expect(run.hold(1).world.variant.source.check.world.rules_version()).toBe(2);
    run.until(() => run.phase === 'choice', run.bot());
    run.step([Buttons.LEAVE, Buttons.JOIN]);
    expect(seats_of(run.hold(50))).toEqual([0]);
  });

  test('retry does nothing before a defeat', () => {
    const [idle, eager] = [new Arena().hold(30), new Arena().hold(30, 'retry')];
    expect(eager.world.state_hash()).toBe(idle.world.state_hash());
  });

  test('either may leave, but never the last', () => {
    const run = pair();
    run.step([Buttons.LEAVE, Buttons.LEAVE]);
    run.hold(5);
    expect(seats_of(run)).toEqual([1]);
  });

  test('leaving and coming back cures nothing, and keeps the score', () => {
    const run = pair();
    Object.assign(run.partner, { hp: 1 }).score.points = 300;
    run.step([0, Buttons.LEAVE]);
    expect(run.world.total_score()).toBe(300);
    run.step([0, Buttons.JOIN]);
    expect(run.partner.hp).toBe(1);
  });

  test('one who leaves a fallen partner hands over a heart', () => {
    const run = pair();
    fell(run, run.hero).step([0, Buttons.LEAVE]);
    expect([run.phase, run.hero.hp, run.partner.hp]).toEqual(['combat', 1, 2]);
  });
});

describe('a fallen player', () => {
  test('is helped up with one heart by a partner who stays beside him for 1.5 s', () => {
    const run = pair();
    fell(run, run.partner).hold(200, '', 'left attack');
    expect([run.phase, run.partner.state, run.all('swing')]).toEqual(['combat', Player.State.FALLEN, []]);
    run.until(() => run.partner.revive_ticks > 0, 'left');
    expect(run.until(() => run.partner.hp > 0)).toBe(89);
    expect([run.partner.hp, run.partner.is_untouchable()]).toEqual([1, true]);
  });

  test('is not helped by a partner in the air', () => {
    const run = pair();
    fell(run, run.partner).until(() => run.partner.revive_ticks === 40, 'left');
    run.until(() => !run.hero.is_grounded(), 'jump');
    const before = run.partner.revive_ticks;
    expect(run.hold(10).partner.revive_ticks).toBe(before - 10);
  });

  test('is left alone by enemies and hazards', () => {
    const run = pair();
    fell(run, run.partner);
    const enemy = run.enemy('cli_gremlin', -170);
    run.threat('injection_bomb', -150);
    expect(run.next('hurt').player).toBe(1);
    expect([run.partner.hp, Math.abs(enemy.x - run.hero.x) < 80]).toEqual([0, true]);
  });

  test('and then his partner make a knockout', () => {
    const run = pair();
    expect(fell(fell(run, run.partner), run.hero).phase).toBe('knockout');
    run.until(() => run.phase === 'game_over');
    run.world.retry();
    expect(run.world.players.map((player) => player.hp)).toEqual([3, 3]);
  });

  test('player 1 falls before a boss: enemies and camera follow player 2, who can win and move on', () => {
    const run = pair({ start: '1-3', difficulty: 'easy' });
    run.stand(60, 120).partner.place(run.hero.x + 300, 120);
    fell(run, run.hero);
    run.hold(240, '', 'right');
    expect(run.world.camera.shows(run.hero.x, 0)).toBe(false);
    run.world.crowd.call_boss(run.world, run.row('bosses', 'stack_overflow'));
    const slam = run.next('warning');
    expect(slam.x).toBe(Math.round(run.partner.x));
    run.until(() => run.phase === 'entry', run.team());
    expect([run.world.encounter.district_index, seats_of(run), run.hero.hp]).toEqual([1, [0, 1], 5]);
  });

  test('catches up in the next room', () => {
    const run = pair();
    fell(run, run.partner).world.encounter.is_gate_open = true;
    run.next('encounter', 'right');
    expect([run.partner.hp, run.partner.x > run.world.encounter.left()]).toEqual([1, true]);
  });
});

test('the camera holds a pair who run apart, and the next room waits for both', () => {
  const run = pair();
  run.world.encounter.is_gate_open = true;
  for (let tick = 0; tick < 400; tick++) {
    run.hold(1, 'right', 'left');
    expect(run.world.players.map((player) => run.world.camera.shows(player.x, 39))).toEqual([true, true]);
  }
  expect([run.hero.x - run.partner.x, run.all('encounter')]).toEqual([680, []]);
  run.hold(400, 'right', 'right');
  expect(run.all('encounter')).toHaveLength(1);
});

test("a pair's waves are half as long again, and each keeps a score", () => {
  const runs = [1, 2].map((players) => new Run({ start: '1-1', players }));
  for (const run of runs) run.next('gate', run.team());
  expect(runs.map((run) => run.all('spawn').length)).toEqual([5, 8]);
  const [first, second] = runs[1].world.players.map((player) => player.score.points);
  expect([first > 0, second > 0, first + second]).toEqual([true, true, runs[1].world.total_score()]);
});
