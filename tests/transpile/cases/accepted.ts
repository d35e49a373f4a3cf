import { EDGES } from './edges.ts';
import { JAVASCRIPT } from './javascript.ts';

const COUNTER = 'n: int = 1; bump(): int { this.n += 10; return 2; }';
const ROW = "{ count: 3, reach: 75, label: 'ab' }";
const FAMILY = `export abstract class A { hp: int = 1; abstract power(bonus: int): int; }
    export class B extends A { rage: int = 2; power(): int { return this.rage; } }
    export class C extends A { power(bonus: int): int { return bonus; } }`;

/** By kind: programs that must build, load with no warning and give Node's result. See `case_source`. */
export const ACCEPTED: Record<string, string[]> = {
  ...JAVASCRIPT,
  ...EDGES,
  division: [
    'return [7 / 2, -7 / 2, Math.trunc(-7 / 2), 1 / 3 / 2, 2 * 3 / 4, (1 + 2) / (3 + 4)];',
    'const hp: int = 3; const top: int = 4; return [hp / top, (hp as float) / 2, 1 / hp];',
    `const row: Row = ${ROW}; row.reach /= 2; return [row.reach, row.count / 2];`,
    'const list: float[] = [1, 2]; list[0] /= 2; return [list, list[1] / 4];',
    '### return Self.FRAMES / 60; ### export const FRAMES = 30;',
    'f(x: float | null): float { return x === null ? 0 : x / 2; } ### return [this.f(1), this.f(null)];',
    'const x = (1 as int) > 0 ? 1 : 0.5; return x / 2;',
    'const half = (x: float): float => x / 2; return half(1);',
    'const loose = { reach: 1 }; const row: { reach: float } = loose; row.reach /= 2; return row.reach;',
  ],
  remainders: ['let x = 7.5; x %= 2; return [x, -7.5 % 2, -7 % 2, 7 % -2, 7 % 2.5];'],
  steps: ['let n = 1; ++n; n++; --n; const a = [n]; ++a[0]; return a;'],
  bits: ['let n = 5; n |= 2; n ^= 1; n &= 14; n >>= 1; return [n, n & ~1, 1 << 4, (n & 1) !== 0, n | (4 & 12)];'],
  brackets: [
    'const a = (1 as int) > 2; const b = !a; return [a ? (b ? 1 : 2) : 3, a ? b ? 1 : 2 : 3, !a === b, !a !== a];',
    'const n = (1 as int); return [to_upper(`a${n}b`), n > 0 === n < 5, true === n < 5, - -n, !n === false];',
    'const n = (1 as int); return `${n > 0 ? "x" : "y"}${n + 1}`;',
  ],
  text: [
    "let text = 'a' + 1; text += 2; return [text, 1 + 2 + 'b', `${true}`, `${1}x`, `${''}`];",
    "return ['a\\nb', 'tab\\t', \"it's\", '\\u00e9\\x41\\\\', `\\``, '%d {x}', '#'];",
  ],
  records: [
    'const x = 3; const r = { x, y: 4 }; return r.x + r.y;',
    `const row: Row = ${ROW}; const same = row; same.count += 1; return [row.count, to_upper(row.label)];`,
    'const r = { hash: 1, match: 2, size: 3 }; r.size += 1; return r.hash + r.match + r.size;',
    "const d: Record<string, int> = { 'a b': 1 }; d['c'] = 2; return ['c' in d, 'x' in d, d['a b'], d.c];",
    "const d: Record<int, string> = { [1]: 'one' }; d[2] = 'two'; return [d[1], 2 in d];",
    'const r = { f: (n: int): int => n + 1 }; return r.f(1);',
    `f(on: boolean): Row | null { return on ? ${ROW} : null; } ### const r = this.f(true);
    return r === null ? 0 : r.count;`,
    `f(e: { type: 'a'; n: int } | { type: 'b'; x: float }): float { return e.type === 'a' ? e.n : e.x; }
    ### return [this.f({ type: 'a', n: 1 }) / 2, this.f({ type: 'b', x: 1 }) / 2];`,
  ],
  'typed arrays': [
    `static readonly KIT: Kit = { steps: [1, 2], rows: [${ROW}] }; ### const steps: int[] = Self.KIT.steps;
    const rows = Self.KIT.rows; return [steps, rows[0].reach / 2, Self.KIT.steps.length];`,
    `sum(all: int[]): int { return all.reduce((a: int, b: int) => a + b, 0); }
    ### return [this.sum(range(4)), this.sum([1, 2].map((n) => n * 2)), this.sum(range(5).filter((n) => n > 2))];`,
    'const grid: int[][] = [[1], []]; grid.push([3]); const line: int[] = grid[2]; line.push(4); return grid;',
    'const on = (1 as int) > 0; const list: string[] = on ? [] : ["a"]; list.push("b"); return list;',
    'return ((1 as int) > 0 ? [1] : [2]).length;',
    '_spare: int = 0; ### return Self.KIT; ### export const KIT: Kit = { steps: [1], rows: [] };',
    'const first = (all: int[]): int => all[0]; return first([4]);',
    'f(all: int[] = [1]): int[] { all.push(2); return all; } ### this.f(); return this.f();',
    'const pair: [int, float] = [1, 1]; return pair[0] / 2 + pair[1] / 4;',
    'const xs: float[] = [2]; return [xs.includes(2), count_of(xs, 2)];',
    'const kit: Kit = { steps: [], rows: [] }; kit.steps = [5]; const steps = kit.steps; return steps;',
    'const some: (int | null)[] = [1, null]; return [some[1] === null, some[0]];',
    'last<T>(all: T[]): T { return all[all.length - 1]; } ### const words = ["a"]; return to_upper(this.last(words));',
    `### const all: Self.A[] = range(2).map(() => new Self.B()); return all[1].hp; ### ${FAMILY}`,
  ],
  'evaluation order': [
    `${COUNTER} ### return this.n + this.bump();`,
    `${COUNTER} via(): int { return this.bump(); } ### return [this.n, this.via(), this.n];`,
    `${COUNTER} ### return { a: this.n, b: this.bump(), c: Math.min(this.n, 50 * this.bump()) };`,
    `${COUNTER} ### this.n += this.bump(); return this.n;`,
    `${COUNTER} ### this.n |= this.bump(); return this.n;`,
    'x: float = 7; grow(): float { this.x += 1; return 4; } ### this.x %= this.grow(); return this.x;',
    `${COUNTER} ### const other = new Self(); other.n *= other.bump() + 1; return other.n + other.bump();`,
    `${COUNTER} ### const later = (): int => this.bump(); return this.n - later();`,
    `${COUNTER} ### this.n = this.bump(); return this.bump() > 0 && this.n > 20;`,
    'static n: int = 1; static bump(): int { Self.n += 10; return 0; } ### return Self.n + Self.bump();',
    "s: string = 'a'; grow(): string { this.s += 'b'; return 'c'; } ### return `${this.s}${this.grow()}`;",
    'a: int[] = [1]; bump(l: int[]): int { l[0] += 5; return 1; } ### this.a[0] += this.bump(this.a); return this.a;',
    'a: int[] = [1, 2]; ### return [this.a[1] + this.a.pop()!, this.a.length];',
  ],
  switches: [
    `let r = ''; for (const n of range(5)) { switch (n) { case 0: case 1: r += 'a'; break; case 2: continue;
    case 3: { r += 'c'; break; } default: r += 'd'; } r += '.'; } return r;`,
    "f(k: 'a' | 'b'): int { switch (k) { case 'a': return 1; case 'b': return 2; } } ### return this.f('b');",
    'static readonly TWO: int = 2; ### switch ((2 as int)) { case Self.TWO: return 1; default: return 0; }',
    `### const k: Self.Kind = (1 as int); switch (k) { case Self.Kind.B: return \`\${k}\`; } return 0;
    ### export enum Kind { A, B }`,
    'let n = 0; while (true) { n += 1; if (n > 2) return n; }',
  ],
  lambdas: [
    'then: (() => int) | null = null; ### this.then = () => 4; return this.then !== null ? this.then() : 0;',
    'let n = 1; n += 1; const read = (): int => n; return read();',
    'const all: (() => int)[] = []; for (const n of range(3)) all.push(() => n); return all[1]();',
    `n: int = 0; each(f: (x: int) => void): void { f(2); } ### this.each((x) => (this.n += x));
    this.each(() => { this.n += 1; }); return this.n;`,
    'return [1, 2].map((n) => { const twice = n * 2; return twice; });',
    'return [1, 2].filter(\n(n) =>\nn > 1 &&\nn < 5,\n);',
  ],
  locals: [
    'const signal = 1; const pass = 2; const range = 3; const min = 4; return signal + pass + range + min;',
    'const n = 1; if (n > 0) { const n = 2; if (n > 1) return n; } return n;',
    'if ((1 as int) > 2) { const n = 2; return n; } const n = 3; return [n].map((n) => n + 1);',
    'f(unused: int): int { const spare = 1; return 0; } ### for (const index of range(2)) this.f(1); return 0;',
    '{ const n = 1; if (n > 1) return 0; } { const n = 2; return n; }',
    'n: int = 1; f(n: int): int { this.n += n; return this.n * 10 + n; } ### return [this.f(2), this.n];',
    'n: int = 1; ### this.n += 1; const n = this.n + 5; return [n, this.n, [7].map((n) => n + this.n)];',
    'n: int = 1; ### const bump = (): void => { this.n += 1; }; bump(); return this.n;',
    "let name: string | null = null; if ((1 as int) > 0) name = 'a'; return name === null ? '' : to_upper(name);",
  ],
  conditions: [
    `f(o: Self | null, n: int, s: string): int { return (o ? 1 : 0) + (n ? 2 : 0) + (!s ? 4 : 0); }
    ### return [this.f(this, 0, ''), this.f(null, 3, '0')];`,
  ],
  classes: [
    `### const all: Self.A[] = [new Self.B(), new Self.C()]; let sum = 0;
    for (const one of all) { if (one instanceof Self.B) one.rage += 1; sum += one.power(5); } return sum;
    ### ${FAMILY}`,
    `### const one = (1 as int) > 0 ? new Self.B() : new Self.C(); return [one.hp, (one as Self.B).rage];
    ### ${FAMILY}`,
    `### const kinds = [{ make: Self.B }]; const one = new kinds[0].make(); return one.rage; ### ${FAMILY}`,
    `### return new Self.B().twice(); ### export class A { n: int; constructor(n: int) { this.n = n; }
    twice(): int { return this.n * 2; } } export class B extends A { extra: int = 1; constructor() { super(4); }
    twice(): int { return super.twice() + this.extra; } }`,
    `private raw: int = 1; get level(): int { return this.raw; } set level(to: int) { this.raw = to * 2; }
    ### this.level += 1; return this.level;`,
    `const a = new Self(); const b = new Self(); const all = [a, b]; erase(all, b);
    return [a === b, all.includes(a), all.includes(b)];`,
  ],
  maths: [
    `return [-2.5, -0.5, 0.49999999999999, 0.5, 1.5, 2.5].map((x) => [roundi(x), roundf(x), Math.floor(x),
      Math.ceil(x), Math.floor(x), Math.ceil(x), Math.trunc(x), Math.sign(x), Math.abs(x)]);`,
    'return [posmod(-7, 3), posmod(7, -3), posmod(-6, 3), -7.5 % 2.0, Math.sqrt(2.0), lerpf(0.1, 0.7, 0.3), Math.sign(-4), Math.abs(-4), Math.PI, TAU];',
    `return [move_toward(1.0, 2.0, 0.3), move_toward(1.0, 0.9, 0.3), move_toward(1.0, 2.0, -0.3), clampf(5.0, 3.0,
      1.0), clampi(0, 1, 3), Math.min(1.0, 0.5), Math.max(1, 2), Number(true), Number.isNaN(Infinity - Infinity),
      Number.isFinite(Infinity)];`,
    'return [range(3), range(-1), range(2, 5), range(5, 0, -2), range(0, 5, -1)];',
  ],
  'array methods': [
    `const a = [1, 2, 3, 2]; erase(a, 2); erase(a, 9); a.splice(3, 0, 7); a.splice(-1, 0, 8); a.shift();
    a.unshift(6); a.push(...a.slice()); const ends = [a[0], a.at(-1)!, a.pop()!, a.shift()!]; a.reverse();
    return [a, ends, a.slice(1, -1), a.slice(2), a.length];`,
    'const a = [1, 2]; a.fill(4); const copy = a.slice(); a.length = 0; return [a.length === 0, copy];',
  ],
  'string methods': [
    "return ['', '12', '-3', '+4', '-', '+', ' 5', '1.9', 'a1b2', '0-7', '--2', '1-2', '007'].map((s) => [is_valid_int(s), to_int(s)]);",
    `return ['', ' \\tAb\\u00a0 \\n', 'Stra\\u00dfe \\u00c9', '\\u{1F600}x'].map((s) => [strip_edges(s),
      to_lower(s), to_upper(s), [...s].length, left(s, 1), left(s, -1), s === '', s.repeat(2)]);`,
    `return ['', 'a', 'a=b=', '=a'].map((s) => [s.startsWith('a'), s.endsWith(''), s.includes('='), contains(s,
      ''), trim_prefix(s, 'a'), trim_suffix(s, '='), get_slice(s, '=', 1), get_slice(s, '=', 5), get_slice_count(s,
      '='), s.split('='), ['x', '', s].join(s), s < 'a=']);`,
  ],
};
