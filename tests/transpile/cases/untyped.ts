/** Whole programs that never say `int` or `float`, and that lean on inference, generics and what may be missing. */
export const UNTYPED: string[] = [
  `export function run() {
      let hp: number | undefined = 3;
      const clear = () => { hp = undefined; };
      hp ??= 1;
      clear();
      return [String(hp), \`\${hp}\`, 'hp ' + hp];
    }`,
  `interface H { hp: number; }
    class P implements H { hp = 5; }
    export function run() { const p = new P(); const t: H = p; t.hp -= 1.5; return p.hp; }`,
  `interface H { hp: number; f(): void; }
    class P { hp = 5; f() {} }
    function hit(t: H) { t.hp *= 0.5; }
    export function run() { const p = new P(); hit(p); return p.hp; }`,
  `class P { x = 0; }
    function mv<T extends { x: number }>(t: T) { t.x += 0.5; }
    export function run() { const p = new P(); mv(p); return p.x; }`,
  `class A { x = 0; a = 1; }
    class B { x = 0; b = 1; }
    function mv(e: A | B) { e.x += 0.5; }
    export function run() { const a = new A(), b = new B(); mv(a); mv(b); return [a.x, b.x]; }`,
  `class U { hp = 1; }
    export function run() { return Object.assign(new U(), { hp: 2.5 }).hp; }`,
  `class U { a = 1; b = 2; }
    function set<T, K extends keyof T>(o: T, k: K, v: T[K]) { o[k] = v; }
    export function run() { const u = new U(); set(u, 'a', 0.5); return u.a; }`,
  `export function run(): unknown { function goc<K, V>(m: Map<K, V[]>, k: K) { if (!m.has(k)) m.set(k, []);
      return m.get(k)!; } const m = new Map<string, number[]>(); goc(m, 'a').push(1); return m.get('a'); }`,
  `class S<T> { items: T[] = []; all() { return this.items; } }
    export function run() { const s = new S<string>(); const l = s.all(); s.items.push('a'); return l; }`,
  `export function run(): unknown { const bb = new Map<string, unknown>([['p', ['a']]]);
      (bb.get('p') as string[]).push('b'); return [...bb]; }`,
  `let c: string[];
    function g() { if (!c) c = ['a']; return c; }
    export function run() { return g(); }`,
  `export function run(): unknown { let n: number; const g = () => n ?? 4; const r = g(); n = 1; return r; }`,
  `class A { n!: number; constructor() { this.init(); } init() { this.n ??= 4; } }
    export function run() { return new A().n; }`,
  `export function run(): unknown { const at = <B>(b: B[]) => b[1]; return \`\${at(['a'])}\`; }`,
  `class A {}
    export function run() { return new A().constructor === A; }`,
  `class A {}
    export function run() { return A.name; }`,
  `export function run(): unknown { const { 0: f } = [7, 8]; return f; }`,
  `export function run(): unknown { const { b = 5 } = { b: undefined as number | undefined }; return b; }`,
  `class U { range = 3; hp = 1; }
    export function run() { const u = new U(); return (['hp', 'range'] as const).map((k) => u[k]); }`,
  `class U { str = 3; hp = 1; set(k: 'str' | 'hp', v: number) { this[k] = v; } }
    export function run() { const u = new U(); u.set('str', 9); return u.str; }`,
  `class U { hp = 1; mp = 2; up(k: 'hp' | 'mp', n: number) { this[k] += n; } }
    export function run() { const u = new U(); u.up('hp', 0.5); return u.hp; }`,
  `export function run(): unknown { const s = '12'; let i = 0; while (s[i] >= '0' && s[i] <= '9') i++;
      return i; }`,
  `export function run(): unknown { const s = '12'; let i = 0; for (;;) { const c = s[i];
      if (!(c >= '0' && c <= '9')) break; i++; } return i; }`,
  `class P { i = 0; constructor(private t: string[]) {} peek() { return this.t[this.i]; } all() {
      while (this.peek() === 'a') this.i++; return this.i; } }
    export function run() { return new P(['a']).all(); }`,
  `export function run(): unknown { const N: Record<string, string> = { a: 'A' };
      const name = (k: string) => N[k]; return name('z') ?? 'none'; }`,
  `export function run(): unknown { const b: number[] = []; const x = b.pop()!; return x ? 1 : 2; }`,
  `export function run(): unknown { const m = new Map<string, number>(); const x = m.get('a')!;
      return x ? 1 : 2; }`,
  `export function run(): unknown { const f = (x: number | number[]) => [0].concat(x);
      return [f(1), f([2, 3])]; }`,
  `export function run(): unknown { function each<T>(x: T, f: (l: T[]) => void) { const l = [x]; f(l);
      return l; } return each('a', (l) => { l.push('b'); }); }`,
  `export function run(): unknown { function gb<T, K extends string>(k: K, x: T) {
      const r = {} as Record<K, T[]>; r[k] = [x]; return r; } return gb('a', 1); }`,
  `class S<T> { items: T[] = []; }
    export function run() { const s = new S<string>(); const m = s.items; m.push('b'); return s.items; }`,
  `class S<T> { items: T[] = []; }
    function n(l: string[]) { return l.length; }
    export function run() { return n(new S<string>().items); }`,
  `abstract class B<T> { items: T[] = []; protected all() { return this.items; } }
    class C extends B<string> { add() { this.all().push('a'); } }
    export function run() { const c = new C(); c.add(); return c.items; }`,
  `export function run(): unknown { const len = (v: number[]) => v.length; const p: [number, number] = [1, 2];
      return len(p); }`,
  `export function run(): unknown { const v = [ [8, 10], [1, 3], ].sort((a, b) => a[0] - b[0]);
      const r: number[] = v[0]; return r; }`,
  `class P { x = 0; }
    export function run() { const p = new P(); const k = 'x'; p[k] = 0.25; return p.x; }`,
  `export function run(): unknown { const a = 1, b = 2; return [a | b, 1 << b]; }`,
  `interface P { x: number; y: number; }
    class V { constructor( public x: number, public y: number, ) {} }
    function len(v: P) { return v.x + v.y; }
    export function run() { return [len(new V(1, 2)), len({ x: 3, y: 4 })]; }`,
  `export function run(): unknown { const n = [1, 2, 3]; const p = new Array<number>(n.length); p[0] = 1;
      for (let i = 1; i < n.length; i++) p[i] = p[i - 1] * n[i]; return p; }`,
];
