const POSITIONS = 'const positions: number[] = [-Infinity, -9, -2, -1, -0.5, NaN, 0, 1, 1.9, 3, 4, 9, Infinity];';
const MIXED = `const mixed: unknown[] = [undefined, null, false, true, 0, 1, 0.5 + 0.5, 1.5, NaN, '', '1', 'undefined',
  [], [1], { a: 1 }];`;
const EDGES = `const edges: number[] = [NaN, Infinity, -Infinity, 0, -0, 0.5, -0.5, 0.49999999999999994, -0.2, 1.5, -1.5,
  2.5, -7, 4503599627370495.5, 1e300];`;
const WIDE = `const wide: number[] = [0, 1, -1, 31, 32, 33, 2147483647, 2147483648, -2147483649, 4294967295, 4294967296,
  9007199254740991, 2.9, -2.9, 1e21, NaN, Infinity];`;
const RANDOM = `let state = 7;
  const draw = (count: number): number => { state = (state * 48271) % 2147483647; return state % count; };`;
/** Tells -0 from 0. */
const SHOW = "const show = (x: number): string => (x === 0 && 1 / x < 0 ? '-0' : String(x));";
/** The halves of the emoji are at 1 and 2. */
const EMOJI = "'a\\u{1f600}ba'";

/** By kind: programs that call each method of the run-time library, and must give Node's result. See `case_source`. */
export const LIBRARY: Record<string, string[]> = {
  'operators on any value': [
    `${MIXED} return mixed.map((value) => [typeof value, !value, String(value), String(value ?? 'none')]);`,
    `${MIXED} return mixed.map((first) => mixed.map((second) => (first === second ? 1 : 0)).join(''));`,
    `const values: (number | null | undefined)[] = [1, null, undefined];
     const narrow = (value: number | undefined): unknown => value;
     return values.map((value) => [value === null, value === undefined, typeof narrow(value ?? undefined)]);`,
    `${WIDE} return wide.map((a) => [a | 0, ~a, wide.map((b) => [a << b, a >> b, a >>> b, a ^ b].join())]);`,
    `const values: float[] = [0.5, -0.5, 1.5, -1.5, -2.5, 0.49999999999999994, 7, 4503599627370495.5];
     return values.map((x) => [Math.floor(x), Math.ceil(x), Math.round(x), Math.trunc(x)].join());`,
    `const limits: number[] = [NaN, -Infinity, -1, 0, 0.5, 2, 2.5, Infinity];
     return limits.map((limit) => { let count = 0; for (let i = 0; i < limit; i++) if (++count > 4) break; return count; });`,
    `${POSITIONS} const list = [5, 6, 7, 8]; const read = positions.map((at) => String(list[at]));
     const slots: number[] = [0, 4, 5, 2]; for (const at of slots) list[at] = at; return [read, list];`,
    `interface Shape { sides: number; match?: string; area(): number }
     class Square implements Shape { sides = 4; match = 'yes'; area(): number { return 9; } }
     const shapes: Shape[] = [new Square(), { sides: 3, area: () => 2 }];
     return shapes.map((shape) => [shape.sides, shape.area(), String(shape.match), 'match' in shape, 'get' in shape]);`,
  ],
  'array searches': [
    `${POSITIONS} const list = [1, 2, 1, 2];
     return positions.map((at) => [String(list.at(at)), list.indexOf(2, at), list.lastIndexOf(1, at), list.includes(1, at)]);`,
    `${MIXED} return [...mixed, [1], 2].map((item) => [mixed.indexOf(item), mixed.lastIndexOf(item), mixed.includes(item)]);`,
    `const list: number[] = [0, NaN, 2]; const words = ['a', 'b', 'a']; const none: string[] = [];
     return [list.includes(NaN, 2), list.indexOf(-0), words.indexOf('a', 1), words.lastIndexOf('c'), none.lastIndexOf('')];`,
    `const lists: number[][] = [[], [1], [2], [1, 2, 3, 4, 5]]; const is_even = (x: number): boolean => x % 2 === 0;
     return lists.map((list) => [String(list.find(is_even)), list.findIndex(is_even), String(list.findLast(is_even)),
       list.findLastIndex(is_even), list.some(is_even), list.every(is_even)]);`,
    `${MIXED} return [mixed.filter((item) => item).map(String), mixed.findIndex((item) => item), mixed.every((item) => item)];`,
  ],
  'array callbacks': [
    `const list = [5, 6, 7]; const seen: string[] = []; list.forEach((x, at, all) => { seen.push([x, at, all.length].join()); });
     return [seen, list.map(() => 1), list.map((x, at) => x * at), list.filter((_x, at, all) => at < all.length - 1)];`,
    `const join = (text: string, item: string, at: number): string => text + item + at;
     return [['a'], ['a', 'b', 'c']].map((list) =>
       [list.reduce(join), list.reduce(join, '>'), list.reduceRight(join), list.reduceRight(join, '<')]);`,
    `const none: number[] = []; const last = (_total: number | null, x: number): number | null => x;
     return [none.reduce(last, null), none.reduceRight(last, 4), [1, 2].reduce<number | null>((total) => total, null)];`,
    `const changes: ((list: number[]) => void)[] = [(list) => { list.pop(); }, (list) => { list.push(9); },
       (list) => { list.shift(); }, (list) => { list.fill(0); }];
     return changes.map((change) => { const seen: number[] = []; const make = (): number[] => [1, 2, 3, 4];
       const visit = (x: number, _at: number, all: number[]): boolean => { seen.push(x); change(all); return true; };
       make().forEach(visit);
       return [make().filter(visit), make().every(visit), make().find(visit), make().flatMap(visit),
         make().reduceRight((sum, x, at, all) => (visit(x, at, all) ? sum + x : 0), 0), seen]; });`,
    `const nested: unknown[] = [1, [2, [3, [4]]], [], 'ab']; const depths: number[] = [-1, 0, NaN, 1.5, 2, Infinity];
     return [nested.flat(), depths.map((depth) => nested.flat(depth)), [0, 1, 2].flatMap((x, at) => (x > 0 ? [x, at] : []))];`,
    `return [Array.from('a\\u{1f600}', (letter, at) => letter + at), Array.from(new Set([3, 4]), (x) => x / 2),
       [-1, NaN, 0, 2.9].map((length) => Array.from({ length }, (_none, at) => at * at)),
       [0, 3].map((count) => new Array<string>(count).fill('x'))];`,
  ],
  'array changes': [
    `${POSITIONS} const list = [1, 2, 3, 4];
     return positions.map((start) => [list.slice(start), [...list].fill(0, start),
       positions.map((end) => list.slice(start, end).join('') + '/' + [...list].fill(0, start, end).join(''))]);`,
    `${POSITIONS} return positions.map((start) => [[1, 2, 3, 4].splice(start), [1, 2, 3, 4].toSpliced(start),
       positions.map((count) => { const list = [1, 2, 3, 4]; const copy = list.toSpliced(start, count, 7);
         return [list.splice(start, count, 8, 9).join(''), list.join(''), copy.join('')].join(); })]);`,
    `const list = [1]; const counts = [list.push(2, 3), list.push(...list), list.unshift(8, 9), list.unshift(...list)];
     list.splice(1, 12, ...list); const full = [...list]; list.length = 2;
     return [counts, full, [list.pop(), list.shift(), list.pop(), list.shift()].map(String)];`,
    `const list = [1, 2, 3]; const slots: number[] = [-3, -1, 0, 1.5, NaN];
     return [slots.map((at) => list.with(at, 9)), list.toReversed(), [...list], list.reverse() === list, list];`,
    `const list: unknown[] = [1.5, null, undefined, 'a', true, [2, [null, 3]], {}, -0];
     return [list.join(), list.join(''), list.join(' - '), [].join(), String([[]])];`,
    `const grid: number[][] = [1, 2].map((row) => [0.5, 1].map((column) => row * column)); grid[0].push(0.25);
     const names: string[][] = Array.from({ length: 2 }, () => []); names[1].push('a'); return [grid, names];`,
    `const list = ['a', 'b']; const seen: string[] = [];
     for (const [at, item] of list.entries()) { seen.push(item + at); if (at < 2) list.push('z'); }
     const rest = list.values(); const first = rest.next().value; const others = [...rest]; list.push('late');
     return [seen, [...list.keys()], first, others, rest.next().done];`,
  ],
  sorting: [
    `const list: unknown[] = [10, 9, undefined, 1.5, null, 'b', -1, '\\uff5e', '\\u{1f600}', 'B', true, [2]];
     return [list.toSorted().map(String), list.sort() === list, [10, 9, 1].sort(), [].sort()];`,
    `const list: (number | undefined)[] = [3, undefined, 1, 2]; return list.sort((a, b) => a! - b!).map(String);`,
    `${RANDOM} return [0, 1, 2, 20, 63, 64, 300].map((length) => Array.from({ length }, (_none, id) => ({ id, rank: draw(5) }))
       .sort((a, b) => (a.rank - b.rank) / 8).map((row) => row.id).join());`,
    `${RANDOM} const orders: ((a: number, b: number) => number)[] = [() => -1, () => NaN, () => draw(3) - 1,
       (a, b) => (a % 7 > b % 7 ? 1 : -1), (a, b) => (a % 90) - (b % 90), (a, b) => ((a * 37) % 101) - ((b * 37) % 101)];
     return orders.map((order) => [9, 260].map((length) => { let calls = 0;
       const sorted = Array.from({ length }, (_none, at) => at).sort((a, b) => { calls++; return order(a, b); });
       return [sorted.join(), calls]; }));`,
    `const list = [3, 1, 2]; list.sort((a, b) => { list.pop(); return a - b; });
     const other = [3, 1, 2]; other.sort((a, b) => { other.push(0); return a - b; }); return [list, other];`,
  ],
  'text positions': [
    `${POSITIONS} return ['', 'abcd'].map((text) => positions.map((at) => [String(text[at]), String(text.at(at)),
       text.charAt(at), String(text.charCodeAt(at)), String(text.codePointAt(at))]));`,
    `const text: string = ${EMOJI};
     return [text.length, [...text], text[3], text.at(-2), text.slice(1, 3), text.slice(2, 2), text.substring(5, 3),
       [0, 1, 2, 3, 5].map((at) => [text.charCodeAt(at), text.codePointAt(at)].map(String))];`,
    `${POSITIONS} const text: string = 'ab\\u00e9d'; return positions.map((start) => [text.slice(start), text.substring(start),
       text.substr(start), positions.map((end) => [text.slice(start, end), text.substring(start, end), text.substr(start, end)].join())]);`,
    `${POSITIONS} return ['', 'abab', ${EMOJI}].map((text) => ['', 'a', 'ba', '\\u{1f600}', 'ababa'].map((part) => [
       text.indexOf(part), text.lastIndexOf(part), text.includes(part), text.startsWith(part), text.endsWith(part),
       [...positions, 2].map((at) => [text.indexOf(part, at), text.lastIndexOf(part, at), text.includes(part, at),
         text.startsWith(part, at), text.endsWith(part, at)].join())]));`,
    `const texts = ['', 'a', 'ab', 'B', '\\u00e9', '\\uff5e', '\\u{1f600}', '\\u{1f601}'];
     return texts.map((a) => texts.map((b) => (a < b ? '<' : a > b ? '>' : '=')).join(''));`,
  ],
  'text changes': [
    `const limits: number[] = [-1, 0, 2, 2.9, NaN, 4294967297];
     return [['', ',', 'a,b,,c,', 'aaa'].map((text) => ['', ',', 'aa', 'x'].map((mark) =>
       [text.split(mark), limits.map((limit) => text.split(mark, limit))])), ${EMOJI}.split('b'), ${EMOJI}.split('', 1)];`,
    `const widths: number[] = [-1, NaN, 2, 4, 6.5];
     return [widths.map((width) => ['ab'.padStart(width), 'ab'.padEnd(width), ['', '0', 'xyz', '\\u{1f600}'].map((filler) =>
       'ab'.padStart(width, filler) + '\\u{1f600}'.padEnd(width, filler))]), [0, -0.5, NaN, 1, 2.9].map((count) => 'ab'.repeat(count))];`,
    `const codes = [1, 9, 11, 13, 31, 32, 0x85, 0xa0, 0x1680, 0x180e, 0x2000, 0x200a, 0x200b, 0x2028, 0x202f, 0x3000, 0xfeff];
     return codes.map((code) => { const edge = String.fromCharCode(code); const text = edge + 'a b' + edge + edge;
       return [text.trim().length, text.trimStart().length, text.trimEnd().length, edge.trim().length]; });`,
    `const texts = ['', 'Hop 1!', 'Stra\\u00dfe \\u00c9\\u00ff', '\\u0130\\u0131', '\\ufb03\\u0149\\u0390', '\\u041f\\u0451\\u{10400}',
       '\\u03a3', '\\u0391\\u03a3 \\u03a3\\u0391', '\\u0391.\\u03a3.', '\\u0391\\u03a3.\\u0391', '\\u65e5\\u{1f600}'];
     return texts.map((text) => [text.toUpperCase(), text.toLowerCase()]);`,
    `const patterns = ['', '-', '$$', '[$&]', '$\`', "$'", '$1$', '$$&', '$<a>'];
     return ['', 'aaa', 'banana'].map((text) => ['', 'a', 'aa', 'x'].map((part) =>
       patterns.map((pattern) => text.replace(part, pattern) + '/' + text.replaceAll(part, pattern))));`,
    `const text: string = ${EMOJI}; let count = 0;
     return [text.replace('a', () => '$&'), text.replaceAll('a', (part) => part + count++),
       text.replaceAll('a', (part: string, at: number, all: string) => part + at + all.length)];`,
    `return [String.fromCharCode(), String.fromCharCode(72, 105.9, 65536 + 33, -65471), String.fromCharCode(0xd83d, 0xde00),
       String.fromCodePoint(97, 0xe9, 0x1f600), String.fromCodePoint(0xd83d, 0xde00)];`,
    `class Named { toString(): string { return 'Hoppy'; } } class Plain { hp = 1; }
     const values: unknown[] = [new Named(), new Plain(), [new Named()], { toString: () => 'own' }, new Map(), new Set()];
     return values.map((value) => String(value));`,
  ],
  'numbers as text': [
    `${EDGES} return [...edges, 100, 0.1, 0.1 + 0.2, 1 / 3, 123456.789, 1e21, 1e20, 1e23, 1e-6, 1e-7, 1.5e-7, 2 ** 53, 2 ** 64,
       2 ** -44, 2 ** 50 + 0.25, 2 ** 50 + 0.75, 5e-324, 1e-323, 2.2250738585072014e-308, Number.MAX_VALUE].map(String);`,
    `${RANDOM} return Array.from({ length: 60 }, () => { const x = (draw(1000000) / (draw(999) + 1)) * 2 ** (draw(160) - 80);
       return [String(x), Number(String(x)) === x]; });`,
    `${EDGES} return [...edges, 1.005, 1.45, 8.345, 0.125, 9.995, 99.5, -0.0001, 1e-10, 1e20, 1e21, 123456789.987].map((x) =>
       [x.toFixed(), [1, 2, 2.9, 7, 20, 30].map((digits) => x.toFixed(digits)), x.toFixed(100).length]);`,
    `${EDGES} return [...edges, 255, 0.1, 1 / 3, 35.99999999999999, 2 ** 53, 1e21].map((x) =>
       [x.toString(), [2, 3, 10, 16.5, 36].map((radix) => x.toString(radix))]);`,
  ],
  'text as numbers': [
    `${SHOW} const texts = ['', ' ', '12', ' 12\\n', '-0', '+5', '--5', '1.', '.5', '.', '1.5.5', '1e3', '1E-3', '1e', '1e+', 'e1',
       '12px', '1 2', '1_0', '007', '0x1F', '-0x1f', '0x', '0xg', '0b101', '0O17', '0b2', 'Infinity', '-Infinityx', 'inf', 'NaN'];
     return texts.map((text) => [Number(text), parseFloat(text), parseInt(text)].map(show).join());`,
    `const texts = ['0.016666666666666666', '9007199254740993', '9007199254740993.0000000001', '9007199254740995', '1e23',
       '8.41e21', '1.7976931348623158e308', '1.7976931348623159e308', '2.4703282292062327e-324', '2.4703282292062328e-324',
       '2.2250738585072011e-308', '1e400', '1e-400', '0e999', '1e99999999999999999999', '123456789012345678901234567890',
       '0x20000000000001', '0x200000000000010001', '0x20000000000003'];
     return texts.map((text) => [Number(text), parseFloat(text), parseInt(text)].join());`,
    `const radixes: number[] = [NaN, 0, 1, 2, 8, 10, 16, 16.9, 36, 37, -1, 4294967298];
     return ['101', '-zZ', '0x10', '9', ''].map((text) => radixes.map((radix) => parseInt(text, radix)).join());`,
    `${MIXED} class Coins { valueOf(): number { return 5; } }
     return [...mixed, ['7'], [[2]], [null], [true], [1, 2], new Coins(), Infinity, 2 ** 53].map((value) => [String(Number(value)),
       Number.isInteger(value), Number.isSafeInteger(value), Number.isFinite(value), Number.isNaN(value)]);`,
  ],
  Math: [
    `${SHOW} ${EDGES} return [...edges, 0.1, 16777217, 1e-50].map((x) =>
       [Math.round(x), Math.trunc(x), Math.sign(x), Math.fround(x)].map(show).join());`,
    `${SHOW} const values: number[] = [NaN, -Infinity, -0, 0, 1.5]; const none: number[] = [];
     return [values.map((a) => values.map((b) => show(Math.min(a, b)) + '/' + show(Math.max(a, b)))),
       [none, values, values.slice(1), values.slice(2, 4)].map((list) => [Math.min(...list), Math.max(...list)].map(show))];`,
    `${SHOW} const bases: number[] = [NaN, Infinity, -Infinity, 0, -0, 1, -1, 2, -0.5];
     const exponents: number[] = [NaN, Infinity, -Infinity, 0, 1, 2, 3, -1, -2, 1024, -1074];
     return [bases.map((base) => exponents.map((exponent) => show(base ** exponent)).join()),
       [[10, 22], [3, 33], [-1.5, 5], [0.1, 2], [0.1, 1], [10, 400]].map(([base, exponent]) => show(Math.pow(base, exponent)))];`,
    `${WIDE} return wide.map((a) => [Math.clz32(a), wide.map((b) => Math.imul(a, b)).join()]);`,
  ],
  records: [
    `const table: Record<string, number> = {};
     ['b', '10', '2', '-1', '01', '1.5', '4294967295', '4294967294', 'a', '0'].forEach((key, at) => { table[key] = at; });
     delete table.b; table.b = 99; return [Object.keys(table), Object.values(table), Object.entries(table)];`,
    `const table: Record<number, string> = { 7: 'a', [-1]: 'b', 3: 'c' }; const keys: number[] = [3, 1.5 * 2, 3.5, -1, 4];
     const seen: string[] = []; for (const key in table) seen.push(key + table[key]);
     return [seen, keys.map((key) => [key in table, table[key] ?? 'none'])];`,
    `const table: Record<string, number> = { a: 0 };
     return [['a', 'b', 'toString'].map((key) => key in table), ['a', 'b'].map((key) => String(table[key]))];`,
    `class Base { hp = 1; signal = 2; } class Boss extends Base { rage = 3; }
     return [Object.entries(new Boss()), Object.entries(['x', 'y']), Object.keys({}), { ...new Base() }];`,
    `const base = { a: 1, b: 2, c: 3 }; const extras: ({ b: number } | null)[] = [{ b: 5 }, null]; const { a, ...rest } = base;
     const target = { a: 0, z: 9 }; const same = Object.assign(target, base, { c: 4 }) === target;
     return [extras.map((extra) => Object.entries({ ...base, ...extra, d: a })), rest, base, same, Object.entries(target)];`,
    `const pairs: [string, number][] = [['b', 1], ['a', 2], ['b', 3]];
     return [Object.fromEntries(pairs), Object.fromEntries(new Map([[2, 'x'], [1, 'y']]))].map((table) => Object.entries(table));`,
    `enum Step { Back = -1, Wait = 2, Stay = 2, Go = 0 } enum Mood { Calm = 'calm' } const steps = [Step.Back, Step.Wait];
     return [Object.entries(Step), Object.entries(Mood), steps.map((step) => Step[step])];`,
  ],
  'maps and sets': [
    `${MIXED} const map = new Map<unknown, number>(); mixed.forEach((key, at) => map.set(key, at));
     return [map.size, [...mixed, -0, [1], 2].map((key) => [map.has(key), String(map.get(key))]),
       mixed.map((key) => map.delete(key)), map.size];`,
    `${MIXED} class Foe { hp = 1; } const foe = new Foe(); const row = [1]; const act = (): number => 1;
     const set = new Set<unknown>([...mixed, ...mixed, foe, row, act]); row.push(2);
     return [set.size, [foe, new Foe(), row, [1, 2], act].map((item) => set.has(item)), set.delete(row), set.has(row)];`,
    `${SHOW} const map = new Map<number, number>([[3, 1], [-0, -0], [3, 2]]).set(5, 0); map.delete(3); map.set(3, 4);
     const seen: string[] = []; map.forEach((value, key, all) => { seen.push(show(key) + show(value) + all.size); });
     return [seen, [...map.keys()], [...map.values()], [...map.entries()], [...new Map(map)], [...new Set([-0])].map(show)];`,
    `const set = new Set('abca').add('d').add('a'); const seen: string[] = []; set.forEach((a, b) => { seen.push(a + b); });
     const parts = [[...set.keys()], [...set.values()], [...set.entries()]]; set.clear(); return [seen, parts, set.size];`,
    `const set = new Set([0, 1, 2]); const seen: number[] = [];
     for (const item of set) { seen.push(item); set.delete(item); set.delete(item + 2); if (item < 60) set.add(item + 3).add(item + 5); }
     return [seen, [...set]];`,
    `const map = new Map([['a', 1], ['b', 2]]); const keys = map.keys(); const seen = [String(keys.next().value)];
     map.clear(); map.set('c', 3); seen.push(String(keys.next().value), String(keys.next().value)); map.set('d', 4);
     return [seen, keys.next().done];`,
  ],
};
