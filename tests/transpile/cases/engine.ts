/** Programs for a `Node2D`, where the typings and the engine disagree, each with its result. */
export const ENGINE: [text: string, result: unknown][] = [
  [
    "this.name = 'b'; const on = (1 as int) > 0; return [on ? (this.name) : 'x', this.name < 'c', this.name ||" +
      " 'x', on ? StringName('a') : 'x'];",
    ['b', true, 'b', 'a'],
  ],
  ['const d: Dictionary<int, int> = {}; d.set(7, 1); d[8] = 2; return [d[7], d.get(8), d.has(8)];', [1, 2, true]],
  ['return gd.ops\n.sub(Vector2(5, 1), Vector2(2, 1))\n.length();', 3],
  ['return (1 as int) > 0 ? Node.PROCESS_MODE_PAUSABLE : Control.FOCUS_ALL;', 1],
  ["return [String(5), bool(''), bool('a'), bool(0.0)];", ['5', false, true, false]],
  ['const n: int = 1; return [gd.is(n, String), gd.as(this, Label), this instanceof Label];', [false, null, false]],
  ['return [weakref(this).get_ref() === this, new Gradient().duplicate().get_point_count()];', [true, 2]],
  ['return [gd.ops.mul(Vector2i(1, 1), 2).x / 4, gd.ops.div(Vector2i(5, 5), 2).x];', [0.5, 2]],
  [
    "_get(property: string): unknown { return property === 'mood' ? 'glad' : null; } ### return" + " this.get('mood');",
    'glad',
  ],
  [
    "const d: Record<string, int[]> = {}; d.get_or_add('a', []).append(1); const list: int[] = d['a']; return" +
      ' list;',
    [1],
  ],
  [
    'const v: Vector2 | null = (1 as int) > 0 ? Vector2(0, 0) : null; return [v ? 1 : 0, (v || Vector2(1, 1)).x,' +
      " JSON.parse_string('[]') ? 1 : 0];",
    [1, 0, 1],
  ],
  [
    'const a = [3, 1, 2]; a.sort_custom((x, y) => x < y); return [a, a.any((x) => x > 2), a.max()];',
    [[1, 2, 3], true, 3],
  ],
  [
    "return ['a-b'.split('-').map((part) => part.to_upper()).join(), 'aa'.replaceAll('a', 'b'), Math.cos(0)];",
    ['A,B', 'bb', 1],
  ],
];
