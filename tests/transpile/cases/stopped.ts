/** Programs that differ only for some values, each with the error that Godot must report at its line. */
export const STOPPED: [text: string, error: RegExp][] = [
  ['const at = int(-1); return [1, 2][at];', /index -1 is below 0/],
  ['const a = [1, 2]; a[a.size() - 3] = 5; return a;', /index -1 is below 0/],
  ['let at = 0; at -= 1; for (const n of range(at, 0)) return [1][n]; return 0;', /index -1 is below 0/],
  ['return [1, 2][int(2)];', /Out of bounds/],
  ["const table: Record<string, int> = {}; return table['a'];", /Invalid access/],
  ["const table: Record<string, int> = {}; return table['valueOf'] || 0;", /inherits "valueOf"/],
  ['const none: int[] = []; const n = none.pop_back(); return n;', /Nil/],
  ['const none: int[] = []; return `${none.pop_back()}`;', /Invalid cast/],
  ['const wide = int(4294967296.0); return wide * wide;', /past 2\^53/],
  ['let hash = 7; for (const n of range(20)) hash = hash * 31 + n; return hash;', /past 2\^53/],
  ['let hash = 7; for (const n of range(20)) hash *= 31; return hash;', /past 2\^53/],
  ['let n = 1; for (const step of range(60)) n += n; return n;', /past 2\^53/],
  ['const fib = [1, 1]; for (const n of range(80)) fib.append(fib[n] + fib[n + 1]); return fib;', /past 2\^53/],
  ['let a = 1; let b = 1; for (const n of range(80)) { const c = a + b; a = b; b = c; } return b;', /past 2\^53/],
  ['const zero = int(0) * -1; return 1 / zero;', /divides by an int 0/],
  ['static readonly ALL: int[] = [1]; all: int[] = Self.ALL; ### this.all.append(2); return 0;', /read-only/],
];
