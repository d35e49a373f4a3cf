import { describe, expect, test } from 'vitest';
import { play_bot_run } from '../../tools/playtest/bot_run.ts';
import { read_seeds } from '../../tools/playtest/seeds.ts';
import { Tally } from '../../tools/playtest/summary.ts';
import { BrawlBots } from '../../ts-src/modes/beatem_up/bot/bots.ts';
import { Arena, setup_for } from './arena.ts';

/** How many ticks a bot takes to move from under a bomb, or null if it never does. */
function reaction(name, seed) {
  const run = new Arena();
  const bot = BrawlBots.make(run.world, name, 0, seed);
  const bomb = run.threat('injection_bomb', 0, 36);
  bomb.warn_ticks = 44;
  const ticks = run.until(
    () => run.hero.controls.held !== 0 || bomb.is_live(),
    () => bot.next_frame(),
  );
  return bomb.is_live() ? null : ticks - 1;
}

test.each([
  ['expert', 180, 0.03],
  ['average', 280, 0.1],
  ['novice', 400, 0.25],
])('the %s bot reacts after about %i ms and overlooks %f of warnings', (name, ms, share) => {
  const reactions = Array.from({ length: 600 }, (_, seed) => reaction(name, seed));
  const noticed = reactions.filter((ticks) => ticks !== null).map((ticks) => (ticks * 1000) / 60);
  expect(Math.abs(1 - noticed.length / 600 - share)).toBeLessThan(0.035);
  expect(Math.min(...noticed)).toBeGreaterThanOrEqual(0.7 * ms - 10);
  expect(Math.max(...noticed)).toBeLessThanOrEqual(1.3 * ms + 10);
  expect(Math.abs(noticed.reduce((sum, time) => sum + time) / noticed.length - ms)).toBeLessThan(0.06 * ms);
});

test.each(['expert', 'average', 'novice', 'masher'])(
  'the %s bot changes nothing by looking, and ignores what is off screen',
  (name) => {
    const run = new Arena().stand(600, 120);
    run.still('cli_gremlin', -540);
    const bot = run.bot(name);
    for (let tick = 0; tick < 60; tick++) {
      const hash = run.world.state_hash();
      expect([bot(), run.world.state_hash()]).toEqual([0, hash]);
      run.hold(1);
    }
  },
);

test('a bot in mid-combo does not swing on at what its weapon cannot reach', () => {
  const run = new Arena().arm('api_key_whip');
  const crate = run.prop('crate', 200);
  run.tap('attack');
  expect(run.until(() => crate.hp === 0, run.bot())).toBeLessThan(300);
});

test('the expert bot uses every move', () => {
  const events = [1, 2, 3].flatMap((seed) => play_bot_run(setup_for({ seed }), 'expert').events);
  const used = new Set(events.map((event) => (event.type === 'trick' ? event.name : event.type)));
  const moves = [
    'jump_kick',
    'dash',
    'dash_attack',
    'dodge',
    'grab',
    'throw',
    'weapon_throw',
    'wall_bounce',
    'special',
  ];
  expect(moves.filter((move) => !used.has(move))).toEqual([]);
});

describe('a playtest', () => {
  test('counts a win, a defeat and a stuck run apart', () => {
    const tally = new Tally();
    const [win, defeat] = ['expert', 'masher'].map((name) => play_bot_run(setup_for(), name));
    for (const run of [win, defeat, { ...defeat, result: 'stuck', seed: 9 }]) tally.add(run);
    expect(tally.summary()).toMatchObject({ runs: 3, wins: 1, stuck: 1, stuck_seeds: [9] });
    expect(Object.values(tally.summary().defeats_by_encounter)).toEqual([1]);
  });

  test('reads its seeds', () => {
    expect(['1..200', ' 7 ', '3 .. 3'].map(read_seeds)).toEqual([
      { first: 1, last: 200 },
      { first: 7, last: 7 },
      { first: 3, last: 3 },
    ]);
  });

  test.each(['5..1', '1..', 'a..b', '1..2..3', '-1..4', '1.5'])('refuses the seeds "%s"', (text) => {
    expect(() => read_seeds(text)).toThrow('--seeds');
  });
});
