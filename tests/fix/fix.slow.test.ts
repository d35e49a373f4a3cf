import { beforeAll, describe, expect, test } from 'vitest';
import { fix_texts } from '../../tools/fix/fix_texts.ts';
import { count_of, erase } from '../../ts-src/core/lists.ts';
import * as math from '../../ts-src/core/math.ts';
import * as texts from '../../ts-src/core/texts.ts';
import { HELPER_SOURCES } from '../transpile/sandbox.ts';

const VALUES =
  'declare const list: int[], names: string[], text: string, word: string, n: int, x: float, flag: boolean;\n';

/** Each row is a line before and after. With no second entry, the line stays. */
const PURE = [
  ['list.size() - 1;', 'list.length - 1;'],
  ['list.append(list.size());', 'list.push(list.length);'],
  ['list.append_array(list); list.append_array([1, n]);', 'list.push(...list); list.push(1, n);'],
  ['[list.is_empty(), !list.is_empty()];', '[list.length === 0, list.length > 0];'],
  ['flag === list.is_empty();', 'flag === (list.length === 0);'],
  ['[text.is_empty(), !(text + word).is_empty()];', "[text === '', text + word !== ''];"],
  [
    '[list.has(n), list.front(), list.back(), list.duplicate()];',
    '[list.includes(n), list[0], list.at(-1)!, list.slice()];',
  ],
  ['list.insert(n, 2); list.remove_at(n);', 'list.splice(n, 0, 2); list.splice(n, 1);'],
  ['list.remove_at(0); list.push_front(1); list.clear();', 'list.shift(); list.unshift(1); list.length = 0;'],
  ['const add = (): void => list.append(1);', 'const add = (): void => { list.push(1); };'],
  ['const last: int = list.pop_back(); list.pop_front();', 'const last: int = list.pop()!; list.shift();'],
  ['list.pop_back() === null;', '(list.pop() ?? null) === null;'],
  ['const last = list.pop_back(); last !== null;', 'const last = list.pop() ?? null; last !== null;'],
  ['const last: int | null = list.pop_back();', 'const last: int | null = list.pop() ?? null;'],
  ['list.erase(list.count(n));', 'erase(list, count_of(list, n));'],
  ['mini(floori(x), absi(n)) * PI - INF;', 'Math.min(Math.floor(x), Math.abs(n)) * Math.PI - Infinity;'],
  ['[fmod(x + 1, 2), 2 * fmod(x, n * 2)];', '[(x + 1) % 2, 2 * (x % (n * 2))];'],
  ['[int(x), int(flag), float(flag)];', '[Math.trunc(x), Number(flag), Number(flag)];'],
  ['[float(n + 1) / 2, -float(-n), float(n) * n];', '[(n + 1) / 2, -(-n), Number(n) * n];'],
  ['let total = float(n);', 'let total: float = n;'],
  ["[str(n), str('row ', n), `${str(n)}`];", '[String(n), `row ${n}`, `${n}`];'],
  ['[len(list), len(text), len(text) > 0];', '[list.length, [...text].length, text.length > 0];'],
  ['list.reduce(maxi);', 'list.reduce((first, second) => Math.max(first, second));'],
  ['const all = { PI, range };', 'const all = { PI: Math.PI, range };'],
  ["(word + ' ').join(PackedStringArray(names));", "names.join(word + ' ');"],
  ["[text.contains('='), text.contains(word)];", "[text.includes('='), contains(text, word)];"],
  [
    "[text.get_slice('-', 0), text.get_slice('-', 1).to_int()];",
    "[text.split('-')[0], to_int(get_slice(text, '-', 1))];",
  ],
  ['text.left(n).begins_with(word);', 'left(text, n).startsWith(word);'],
  ['list.append(\n  n, // the newest\n);', 'list.push(\n  n, // the newest\n);'],
  ['list.insert(0, // the front\n  n);', 'list.splice(0, 0, n) /* the front */;'],
  [
    'class A extends RefCounted {\n  constructor() {\n    super();\n    list.clear();\n  }\n}',
    'class A {\n  constructor() {\n    list.length = 0;\n  }\n}',
  ],
  ['class A {} class B extends A { constructor() { super(); } }'],
  ['class Bag { size() { return 0; } append(item: int) {} } new Bag().append(new Bag().size());'],
  ['const seen = new Set<int>(); seen.has(n); new Map().clear();'],
  ['function mini(PI: int) { return PI; } mini(1);'],
  ["text.replace('a', 'b'); list.find((item) => item > n); names.join(text);"],
];

const ENGINE = [
  ['if (!list.is_empty()) list.append(len(list));', 'if (list.length > 0) list.push(list.length);'],
  [
    '[list.find(n), list.has(n), list.any((item) => item > 0)];',
    '[list.indexOf(n), list.includes(n), list.some((item) => item > 0)];',
  ],
  ['list.sort(); names.sort();', 'list.sort((first, second) => first - second); names.sort();'],
  ['[text.length(), text.length() > 0];', '[len(text), text.length > 0];'],
  ["text.replace('{}', str(n));", "text.replaceAll('{}', str(n));"],
  ["text.replace('{}', word);", "text.split('{}').join(word);"],
  ["word.join(text.split(','));", "word.join(PackedStringArray(text.split(',')));"],
  [
    "const parts = text.split(','); parts.size(); word.join(parts);",
    "const parts = text.split(','); parts.length; word.join(PackedStringArray(parts));",
  ],
  ['[sin(x * PI), maxf(0, x * 2), maxf(0, n)];', '[Math.sin(x * Math.PI), Math.max(0, x * 2), maxf(0, n)];'],
  ['class A extends RefCounted {}', 'class A {}'],
  ['class A extends RefCounted {} class B extends A {} new B().get_instance_id();'],
  ['class A extends RefCounted {} weakref(new A());'],
  ['PackedStringArray(names).size(); Vector2(x, x).length(); const table = { a: 1 }; table.has(text);'],
  ["range(n); clampf(x, 0, TAU); int(x); len(text); list.erase(n); text.split(',', false).size();"],
  ['list.find((item) => item > n);'],
];

/** Each row is a path, and the whole file before and after. */
const FILES = [
  [
    'ts-src/modes/golf/rules/sorted.ts',
    "import { A } from '../../../core/dice';\nimport { B } from './ball';\n\nroundi(range(2).size());\n",
    "import { A } from '../../../core/dice';\nimport { range, roundi } from '../../../core/math';\n" +
      "import { B } from './ball';\n\nroundi(range(2).length);\n",
  ],
  [
    'ts-src/core/merged.ts',
    "import { range } from './math';\n\nroundi(range(2)[0]);\n",
    "import { range, roundi } from './math';\n\nroundi(range(2)[0]);\n",
  ],
  [
    'ts-src/core/clash.ts',
    '/** Doc. */\nfunction erase(all: int[]) { all.erase(1); }\n',
    "import { erase as erase_2 } from './lists';\n\n/** Doc. */\nfunction erase(all: int[]) { erase_2(all, 1); }\n",
  ],
  [
    'ts-src/core/windows.ts',
    '\uFEFF// Header.\r\n\r\nrange(2);\r\n',
    "\uFEFF// Header.\r\n\r\nimport { range } from './math';\r\n\r\nrange(2);\r\n",
  ],
  [
    'templates/mode/ts-src/modes/starter/rules/world.ts',
    "import { range } from '../../../core/math';\n\nrange(2).size();\n",
    "import { range } from '../../../core/math';\n\nrange(2).length;\n",
  ],
  [
    'tests/golf/rules.test.ts',
    "import { test } from 'vitest';\nimport '../../tools/runtime/godot_globals.ts';\n\nrange(2).size();\n",
    "import { test } from 'vitest';\nimport { range } from '../../ts-src/core/math.ts';\n\nrange(2).length;\n",
  ],
  ['ts-src/core/feel.ts', 'export const SPEED = 2;\nexport type Pace = 1;\nexport class Foe { private hp = 1; }\n'],
  [
    'ts-src/core/bag.ts',
    "import { Feel, type Pace } from './feel';\n\nFeel.SPEED;\n",
    "import * as Feel from './feel';\nimport { type Pace } from './feel';\n\nFeel.SPEED;\n",
  ],
  [
    'ts-src/tests/poke.ts',
    "import { Foe } from '../core/feel';\n\nnew Foe().set('hp', 2);\nnew Foe().get('other');\n",
    "import { Foe } from '../core/feel';\n\nnew Foe()['hp'] = 2;\n(new Foe() as unknown as RefCounted).get('other');\n",
  ],
  ['tests/golf/untyped.ts', 'export const count = (all) => all.size();\n'],
  ['ts-src/core/broken.ts', 'absf(1;\n'],
  ['tools/runtime/godot/js.ts', '[1].size();\n'],
];

describe('the fixer', () => {
  const rows_in = (folder, rows) =>
    rows.map(([before, after = before], index) => [before, after, `ts-src/${folder}/row_${index}.ts`]);
  const [pure, engine] = [rows_in('core', PURE), rows_in('shell', ENGINE)];
  const old = new Map([
    ...[...pure, ...engine].map(([before, , file]) => [file, VALUES + before]),
    ...FILES.map(([file, before]) => [file, before]),
  ]);
  const context = new Map(Object.entries(HELPER_SOURCES).map(([name, text]) => [`ts-src/${name}`, text]));
  const warnings = [];
  let changed;
  let fixed;

  beforeAll(() => {
    changed = fix_texts(old, { context, warn: (message) => warnings.push(message) });
    fixed = new Map([...old, ...changed]);
  });

  test.each(pure)('in pure code, %j becomes %j', (_before, after, file) => {
    expect(fixed.get(file).split(VALUES)[1]).toBe(after);
  });

  test.each(engine)('in engine code, %j becomes %j', (_before, after, file) => {
    expect(fixed.get(file)).toBe(VALUES + after);
  });

  test.each(FILES.map(([file, , after]) => [file, after]))('%s keeps its style', (file, after) => {
    expect(changed.get(file)).toBe(after);
  });

  test('what it cannot judge is named', () => {
    expect(warnings).toEqual([
      expect.stringContaining('tests/golf/untyped.ts: all.size() was left as it is.'),
      'ts-src/core/broken.ts has a syntax error, so it was not fixed.',
    ]);
  });

  test('a second run changes nothing', () => {
    expect(fix_texts(fixed, { context })).toEqual(new Map());
  });
});

test.each([
  ['range', [3], [0, 1, 2]],
  ['range', [5, 1, -2], [5, 3]],
  ['roundf', [-2.5], -3],
  ['roundi', [-0.2], 0],
  ['clampf', [1.5, 0, 1], 1],
  ['clampi', [-4, 0, 9], 0],
  ['lerpf', [2, 4, 0.25], 2.5],
  ['posmod', [-1, 3], 2],
  ['posmod', [-3, 3], 0],
  ['move_toward', [5, 0, 2], 3],
  ['move_toward', [1, 0, 2], 0],
  ['contains', ['abc', ''], false],
  ['left', ['\u{1f600}ab', 2], '\u{1f600}a'],
  ['strip_edges', ['\u0001 a b\u00a0\n'], 'a b\u00a0'],
  ['to_lower', ['İ ΟΣ'], 'i οσ'],
  ['to_upper', ['straße'], 'STRAßE'],
  ['trim_prefix', ['aab', 'a'], 'ab'],
  ['trim_suffix', ['ab', ''], 'ab'],
  ['get_slice', ['a-b', '-', 1], 'b'],
  ['get_slice', ['a-b', '-', 2], ''],
  ['get_slice', ['a', '-', 2], 'a'],
  ['get_slice_count', ['', '-'], 0],
  ['get_slice_count', ['a-', '-'], 2],
  ['is_valid_int', ['+12'], true],
  ['is_valid_int', ['-'], false],
  ['is_valid_int', ['1 '], false],
  ['to_int', ['-1a2-3.9'], -123],
  ['to_int', ['-0'], 0],
  ['to_int', ['9'.repeat(20)], Number.MAX_SAFE_INTEGER],
])('%s of %j is %j', (name, values, result) => {
  expect({ ...math, ...texts }[name](...values)).toEqual(result);
});

test('a step or modulus of 0, and rounding NaN to an int, are errors', () => {
  expect(() => math.range(0, 1, 0)).toThrow('step of 0');
  expect(() => math.posmod(1, 0)).toThrow('modulus of 0');
  expect(() => math.roundi(NaN)).toThrow('does not fit in an int');
});

test('erase removes only the first match, and nothing if there is none', () => {
  const list = [1, 2, 1, 1];
  erase(list, 1);
  erase(list, 9);
  expect([list, count_of(list, 1)]).toEqual([[2, 1, 1], 2]);
});
