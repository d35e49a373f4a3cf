import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { complete_for_headless, describe_end, read_trace_end, resolve_files } from '../../../tools/godot/play.ts';
import { scratch_folder, write_file } from '../../support/scratch.ts';

test.each([
  ['', '--mode=code_city_brawl --seed=1 --autoplay --quit-at-end --trace=scratch'],
  ['--seed=7 --autoplay=masher', '--mode=code_city_brawl --quit-at-end --trace=scratch --seed=7 --autoplay=masher'],
  ['--replay=bug.json --trace=mine', '--quit-at-end --replay=bug.json --trace=mine'],
])('with no display, "%s" becomes "%s"', (given, expected) => {
  expect(complete_for_headless(given.split(' ').filter(Boolean), 'scratch').join(' ')).toBe(expected);
});

test('file arguments start from where the command was typed', () => {
  const folder = scratch_folder();
  vi.stubEnv('INIT_CWD', folder);
  const resolved = resolve_files(['--replay=my run.json', '--record=user://kept.json', '--seed=1']);
  vi.unstubAllEnvs();
  expect(resolved).toEqual([`--replay=${path.join(folder, 'my run.json')}`, '--record=user://kept.json', '--seed=1']);
});

test("the result is the trace's last line, and a trace that was cut short has none", () => {
  const file = path.join(scratch_folder(), 'trace.jsonl');
  const hit = '{"tick":5,"type":"hit"}\r\n';
  write_file(file, `${hit}{"tick":3900,"type":"end","result":"victory","score":1500,"hash":42}\r\n`);
  expect(describe_end(read_trace_end(file)!)).toBe(
    'Result: victory after 1:05 of play (3900 ticks), score 1500, state hash 42',
  );
  for (const text of ['', hit, `${hit}{"tick":39`]) expect(read_trace_end(write_file(file, text))).toBeUndefined();
});
