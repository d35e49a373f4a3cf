/** More of `ACCEPTED`: where GDScript's own operator or method would give another result. */
export const JAVASCRIPT: Record<string, string[]> = {
  '|| and && as values': [
    'f(n: int): int { const d = n || 2; return d; } ### return [this.f(5), this.f(0)];',
    'f(n: int): int { return Math.sign(n) || 1; } ### return [this.f(5), this.f(0), this.f(-3)];',
    `f(x: float): float { return (x || 2) / 4; }
    ### return [this.f(0.5), this.f(0), this.f(Infinity - Infinity), this.f(-1)];`,
    `f(s: string): string { return to_upper(s || 'none') + \`\${s || 'x'}\`; }
    ### return [this.f('a'), this.f(''), this.f('0')];`,
    'f(a: int[] | null): int[] { return a || [7]; } ### return [this.f([]), this.f(null), this.f([1])];',
    `f(a: Row | null): int { return (a || { count: 5, reach: 1, label: '' }).count; }
    ### return [this.f(null), this.f({ count: 1, reach: 1, label: '' })];`,
    `n: int = 3; f(o: Self | null): unknown { return [(o || this).n, o && o.n, (o && o.n) || 9, o && o.n > 1]; }
    ### return [this.f(null), this.f(this)];`,
    `f(a: int, b: int, c: int): int[] { return [a || b || c, a && b && c, a && b || c, a || b && c, (a || b) * 2,
      -(a && c), a || b ? 1 : 2, a > 0 ? b || c : c && b]; }
    ### return [this.f(0, 0, 3), this.f(1, 0, 3), this.f(0, 2, 0), this.f(1, 2, 3)];`,
    `n: int = 0; next(): int { this.n += 1; return this.n - 1; }
    ### return [this.next() || 7, this.next() || 8, this.next() && this.next(), this.next() || this.next() || 4, this.n];`,
    `f(on: boolean, n: int): unknown { return [on && n, on || n, n && on, n || on, n || 'a', n && 'a', n || null, on && null]; }
    ### return [this.f(true, 0), this.f(false, 2), this.f(true, 2), this.f(false, 0)];`,
    `f(n: int | null, s: string | null, b: boolean | null, x: float | null): unknown { return [n || 4, n && 4,
      s || 'd', s && [...s].length, b || false, b && true, x || 1, x && x / 2, !x, !b]; }
    ### return [this.f(null, null, null, null), this.f(0, '', false, 0), this.f(1, 'a', true, 1)];`,
    'static readonly A: int = 0; static readonly B: int = Self.A || 3; ### return Self.B;',
    `n: int = (0 as int) || 4; f(k: int = (0 as int) || 2): int { return k; }
    ### const r: Row = { count: (0 as int) || 1, reach: (0 as int) || 3, label: '' };
    return [this.n, this.f(), r.reach / 2];`,
    'cb: (() => int) | null = null; ### const f = this.cb || ((): int => 3); return f();',
    `g(): int[] | null { return null; } ### const a: int[] = this.g() || []; a.push(1);
    for (const x of this.g() || [2]) a.push(x); return [a, (this.g() || [1, 2]).length];`,
    'g(): float { return 0; } ### return [(this.g() || 1) / 2, this.g() && 1];',
    'const on = (1 as int) > 0; return [1].map((x) => x && on || 0);',
    `f(k: Self.K): int { return k || Self.K.B; } ### return [this.f(Self.K.A), this.f(Self.K.C)];
    ### export enum K { A, B, C }`,
    `f(n: int): unknown { const label = n && 'some'; return [label, label ? 1 : 0, n && 'a' || 'b']; }
    ### return [this.f(0), this.f(2)];`,
    `f(n: int, x: float): float { return x && (n && 0.5 || 3); }
    ### return [this.f(0, 1), this.f(1, 1), this.f(1, 0)];`,
    `f(a: int[] | null, b: int[]): int[] { (a || b).push(1); return b; }
    ### return [this.f(null, []), this.f([], [])];`,
    'f(a: int, b: int, on: boolean): int { return a > 0 &&\n on ||\n b &&\n a ? 1 : a ||\n b; } ### return [this.f(0, 2, true), this.f(1, 0, true)];',
  ],
  truthiness: [
    `f(u: unknown): unknown { return [u ? 1 : 0, !u, !!u, u || 'd', u && 't']; } ### const e: int[] = [];
    return [this.f(0), this.f(0.0), this.f(''), this.f('0'), this.f(e), this.f({}), this.f(null), this.f(false), this.f(true), this.f(-0.5)];`,
    `const c: Record<string, int> = {}; for (const w of ['a', 'b', 'a']) c[w] = (c[w] || 0) + 1;
    return [c, c.z || 5, !c['q'], c['a'] && 3];`,
    'const a = [0, 4]; let i = -1; const r: int[] = []; while (i < 4) { r.push(a[i] || 9); i += 1; } return r;',
    `const a: int[] = []; const r: Record<string, int> = {}; const x = Infinity - Infinity; const f = () => 1;
    return [a ? 1 : 0, r ? 1 : 0, x ? 1 : 0, !a, !r, !x, !!x, !f];`,
    'let x = 2.0; let n = 0; while (x) { x -= 0.5; n += 1; } if (x) n = 0; else if (!x && n) n += 1; return n;',
    `f(row: Row | null): int { return row && row.count > 0 ? 1 : 0; }
    ### return [this.f(null), this.f({ count: 1, reach: 0, label: '' })];`,
  ],
  reduce: [
    'return [0, 3].reduce<int | null>((found, n) => found || n, null);',
    `const h: int[] = [0, 4, 9];
    return h.reduce((f: int | null, hp: int): int | null => (f === null && hp > 0 ? hp : f), null);`,
    'const h: int[] = []; return h.reduce((f: int | null, hp: int): int | null => hp, null);',
    `n: int = 1;
    ### const b = [this, new Self()].reduce((best: Self | null, o: Self): Self | null => best === null ? o : best, null);
    return b === this;`,
    'return [1, 2].reduce((a: int[], b: int): int[] => { a.push(b); return a; }, []);',
    'const e: float[] = []; return e.reduce((a: float, b: float) => a + b, 1) / 2;',
  ],
  'callbacks and loops that change their array': [
    'const a = [1, 2, 3]; const k = a.filter((x) => { a.push(x + 10); return true; }); return [a, k];',
    'const a = [1, 2, 3, 4]; const k: int[] = a.filter((x) => { a.pop(); return x > 0; }); return [a, k];',
    'const a = [1, 2, 3]; const k = a.filter((x) => { a[0] = 9; a[2] = 7; return true; }); return [a, k];',
    'const a = [1, 2, 3]; const k = a.map((x) => { a.unshift(0); return x * 2; }); return [a, k];',
    `a: int[] = [1, 2]; grow(x: int): int { const b = this.a; b.push(x); return x; }
    ### return [this.a.reduce((t: int, x: int) => t + this.grow(x), 0), this.a];`,
    'const a = [1, 2]; let n = 0; for (const x of a) { if (x < 4) a.push(x + 2); n += x; } return [n, a];',
    'const a = [1, 2, 3, 4]; let n = 0; for (const x of a) { erase(a, x); n += x; } return [n, a];',
    'a: int[] = [1, 2, 3]; ### let n = 0; for (const x of this.a) { this.a = [9]; n += x; } return n;',
  ],
  'wide ints in bit operations': [
    `f(a: int, b: int): unknown { let c = a; c |= b; let d = a; d >>= 3;
    return [a & b, a | b, a ^ b, ~a, a >> 1, a >> b, a & 255, c, d]; }
    ### return [this.f(4294967301, 6442450945), this.f(-9, 2), this.f(2147483648, 33)];`,
    `f(a: int, b: int): unknown { return [a & ~b, (a | b) & 7, a ^ b ^ 1, (a & b) === 0, a & b ? 1 : 0]; }
    ### return [this.f(4294967296, 4294967296), this.f(6, 3)];`,
  ],
  'checked sums and products': [
    `n: int = 3; bump(): int { this.n += 1; return 2; } ### this.n *= this.bump(); this.n += this.n;
    return [this.n * this.bump(), this.bump() + this.bump(), this.n];`,
  ],
  'inherited keys': [
    `f(k: string): boolean { const t: Record<string, int> = { a: 1 }; return k in t; }
    ### return [this.f('toString'), this.f('a'), this.f('b'), this.f('constructor')];`,
  ],
  'the order of texts': [
    `f(a: string, b: string): unknown { return [a < b, a <= b, a > b, a >= b]; }
    ### return [this.f('\\u{1F600}', '\\uff5e'), this.f('a', 'ab'), this.f('', ''), this.f('\\u{1F600}', '\\u{1F601}'), this.f('\\u{1F600}', 'z')];`,
  ],
  "values that Godot's library types differently": [
    `### const b = new Self.B(); return b instanceof Self.C; ### export class B { x: int = 1; }
    export class C { y: int = 1; }`,
    'const r = { a: 1 }; return r instanceof Self;',
    'static readonly N: int | null = null; ### return Self.N === null ? 0 : Self.N + 1;',
    `static readonly X: float = 7 % 2.5; static readonly S: string = 'a' + 1;
    static readonly B: boolean = 1 > 2 || true; ### return [Self.X, Self.S, Self.B];`,
    '### let k: Self.Kind; k = Self.Kind.A; return k; ### export enum Kind { A = 1, B = 2 }',
    'k: Self.Kind; constructor() { this.k = Self.Kind.B; } ### return this.k; ### export enum Kind { A = 1, B = 2 }',
    '### return (1 as int) > 0 ? Self.Kind.A : Self.Other.X; ### export enum Kind { A, B } export enum Other { X }',
    'return `` + String(1);',
    'const \u00e9 = 1; const $a = 2; return \u00e9 + $a;',
    'return [1, 2, 3].slice(2, 1).length + [1, 2, 3].slice(-9, 9).length + [1].slice(5).length;',
    `const x = Infinity - Infinity; const a = [x]; const c = count_of(a, x); erase(a, x);
    return [c, a.length, a.includes(x)];`,
    'const r: Kit = { steps: [1, 4].filter((n) => n > 1), rows: [] }; const steps = r.steps; return steps;',
    "const xs = [2.5]; const on = (1 as int) > 0; return [on ? xs[0] % 2 : 'a', on ? (on ? 1 : 2.5) : 'b'];",
  ],
};
