import { expect, test } from 'vitest';
import { parse_sections } from '../../tools/scenes/sections.ts';

const value_of = (spelling: string) => parse_sections(`[node]\nx = ${spelling}\n`, 'a.tscn')[0].properties.x;

test.each([
  ['-2.5e+01', -25],
  ['#ff8800', { type: 'Color', args: ['#ff8800'] }],
  ['inf_neg', -Infinity],
  ['&"toad"', 'toad'],
  ['"a; \\"b\\"\\t\\u00e9\n[c]"', 'a; "b"\té\n[c]'],
  ['[1, [true, null],]', [1, [true, null]]],
  ['Array[ExtResource("1")]([])', { type: 'Array', args: [[]] }],
  ['Dictionary[String, int]({\n"a": 1\n})', { type: 'Dictionary', args: [{ type: 'Dictionary', args: ['a', 1] }] }],
  ['Object(InputEventKey,"keycode":65)', { type: 'Object', args: ['InputEventKey', 'keycode', 65] }],
])('%j is read', (spelling, value) => {
  expect(value_of(spelling)).toEqual(value);
});

test.each([
  ['True', 'line 2: expected a value, but found "True"'],
  ['“Meadow”', 'line 2: expected a value, but found "“Meadow”"'],
  ['\u00A01', 'line 2: expected a value, but found "\\u00a01"'],
  ['1 # slower', 'line 2: expected a property, but found "# slower"'],
  ['1\n<<<<<<< HEAD', 'line 3: expected "=", but found "HEAD"'],
  ['Vector2(1 2)', 'line 2: expected "," or ")", but found "2)"'],
  ['Vector2(1,', 'line 3: expected a value, but found the end of the file'],
  ['['.repeat(101), 'line 2: expected a value nested at most 100 deep'],
])('%j is refused with its file and line', (spelling, cause) => {
  expect(() => value_of(spelling)).toThrow(`a.tscn: ${cause}`);
});
