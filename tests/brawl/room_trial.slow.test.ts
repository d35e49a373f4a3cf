import { expect, test } from 'vitest';
import { load_campaign } from '../../tools/beatem_up/campaigns.ts';
import { BrawlBots } from '../../ts-src/modes/beatem_up/bot/bots.ts';
import { BrawlRoomTrial } from '../../ts-src/modes/beatem_up/bot/room_trial.ts';
import { BrawlTrialSummary } from '../../ts-src/modes/beatem_up/bot/trial_summary.ts';
import { BrawlMatch } from '../../ts-src/modes/beatem_up/simulation.ts';
import { setup_for } from './arena.ts';

const campaign = load_campaign('code_city_brawl');
const trial = (fields, bot) => new BrawlRoomTrial(setup_for(fields), campaign, bot);

/** The events of the game itself, played by the same bot for so many ticks. */
function events_of(fields, bot_name, seed, ticks) {
  const world = new BrawlMatch(setup_for({ ...fields, seed }), campaign);
  const bot = BrawlBots.make(world, bot_name, 0, seed);
  while (world.tick < ticks) world.step([bot.next_frame()]);
  return world.take_events();
}

test.each([
  ['its gate opens', { start: '1-1' }, 'expert', 'won', { type: 'gate' }],
  ['its boss falls', { start: '1-3', difficulty: 'easy' }, 'expert', 'won', { type: 'phase', name: 'boss_down' }],
  ['Hoppy is beaten', { start: '3-3', difficulty: 'hard' }, 'masher', 'lost', { type: 'phase', name: 'knockout' }],
])('a try at a room ends on the tick that %s', (_ending, fields, bot, result, last_event) => {
  const run = trial(fields, bot).play(7);
  const events = events_of(fields, bot, 7, run.ticks);
  expect(run.result).toBe(result);
  expect(events).toContainEqual(expect.objectContaining({ ...last_event, tick: run.ticks }));
  expect(run.hurt_by).toEqual(events.filter(({ type }) => type === 'hurt').map((event) => event['by']));
  if (result === 'lost') expect(run.hurt_by.length).toBeGreaterThanOrEqual(2);
});

test('a try that outlasts its limit is unfinished', () => {
  expect(trial({ start: '1-1' }, 'expert').play(1, 100)).toMatchObject({ result: 'unfinished', ticks: 100 });
});

test('a seed repeats after other tries, and another differs', () => {
  const room = trial({ start: '1-1' }, 'novice');
  const [first, other, again] = [1, 2, 1].map((seed) => room.play(seed));
  expect(again).toEqual(first);
  expect(other.ticks).not.toBe(first.ticks);
});

test('a summary counts the damage of every run, and the time of wins alone', () => {
  const summary = new BrawlTrialSummary();
  expect([summary.mean_damage(), summary.winning_ticks()]).toEqual([0, []]);
  summary.runs = [
    { run_seed: 1, result: 'won', ticks: 1000, hurt_by: ['swipe'] },
    { run_seed: 2, result: 'lost', ticks: 50, hurt_by: ['bomb', 'bomb', 'bomb'] },
    { run_seed: 3, result: 'won', ticks: 900, hurt_by: [] },
    { run_seed: 4, result: 'unfinished', ticks: 18_000, hurt_by: ['swipe'] },
  ];
  expect([summary.count('won'), summary.unhurt_wins(), summary.mean_damage()]).toEqual([2, 1, 1.25]);
  expect(summary.winning_ticks()).toEqual([900, 1000]);
  expect(summary.damage_by_threat()).toEqual([
    { name: 'bomb', hearts: 3 },
    { name: 'swipe', hearts: 2 },
  ]);
});
