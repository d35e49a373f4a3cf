import fc from 'fast-check';
import { expect, test } from 'vitest';
import { load_campaign } from '../../tools/beatem_up/campaigns.ts';
import { load_routes } from '../../tools/routes.ts';
import { AttackRepeater } from '../../ts-src/core/attack_repeater.ts';
import { Buttons } from '../../ts-src/core/buttons.ts';
import { count_of } from '../../ts-src/core/lists.ts';
import { range } from '../../ts-src/core/math.ts';
import { Bindings } from '../../ts-src/core/saves/bindings.ts';
import { GameRecord } from '../../ts-src/core/saves/game_record.ts';
import { Progress } from '../../ts-src/core/saves/progress.ts';
import { Settings } from '../../ts-src/core/saves/settings.ts';
import * as BrawlScoring from '../../ts-src/modes/beatem_up/content/scoring.ts';

test('a setting stays in its range, and only a real change raises the revision', () => {
  const settings = new Settings();
  settings.change('game_speed', 500);
  expect(settings.revision).toBe(0);
  settings.change('game_speed', 0);
  expect([settings.value('game_speed'), settings.revision]).toEqual([50, 1]);
});

test('whatever is rebound, no key does two things and every action keeps one', () => {
  const presses = fc.array(fc.tuple(fc.nat(17), fc.integer({ min: 65, max: 80 })), { maxLength: 60 });
  const property = fc.property(presses, (rebinds) => {
    const keys = new Bindings(false);
    keys.codes = Buttons.NAMES.flatMap((_name, index) => [65 + index, -1]);
    for (const [slot, code] of rebinds) if (keys.bind(slot, code)) expect(keys.codes[slot]).toBe(code);
    const bound = Buttons.NAMES.map((action) => keys.codes_of(action));
    expect(bound.every((codes) => codes.length > 0)).toBe(true);
    expect(new Set(bound.flat()).size).toBe(bound.flat().length);
  });
  fc.assert(property, { seed: 5 });
});

test('scores and ranks only rise, each at its own difficulty, and an unlock counts at all of them', () => {
  const progress = new Progress();
  const [brawl, heroes] = ['code_city_brawl', 'heroes_vs_villains'].map((id) => load_routes().named(id));
  expect(progress.unlocked_stages(brawl)).toEqual([1]);
  const record = progress.open_record(brawl.id, 'easy');
  for (const rank of ['B', 'S', 'A']) record.clear_stage('1', rank);
  for (const score of [900, 400]) record.note_score(score);
  expect([record.ranks, record.best_score, progress.record_of(brawl.id, 'hard').best_score]).toEqual([['S'], 900, 0]);
  expect([progress.unlocked_stages(brawl), progress.unlocked_stages(heroes)]).toEqual([[1, 2], [1]]);
  progress.open_record(heroes.id, 'easy').clear_stage('3', 'D');
  expect([progress.unlocked_stages(heroes), progress.next_stage(heroes)]).toEqual([[1, 3], 1]);
});

test("the manifest names the campaign's districts, and every rank of the brawler can be saved", () => {
  const { districts } = load_campaign('code_city_brawl');
  expect(load_routes().named('code_city_brawl')?.stages).toEqual(districts.map(({ title }) => title));
  expect(GameRecord.RANKS).toEqual(['', ...BrawlScoring.RANKS]);
});

test('hold to attack lets go of attack alone, for one tick in twelve', () => {
  const repeater = new AttackRepeater();
  const frames = range(24).map(() => repeater.repeat(Buttons.ATTACK | Buttons.LEFT));
  expect(range(24).filter((tick) => frames[tick] === Buttons.LEFT)).toEqual([11, 23]);
  expect(count_of(frames, Buttons.ATTACK | Buttons.LEFT)).toBe(22);
});
