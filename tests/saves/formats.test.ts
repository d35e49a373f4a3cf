import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { read_json_file, to_json_value } from '../../tools/json/json_file.ts';
import { start_run } from '../../tools/modes.ts';
import { load_routes } from '../../tools/routes.ts';
import { range } from '../../ts-src/core/math.ts';
import { ReplayWriter } from '../../ts-src/core/replay/replay_writer.ts';
import { ProgressReader } from '../../ts-src/core/saves/progress_reader.ts';
import { ProgressWriter } from '../../ts-src/core/saves/progress_writer.ts';
import { SaveWriter } from '../../ts-src/core/saves/save_writer.ts';
import { SavedReplayReader } from '../../ts-src/core/saves/saved_replay_reader.ts';
import { SettingsReader } from '../../ts-src/core/saves/settings_reader.ts';

const BRAWL = load_routes().named('code_city_brawl');
const REPLAY = 'replays/code_city_brawl-last.json';
const KINDS = {
  'settings.json': { make: () => new SettingsReader(), write: (reader) => SaveWriter.settings_text(reader.settings) },
  'progress.json': {
    make: () => new ProgressReader(),
    write: (reader) => ProgressWriter.progress_text(reader.progress),
  },
  [REPLAY]: {
    make: () => new SavedReplayReader(load_routes()),
    write: (reader) => ReplayWriter.to_text(reader.replay),
  },
};

const fixture = (name, format = 1) => path.join(import.meta.dirname, 'fixtures', `format_${format}`, name);
const data_of = (name) => JSON.parse(fs.readFileSync(fixture(name), 'utf8'));

function read(name, data = data_of(name)) {
  const reader = KINDS[name].make();
  reader.read(to_json_value(data));
  return reader;
}

describe.each(Object.keys(KINDS))('%s', (name) => {
  test('has a fixture of every format, and the newest is written back as it was read', () => {
    const reader = KINDS[name].make();
    for (const format of range(1, reader.newest_format() + 1)) {
      expect(reader.read(read_json_file(fixture(name, format)))).toBe(true);
    }
    const stored = JSON.parse(fs.readFileSync(fixture(name, reader.newest_format()), 'utf8'));
    // A setting that is newer than the file is written with its default.
    if (name === 'settings.json') stored.settings.quality = 1;
    expect(JSON.parse(KINDS[name].write(reader))).toEqual(stored);
  });

  test('tells a newer format from a damaged one', () => {
    const newest = KINDS[name].make().newest_format();
    const newer = [newest + 1, newest, 0, `${newest + 1}`, null].map((format) =>
      KINDS[name].make().is_newer(to_json_value({ format })),
    );
    expect(newer).toEqual([true, false, false, false, false]);
  });

  test('with any JSON in any field, is refused with a cause or is written back in a form that reads', () => {
    const field = fc.constantFrom(...Object.keys(data_of(name)));
    const property = fc.property(field, fc.jsonValue({ maxDepth: 3 }), (key, value) => {
      const reader = read(name, { ...data_of(name), [key]: value });
      const cause = reader.problem || reader.refusal;
      if (!cause) expect(read(name, JSON.parse(KINDS[name].write(reader))).problem).toBe('');
      else expect(cause).toMatch(/^\S+: \S/);
    });
    fc.assert(property, { seed: 5, numRuns: 150 });
  });
});

test('format 1 means what it meant', () => {
  const { settings } = read('settings.json');
  expect([settings.value('music_volume'), settings.is_on('vsync'), settings.is_on('left_handed')]).toEqual([
    45,
    false,
    true,
  ]);
  expect([settings.keyboard.codes_of('jump'), settings.pad.codes_of('dodge')]).toEqual([[80], [105]]);
  const { progress } = read('progress.json');
  const record = progress.record_of('code_city_brawl', 'normal');
  expect([record.best_score, record.rank_in('2'), progress.next_stage(BRAWL)]).toEqual([1500, 'A', 3]);
  const world = start_run(read(REPLAY).replay.setup).simulation;
  expect(world).toMatchObject({ players: [{ hp: 5 }], encounter: { district_index: 1 } });
  expect(world.take_events()).toContainEqual({ tick: 0, type: 'phase', name: 'entry' });
});

test('progress of format 1 is written back whole, as solo campaigns', () => {
  const written = JSON.parse(ProgressWriter.progress_text(read('progress.json').progress));
  const [solo] = JSON.parse(fs.readFileSync(fixture('progress.json', 3), 'utf8')).records;
  expect(written.records).toEqual([solo]);
});

test('each variant has its own record, and only the campaign unlocks districts', () => {
  const { progress } = read('progress.json', JSON.parse(fs.readFileSync(fixture('progress.json', 2), 'utf8')));
  const survival = progress.record_of('code_city_brawl', 'normal', 'survival');
  expect([survival.best_score, survival.figures.amount('wave')]).toEqual([9000, 12]);
  expect(progress.record_of('code_city_brawl', 'normal').best_score).toBe(1500);
  progress.open_record('heroes_vs_villains', 'normal', 'boss_rush').clear_stage('2', 'S');
  expect(progress.unlocked_stages(load_routes().named('heroes_vs_villains'))).toEqual([1]);
});

test('a setting that is left out keeps its usual value, and letter case does not matter', () => {
  const { settings } = read('settings.json', { Format: 1, ' Settings ': { SHAKE: 0 } });
  expect([settings.value('shake'), settings.value('flash'), settings.keyboard.codes]).toEqual([0, 100, []]);
});

const { keyboard } = data_of('settings.json');
test.each([
  [{ settings: { game_speed: 0 } }, 'settings.game_speed: must be a whole number from 50 to 100, but is 0'],
  [{ settings: { vsync: 'no' } }, 'settings.vsync: must be true or false, but is the text "no"'],
  [{ settings: [] }, 'settings: must be an object, but is a list of 0'],
  [{ keyboard: { ...keyboard, jump: [74, null] } }, 'keyboard.attack: 74 is bound twice'],
  [{ keyboard: { ...keyboard, jump: [null, null] } }, 'keyboard.jump: has nothing bound to it'],
  [{ keyboard: { ...keyboard, jump: [4194305, null] } }, 'keyboard.jump: 4194305 cannot be bound'],
  [{ controller: {} }, 'controller.left: must be a list of 1, but is missing'],
])('settings with %j are refused', (fields, problem) => {
  expect(read('settings.json', { ...data_of('settings.json'), ...fields }).problem).toBe(problem);
});

const [record] = data_of('progress.json').records;
test.each([
  [[{ ...record, best_score: 1.5 }], /^records\[0\].best_score: must be a whole number/],
  [[{ ...record, mode: ' ' }], /^records\[0\].mode: must be a name/],
  [[{ ...record, ranks: ['Z'] }], /^records\[0\].ranks: must be D, C, B, A, S/],
  [[{ ...record, variant: 3 }], /^records\[0\].variant: must be a name/],
  [[record, record], /^records\[1\]: is a second record/],
])('progress with %j is refused', (records, problem) => {
  expect(read('progress.json', { format: 1, records }).problem).toMatch(problem);
});
