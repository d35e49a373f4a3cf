import { expect, test } from 'vitest';
import { to_json_value } from '../../tools/json/json_file.ts';
import { Figures } from '../../ts-src/core/saves/figures.ts';
import { Progress } from '../../ts-src/core/saves/progress.ts';
import { ProgressReader } from '../../ts-src/core/saves/progress_reader.ts';
import { ProgressWriter } from '../../ts-src/core/saves/progress_writer.ts';

const parse_json = (text: string) => to_json_value(JSON.parse(text));

function saved_with_coins(): string {
  const progress = new Progress();
  progress.open_record('runner', 'normal').figures.add('coins', 40);
  return ProgressWriter.progress_text(progress);
}

test('a best only improves, and a tie is no new best', () => {
  const figures = new Figures();
  expect([300, 300, 200, 301].map((metres) => figures.keep_highest('far', metres))).toEqual([true, false, false, true]);
  expect([90, 90, 95, 89].map((ticks) => figures.keep_lowest('time', ticks))).toEqual([true, false, false, true]);
  expect([figures.amount('far'), figures.amount('time'), figures.amount('other')]).toEqual([301, 89, 0]);
});

test('figures survive a save', () => {
  const reader = new ProgressReader();
  expect(reader.read(parse_json(saved_with_coins()))).toBe(true);
  expect(reader.progress.record_of('runner', 'normal').figures.amount('coins')).toBe(40);
});

test('a figure of any name survives a save, whatever its letter case', () => {
  const progress = new Progress();
  const names = ['Best Time', 'a "b" \\ c', '森', '__proto__', 'constructor'];
  for (const [index, name] of names.entries()) progress.open_record('game', 'easy').figures.add(name, index + 1);
  const reader = new ProgressReader();
  reader.read(parse_json(ProgressWriter.progress_text(progress)));
  expect(names.map((name) => reader.progress.record_of('game', 'easy').figures.amount(name))).toEqual([1, 2, 3, 4, 5]);
});

test.each(['[]', '{"coins": -1}', '{"coins": 1.5}'])('figures of %s are refused by name', (text) => {
  const reader = new ProgressReader();
  reader.read(parse_json(saved_with_coins().replace('{"coins": 40}', text)));
  expect(reader.problem).toBe('records[0].figures: must hold named whole numbers');
});
