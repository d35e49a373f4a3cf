import fc from 'fast-check';
import { expect, test } from 'vitest';
import { to_json_value } from '../../tools/json/json_file.ts';
import { range } from '../../ts-src/core/math.ts';
import { Progress } from '../../ts-src/core/saves/progress.ts';
import { ProgressReader } from '../../ts-src/core/saves/progress_reader.ts';
import { ProgressWriter } from '../../ts-src/core/saves/progress_writer.ts';
import { RunKind } from '../../ts-src/core/saves/run_kind.ts';

function load(text) {
  const reader = new ProgressReader();
  expect(reader.read(to_json_value(JSON.parse(text)))).toBe(true);
  return reader.progress;
}

function earn(progress, { players, amount, rank }) {
  const record = progress.open_record('game', 'easy', 'campaign', Object.assign(new RunKind(), { players }));
  record.note_score(amount);
  record.clear_stage(String(amount % 3), rank);
  record.figures.add('coins', amount);
  record.figures.keep_highest('metres', amount);
  record.figures.keep_lowest('ticks', amount);
}

const by_players = (text) => JSON.parse(text).records.toSorted((first, second) => first.players - second.players);

test('three copies that earn and store in any order, with some writes failing, end as one copy would', () => {
  const run = fc.record({
    copy: fc.nat(2),
    players: fc.constantFrom(1, 2),
    amount: fc.integer({ min: 1, max: 50 }),
    rank: fc.constantFrom('', 'C', 'S'),
    write: fc.constantFrom('works', 'fails', 'waits'),
  });
  const property = fc.property(fc.array(run, { maxLength: 25 }), (runs) => {
    const [alone, ...copies] = range(4).map(() => new Progress());
    let disk = ProgressWriter.progress_text(alone);
    const store = (progress, works) => {
      progress.merge(load(disk));
      if (!works) return;
      disk = ProgressWriter.progress_text(progress);
      progress.mark_stored();
    };
    for (const { copy, write, ...earned } of runs) {
      for (const progress of [alone, copies[copy]]) earn(progress, earned);
      if (write !== 'waits') store(copies[copy], write === 'works');
    }
    for (const progress of copies) store(progress, true);
    expect(by_players(disk)).toEqual(by_players(ProgressWriter.progress_text(alone)));
  });
  fc.assert(property, { seed: 13 });
});
