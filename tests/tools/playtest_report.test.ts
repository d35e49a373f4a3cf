import { expect, test } from 'vitest';
import { render_report } from '../../tools/playtest/report.ts';
import { Tally } from '../../tools/playtest/summary.ts';
import { damage_by_district, misses, TARGETS } from '../../tools/playtest/targets.ts';

const MINUTE = 3600;
const AVERAGE = TARGETS.find(({ bot, difficulty }) => bot === 'average' && difficulty === 'normal');

/** A run of three minutes for each district that it reaches, with so many hurts in each. */
function run_of(result, hurts) {
  const events = hurts.flatMap((count, index) => [
    { type: 'encounter', tick: 3 * index * MINUTE, district: index + 1, number: 1 },
    ...Array.from({ length: count }, () => ({ type: 'hurt', by: '<egg>' })),
  ]);
  return { seed: 1, result, score: 0, ticks: 3 * hurts.length * MINUTE, events };
}

function summary_of(...runs) {
  const tally = new Tally();
  for (const run of runs) tally.add(run);
  return tally.summary();
}

test('damage and time are averaged over the runs that got there', () => {
  const summary = summary_of(run_of('victory', [1, 2, 4]), run_of('defeat', [3]));
  expect(damage_by_district(summary)).toEqual([2, 2, 4]);
  expect(summary.seconds_by_encounter).toEqual({ '1-1': 180, '2-1': 180, '3-1': 180 });
});

test.each([
  [[run_of('victory', [1, 2, 3]), run_of('defeat', [1, 2, 3])], []],
  [[run_of('victory', [1, 2, 3])], ['it wins 100%, outside 35 to 70%']],
  [[run_of('victory', [1, 2, 3]), run_of('defeat', [1, 2])], ['2-1 causes 1 of its 1 deaths']],
  [
    [run_of('victory', [2, 1, 3]), run_of('defeat', [2, 1, 3])],
    ['its damage does not rise from district to district: 2, 1, 3'],
  ],
  [[run_of('victory', [1, 2]), run_of('defeat', [1, 2])], ['its wins take 6 to 6 minutes']],
  [[run_of('victory', [1, 2, 3]), run_of('stuck', [1, 2, 3])], ['it gets stuck on seeds 1']],
])('a miss of the targets is named: %#', (runs, expected) => {
  expect(misses(AVERAGE, summary_of(...runs))).toEqual(expected);
});

test('the report plots wins, damage, deaths and time, and keeps names as text', () => {
  const trial = { bot: 'average', difficulty: 'normal', summary: summary_of(run_of('defeat', [3])) };
  const page = render_report('code_city_brawl', { first: 1, last: 1 }, [trial]);
  expect(page.match(/<svg /g)).toHaveLength(5);
  expect(page).toContain('&#60;egg&#62;');
});
