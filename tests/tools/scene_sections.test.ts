import { expect, test } from 'vitest';
import { parse_sections } from '../../tools/scenes/sections.ts';

const value_of = (spelling: string) => parse_sections(`[node]\nx = ${spelling}\n`, 'a.tscn')[0].properties.x;

test.each([
  ['-2.5e+01', -25],
  ['#ff8800', { type: 'Color', args: ['#ff8800'] }],
  ['inf_neg', -Infinity],
  ['-inf', -Infinity],
  ['&"toad"', 'toad'],
  ['["🥕", ^"a/b", "c:\\\\", "d"]', ['🥕', 'a/b', 'c:\\', 'd']],
  ['[1, ; "one\n]', [1]],
  ['"a; \\"b\\"\\t\\u00e9\n[c]"', 'a; "b"\té\n[c]'],
  ['[1, [true, null],]', [1, [true, null]]],
  ['Array[ExtResource("1")]([])', { type: 'Array', args: [[]] }],
  ['Dictionary[String, int]({\n"a": 1\n})', { type: 'Dictionary', args: [{ type: 'Dictionary', args: ['a', 1] }] }],
  ['Object(InputEventKey,"keycode":65)', { type: 'Object', args: ['InputEventKey', 'keycode', 65] }],
])('%j is read', (spelling, value) => {
  expect(value_of(spelling)).toEqual(value);
});

test.each([
  ['True', 'line 2: True is not a value, in "x = True"'],
  ['0x10', 'line 2: 0x10 is not a value'],
  ['“Meadow”', 'line 2: bad syntax, in "x = “Meadow”"'],
  ['\u00A01', 'line 2: bad syntax, in "x = \\u00a01"'],
  ['1 # slower', 'line 2: bad syntax, in "x = 1 # slower"'],
  ['1\n<<<<<<< HEAD', 'line 3: bad syntax, in "<<<<<<< HEAD"'],
  ['Vector2(1 2)', 'line 2: bad syntax, in "x = Vector2(1 2)"'],
  ['Vector2(1,', 'line 2: bad syntax, in "x = Vector2(1,"'],
  ['[1, 2', 'line 2: "]" is missing, in "x = [1, 2"'],
  ['['.repeat(101), 'line 2: bad syntax, in "x = [[['],
  ['['.repeat(101) + ']'.repeat(101), 'line 2: a value nested more than 100 deep'],
])('%j is refused with its file and line', (spelling, cause) => {
  expect(() => value_of(spelling)).toThrow(`a.tscn: ${cause}`);
});

test('a property may have a quoted name, or any letters in its name', () => {
  const [{ properties }] = parse_sections('[node]\n"a b" = 1\n0:0/next-é.x = 2\n', 'a.tscn');
  expect(properties).toEqual({ 'a b': 1, '0:0/next-é.x': 2 });
});

test('a value of a million letters is read whole', () => {
  const tiles = 'AAAB'.repeat(250_000);
  expect(value_of(`PackedByteArray("${tiles}")`)).toEqual({ type: 'PackedByteArray', args: [tiles] });
});
