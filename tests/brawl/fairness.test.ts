import { expect, onTestFinished, test } from 'vitest';
import { audit_run, is_unfair } from '../../tools/fairness/audit.ts';
import { INJECTION_BOMB as bomb } from '../../ts-src/modes/beatem_up/content/code_city/threats.ts';
import { setup_for } from './arena.ts';

/** What the check makes of the bombs that fall on the masher, with that attack changed. */
function audit_bombs(changes) {
  const before = { ...bomb };
  onTestFinished(() => void Object.assign(bomb, before));
  Object.assign(bomb, changes);
  const hits = [1, 2, 3, 4, 5, 6].flatMap((seed) => audit_run(setup_for({ seed, start: '1-2' }), 'masher'));
  const bombs = hits.filter((hit) => hit.by === bomb.name);
  return { verdicts: [...new Set(bombs.map((hit) => hit.verdict))], fails: bombs.some(is_unfair) };
}

test('an attack as it is has an escape', () => {
  expect(audit_bombs({})).toEqual({ verdicts: ['escapable'], fails: false });
});

test('one that covers the street, too high to jump and too long to roll through, has none', () => {
  const flood = { half_width_px: 2000, half_depth_px: 500, height_px: 999, live_ticks: 90 };
  expect(audit_bombs(flood)).toEqual({ verdicts: expect.arrayContaining(['inescapable']), fails: true });
});

test('one that gives less than 250 ms of warning is unannounced', () => {
  expect(audit_bombs({ warn_ticks: 10, flight_ticks: 0 })).toEqual({ verdicts: ['unannounced'], fails: true });
});
