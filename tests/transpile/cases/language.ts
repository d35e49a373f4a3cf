/**
 * Everyday TypeScript, by kind. Each case is a whole module, and its `run()` gives the same JSON on Node and in Godot.
 * A case shows NaN, an infinity or `undefined` as text where it matters, since JSON writes them all as null.
 */
export const LANGUAGE: Record<string, string[]> = {
  modules: [
    `import { Boss, Raider as Minion, PACE } from './foes';
    import * as tuning from './tuning';
    import { Mood, spawned, twice } from './tuning';
    export function run() {
      const foes: Minion[] = [new Minion(tuning.Side.Left), new Boss()];
      tuning.spawn(5);
      return [
        foes.map((foe) => [foe.id, foe.side, foe instanceof Boss ? (foe.loot.key ?? foe.loot.coins) : 0]),
        spawned, PACE / 2, tuning.LANES.map(twice), Mood.Calm,
      ];
    }`,
    `import * as rows from './rows';
    export function run() { return Object.values(rows).map((row) => row.hp); }`,
  ],
  'searches that become loops': [
    `interface Row { id: int; tags: string[] }
    const ROWS: Row[] = [{ id: 1, tags: [] }, { id: 2, tags: ['a'] }];
    function named(id: int): Row | null { return ROWS.find((row) => row.id === id) ?? null; }
    function has(tag: string) { return ROWS.some((row) => row.tags.find((own) => own === tag)); }
    function place(id: int) { return ROWS.slice(0).findIndex((row) => row.id === id); }
    function above(id: int) { return ROWS.every((row) => row.id > id); }
    export function run() {
      let wanted = 0;
      wanted += 2;
      const found = ROWS.find((row) => row.id === wanted), lost = [4, 5].find((n) => n < wanted);
      return [
        named(2), named(3), has('a'), has('b'), above(0), above(1), place(2), place(3), found?.tags, lost === undefined,
      ];
    }`,
  ],
  'classes and enums inside a function': [
    `function first() { class Foe { hp = 1; } return new Foe().hp; }
    export function run() {
      enum Step { Wait, Go }
      class Foe { constructor(readonly step: Step) {} power() { return this.step + 1; } }
      class Boss extends Foe { power() { return super.power() * 10; } }
      return [first(), new Foe(Step.Wait).power(), new Boss(Step.Go).power(), Step[1]];
    }`,
  ],
  'top-level declarations': [
    `const SIZE = 8;
    const HALF = SIZE / 2;
    export const TITLE = \`\${SIZE}x\${SIZE}\`;
    const AREA = square(SIZE), THIRD = AREA / 3;
    function square(n: int): int { return n * n; }
    export function run() { return [HALF, TITLE, AREA, THIRD, SIZE / 3]; }`,
    `const DIRECTIONS = [[0, 1], [1, 0], [0, -1]] as const;
    const LIMITS = { lives: 3, speed: { walk: 1, dash: 2.5 } } as const;
    const PRICES = { sword: 30, shield: 12 } satisfies Record<string, number>;
    const price_of = (item: keyof typeof PRICES) => PRICES[item];
    export function run() {
      let sum = 0;
      for (const [dx, dy] of DIRECTIONS) sum += dx * 10 + dy;
      return [sum, LIMITS.speed.walk / LIMITS.lives, price_of('shield'), DIRECTIONS.length];
    }`,
    `export function run() { return [is_even(10), is_even(7), new Late().name, LAST]; }
    function is_even(n: int): boolean { return n === 0 || is_odd(n - 1); }
    function is_odd(n: int): boolean { return n !== 0 && is_even(n - 1); }
    class Late { name = 'late'; }
    const LAST = [1, 2].map((n) => n * 2);`,
    `const range = 3;
    function abs(n: number) { return n + 100; }
    function print(signal: string, pass = 1) { return signal.repeat(pass); }
    export function run() {
      const func = 1, match = 2, self = 3, not = 4, len = 5, PI = 3, $gold = 6;
      return [range, abs(-1), Math.abs(-1), print('a', 2), func + match + self + not + len + PI + $gold];
    }`,
  ],
  enums: [
    `enum Gem { Red, Green = 5, Blue, Ruby = Red }
    export function run() {
      const gem = [Gem.Blue, Gem.Green][0];
      const next: Gem = gem - 1;
      return [Gem.Blue, Gem[gem], Gem[next], Gem[0], Gem['Green'], \`\${gem}\`, gem / 4, [Gem.Red][0] ? 'y' : 'n'];
    }`,
    `enum Suit { Hearts = 'hearts', Spades = 'spades' }
    const COLOURS: Record<Suit, string> = { [Suit.Hearts]: 'red', [Suit.Spades]: 'black' };
    export function run() {
      return [Object.keys(Suit), Object.values(Suit).map((suit) => \`\${suit.toUpperCase()} \${COLOURS[suit]}\`)];
    }`,
    `enum Flag { None = 0, Solid = 1 << 0, Wet = 1 << 1, Hot = 1 << 2, Steam = Wet | Hot }
    const enum Side { Left = -1, Right = 1 }
    export function run() {
      let flags = Flag.None;
      flags |= Flag.Steam | Flag.Solid;
      flags &= ~Flag.Wet;
      return [flags, !!(flags & Flag.Hot), !(flags & Flag.Wet), Side.Left * 3, -Side.Right];
    }`,
    `class Board { static gem(): string { return Board.Gem[Board.Gem.Blue] + Board.Mood.Calm; } }
    namespace Board {
      export enum Gem { Red, Blue }
      export enum Mood { Calm = 'calm' }
    }
    export function run() { return Board.gem(); }`,
  ],
  classes: [
    `class Hero {
      readonly title: string;
      constructor(public name: string, private hp = 10, protected readonly pet?: string) {
        this.title = \`\${name}/\${hp}\`;
      }
      describe() { return \`\${this.title} \${this.hp / 4} \${this.pet}\`; }
    }
    export function run() {
      return [new Hero('a'), new Hero('b', 3, 'owl'), new Hero('c', undefined)].map((h) => h.describe());
    }`,
    `class Purse {
      static #made = 0;
      #coins = 0;
      coins = 'public';
      constructor() { Purse.#made++; }
      static get made() { return Purse.#made; }
      #fee(n: int) { return n > 5 ? 1 : 0; }
      add(n: int): this { this.#coins += n - this.#fee(n); return this; }
      minus(other: Purse) { return this.#coins - other.#coins; }
    }
    export function run() {
      const before = Purse.made, purse = new Purse().add(9).add(2);
      return [purse.minus(new Purse().add(3)), purse.coins, Purse.made - before];
    }`,
    `class Bar {
      private _value = 3;
      writes = 0;
      get value() { return this._value; }
      set value(next: number) { this.writes++; this._value = Math.max(0, Math.min(10, next)); }
      get ratio() { return this._value / 10; }
    }
    export function run() {
      const bar = new Bar();
      bar.value -= 9;
      const given = (bar.value = 50);
      const old = bar.value++;
      bar.value ||= 4;
      bar.value /= 4;
      return [given, old, bar.value, bar.ratio, bar.writes];
    }`,
    `abstract class Shape {
      constructor(readonly name: string) {}
      abstract area(): number;
      get label() { return \`\${this.name} \${this.area()}\`; }
    }
    class Box extends Shape {
      constructor(private w: int, private h: int) { super('box'); }
      area() { return this.w * this.h; }
    }
    class Wedge extends Box { override area() { return super.area() / 2; } }
    export function run() {
      const shapes: Shape[] = [new Box(3, 3), new Wedge(3, 3)];
      return shapes.map((shape) => [shape.label, shape instanceof Box, shape instanceof Wedge]);
    }`,
    `function note(log: string[], text: string) { log.push(text); return log.length; }
    class Base {
      log: string[] = [];
      first = note(this.log, 'base field');
      hp = 1;
      constructor() { note(this.log, \`base body \${this.hp}\`); }
    }
    class Child extends Base {
      second = note(this.log, 'child field');
      override hp = 5;
      constructor() { super(); note(this.log, \`child body \${this.hp}\`); }
    }
    export function run() { const child = new Child(); return [child.log, child.first, child.second]; }`,
    `class Gem { constructor(private size: int) {} toString() { return \`gem\${this.size}\`; } }
    export function run() {
      const gem = new Gem(2);
      return [\`\${gem}\`, 'a ' + gem, String(gem), [gem, new Gem(3)].join('+')];
    }`,
    `interface Scorer { score(bonus: int): int }
    class Flat implements Scorer { score() { return 7; } }
    class Timer implements Scorer {
      ticks = 0;
      tick = () => ++this.ticks;
      score(bonus: int) { return this.ticks + bonus; }
      free() { return 'free'; }
      get(key: string) { return key; }
    }
    export function run() {
      const timer = new Timer(), { tick } = timer;
      tick();
      const all: Scorer[] = [new Flat(), timer, { score: (bonus) => -bonus }];
      return [all.map((each) => each.score(2)), timer.free(), timer.get('k')];
    }`,
    `class Stack<T> {
      private items: T[] = [];
      push(...items: T[]) { this.items.push(...items); }
      pop(): T | undefined { return this.items.pop(); }
      get size() { return this.items.length; }
    }
    function last<T>(items: readonly T[]): T { return items[items.length - 1]; }
    export function run() {
      const stack = new Stack<int | null>();
      stack.push(1, null);
      return [stack.size, \`\${stack.pop()} \${stack.pop()} \${stack.pop()}\`, last(['a', 'b']), last([1, 3]) / 2];
    }`,
  ],
  parameters: [
    `function box(w: int, h = w * 2, label?: string) { return \`\${w}x\${h} \${label ?? 'none'}\`; }
    function grow(list: int[] = []) { list.push(1); return list.length; }
    function first(a = 1, b: int) { return a - b; }
    export function run() {
      return [box(1), box(1, 0, ''), box(2, undefined, 'x'), grow(), grow(), first(undefined, 5)];
    }`,
    `function lives(n: int | null = 3) { return \`\${n}\`; }
    function bonus(n?: int) { return n ? n : 9; }
    export function run() { return [lives(), lives(null), lives(undefined), lives(0), bonus(), bonus(0), bonus(2)]; }`,
    `function total(scale: number, ...parts: number[]) { parts.push(1); return scale * parts.reduce((a, b) => a + b); }
    function area(w: int, h: int) { return w * h; }
    export function run() {
      const parts = [1, 2], size: [int, int] = [3, 4];
      return [total(2), total(0.5, ...parts, 5, ...parts), parts, area(...size), Math.max(...parts, 0)];
    }`,
    `function spawn({ x = 0, y = x + 1, tags = [] }: { x?: number; y?: number; tags?: string[] } = {}) {
      return \`\${x},\${y},\${tags.length}\`;
    }
    const cross = ([a, b]: [int, int], [c, d]: int[]) => a * d - b * c;
    export function run() {
      return [spawn(), spawn({ x: 2.5 }), spawn({ y: 0, tags: ['a'] }), cross([1, 2], [3, 4])];
    }`,
  ],
  'null and undefined': [
    `interface Cell { gem: int; bomb?: boolean; timer?: int }
    export function run() {
      const cell: Cell = { gem: 1 };
      const seen: unknown[] = [cell.bomb ? 'y' : 'n', cell.timer === undefined, 'timer' in cell, \`\${cell.timer}\`];
      cell.timer = 0;
      seen.push(cell.timer ?? 5, Object.keys(cell));
      cell.bomb = undefined;
      delete cell.timer;
      return [seen, Object.keys(cell)];
    }`,
    `function kind(value: int | null | undefined) {
      return [value === null, value === undefined, value == null, \`\${value}\`, typeof value, value ?? -1];
    }
    export function run() { return [kind(null), kind(undefined), kind(0)]; }`,
    `class Foe { target?: Foe; loot: string | null = null; hp: int = 0; }
    export function run() {
      let best: int | undefined, worst: int;
      for (const n of [3, 9, 4]) if (best === undefined || n > best) best = n;
      worst = 3;
      const foe = new Foe(), seen: string[] = [];
      foe.hp = 2;
      for (let i = 0; i < 2; i++) { let fresh: int | undefined; seen.push(\`\${fresh}\`); fresh = i; }
      return [best, worst, seen, \`\${foe.target} \${foe.loot} \${foe.hp}\`];
    }`,
    `interface Room { exit?: { to: Room | null; keys?: string[] }; enter?: (n: int) => int }
    export function run() {
      let calls = 0;
      const rooms: Room[] = [{}, { exit: { to: null } }, { exit: { to: {}, keys: ['red'] }, enter: (n) => n * 2 }];
      const seen = rooms.map((r) => \`\${r.exit?.to?.exit} \${r.exit?.keys?.[0].length} \${r.enter?.(++calls)}\`);
      return [seen, calls, rooms[7]?.exit?.keys?.length ?? 'none'];
    }`,
    `export function run() {
      const options: { speed?: number; name?: string | null; on?: boolean } = { speed: 0, name: null, on: false };
      let calls = 0;
      options.speed ??= ++calls;
      options.name ??= \`n\${++calls}\`;
      options.on ??= true;
      options.speed ||= 2.5;
      options.name &&= options.name + '!';
      const groups: Record<string, int[]> = {};
      for (const n of [1, 2, 3]) (groups[n % 2 ? 'odd' : 'even'] ??= []).push(n);
      return [options, calls, groups];
    }`,
  ],
  loops: [
    `export function run() {
      const seen: number[] = [];
      for (let i = 0; i < 6; i++) { if (i % 2) continue; seen.push(i); }
      for (let i = 10; i > 0; i -= 4) seen.push(i);
      for (let i = 1; i <= 20; i *= 3) seen.push(i);
      for (let a = 0, b = 3; a < b; a++, b--) seen.push(a * 10 + b);
      for (let t = 0; t < 1; t += 0.3) seen.push(t);
      for (let i = 0; i < 2.5; i++) seen.push(i / 2);
      return seen;
    }`,
    `export function run() {
      const items = [1, 2, 2, 3];
      for (let i = 0; i < items.length; i++) if (items[i] === 2) items.splice(i--, 1);
      let limit = 5, turns = 0, i = 0;
      for (let j = 0; j < limit; j++) { limit--; turns++; }
      for (i = 2; i < 4; i++);
      for (;;) if (++turns > 6) break;
      return [items, limit, turns, i];
    }`,
    `export function run() {
      const seen: int[] = [];
      let n = 0;
      do { if (++n === 2) continue; seen.push(n); } while (n < 2);
      do seen.push(-n); while (n > 9);
      const stack = [4, 0, 5];
      let top: int | undefined;
      while ((top = stack.pop()) !== undefined) seen.push(top);
      while (n--) seen.push(n);
      return [seen, n];
    }`,
    `export function run() {
      const stock: Record<string, int> = { b: 1, 10: 2, a: 3, 2: 4 };
      let text = '';
      for (const key in stock) { text += key + stock[key]; delete stock.a; }
      for (const index in ['x', 'y']) text += index + 1;
      return [text, Object.keys(stock)];
    }`,
    `export function run() {
      const seen: unknown[] = [];
      for (const letter of 'aé🐸') seen.push(letter, letter.length);
      for (const [name, hp] of new Map([['z', 1], ['a', 2]])) seen.push(name + hp);
      for (const n of new Set([3, 1, 3])) seen.push(n);
      for (const [index, name] of ['p', 'q'].entries()) seen.push(index + name);
      for (let n of [1, 2]) { n /= 2; seen.push(n); }
      return seen;
    }`,
    `export function run() {
      const queue = [0], shrinking = [1, 2, 3, 4], seen: int[] = [];
      for (const n of queue) if (n < 3) queue.push(n + 1);
      for (const n of shrinking) { seen.push(n); shrinking.shift(); }
      let source = [7, 8];
      for (const n of source) { source = []; seen.push(n); }
      return [queue, seen];
    }`,
    `export function run() {
      const seen: string[] = [];
      rows: for (let y = 0; y < 4; y++) {
        columns: for (const x of [0, 1, 2]) {
          let z = 0;
          while (z++ < 2) {
            if (x === 0) continue columns;
            if (y === 1) continue rows;
            if (y === 2 && x === 2) break rows;
            seen.push(\`\${y}\${x}\${z}\`);
          }
        }
        seen.push('row');
      }
      check: { if (seen.length > 2) break check; seen.push('few'); }
      return seen;
    }`,
  ],
  switch: [
    `function path(n: int) {
      let text = '';
      switch (n) {
        case 0: text += 'a';
        case 1:
        case 2: text += 'b'; break;
        default: text += 'd';
        case 3: { const last = 'e'; text += last; }
      }
      return text;
    }
    export function run() { return [0, 1, 2, 3, 4].map(path); }`,
    `export function run() {
      let text = '';
      outer: for (let i = 0; i < 9; i++) {
        switch (i % 4) {
          case 0: if (text === '') break; text += 'x'; break;
          case 1: continue;
          case 2: for (const c of 'abc') { if (c === 'b') break; text += c; } break;
          default: if (i > 4) break outer;
        }
        text += '.';
      }
      return text;
    }`,
    `function rank(score: number) {
      switch (true) { case score >= 90: return 'A'; case score >= 50: return 'B'; default: return 'C'; }
    }
    export function run() {
      const asked: number[] = [];
      const ask = (n: number) => { asked.push(n); return n; };
      switch (ask(4) / 2) { case ask(1): asked.push(-1); case ask(2): asked.push(-2); case ask(3): asked.push(-3); }
      return [asked, rank(95), rank(50), rank(NaN)];
    }`,
    `type Move = { kind: 'swap'; a: int; b: int } | { kind: 'pop'; count: int } | { kind: 'pass' };
    function points(move: Move): number {
      switch (move.kind) {
        case 'swap': return move.a / move.b;
        case 'pop': { const { count } = move; return count * 10; }
        case 'pass': return 0;
        default: { const unknown: never = move; throw new Error(\`No such move: \${unknown}\`); }
      }
    }
    export function run() {
      return [points({ kind: 'swap', a: 1, b: 2 }), points({ kind: 'pop', count: 3 }), points({ kind: 'pass' })];
    }`,
  ],
  'assignments as values': [
    `export function run() {
      let i = 0, a = 0, b = 0;
      const list = [10, 20, 30, 40];
      const seen = [i++, i++, ++i, i--, i, list[i++], (a = b = 5), (a += 2) * (a -= 1), (b++, b++, b)];
      i = 0;
      list[i++] = list[i++] + i;
      list[i++] += i;
      i = i++ + i;
      return [seen, list, i, a];
    }`,
    `class Dice { n = 1; next() { return ++this.n; } }
    export function run() {
      const dice = new Dice(), slots = [0, 0, 0, 0, 0, 0, 0, 0, 0];
      const sum = dice.n + dice.next() * dice.n;
      slots[dice.next()] = dice.next();
      slots[dice.next()]++;
      dice.n += dice.next();
      return [sum, slots, { a: dice.n, b: dice.next(), c: dice.n }, \`\${dice.n} \${dice.next()}\`];
    }`,
    `export function run() {
      let n = 0;
      const seen: int[] = [];
      for (const on of [true, false]) {
        on && n++;
        on || (n += 10);
        seen.push(on ? n++ : n--, n);
        if (!on) seen.push(0);
        else if ((n *= 2) > 3) seen.push(n);
      }
      return seen;
    }`,
  ],
  closures: [
    `function counter(step: number) {
      let count = 0;
      return { next: () => (count += step), reset: () => { count = 0; step++; }, peek: () => count };
    }
    export function run() {
      const a = counter(1), b = counter(0.5);
      a.next(); b.next(); a.reset(); a.next();
      return [a.peek(), b.next()];
    }`,
    `export function run() {
      const calls: (() => int)[] = [];
      for (let i = 0; i < 3; i++) calls.push(() => i);
      for (let i = 0; i < 4; i++) { calls.push(() => i++); i++; }
      let shared = 0;
      while (shared < 2) { const own = shared++; calls.push(() => own * 10 + shared); }
      return [calls.map((call) => call()), calls.map((call) => call())];
    }`,
    `export function run() {
      let visits = 0;
      const result = walk(3);
      function walk(n: int): int { visits++; return n < 2 ? n : walk(n - 1) + skip(n); }
      function skip(n: int): int { return walk(n - 2); }
      const factorial = (n: int): int => (n ? n * factorial(n - 1) : 1);
      const early = () => late * 2;
      const late = 4;
      return [result, visits, factorial(5), early(), (() => visits++)(), visits];
    }`,
    `interface Card { cost: int; play: (n: int) => int }
    const add = (a: int) => (b: int) => a + b;
    function twice(n: int) { return n * 2; }
    export function run() {
      const cards: Card[] = [{ cost: 1, play: add(3) }, { cost: 2, play: twice }, { cost: 3, play: () => 1 }];
      const n = 1;
      let total = 0;
      cards.forEach(({ cost, play }, n) => { total += play(cost) * n; });
      { const n = 100; total += n; }
      return [total + n, cards[1].play === twice, cards[0].play(1)];
    }`,
  ],
  throw: [
    `function checked(n: int): int { if (n < 0) throw new RangeError(\`\${n} is negative\`); return n; }
    function fail(why: string): never { throw new Error(why); }
    export function run() { return [checked(1), new Map([['a', 0]]).get('a') ?? fail('no a')]; }`,
  ],
  destructuring: [
    `export function run() {
      const hero = { name: 'Hop', at: { x: 1, y: 2.5 }, bag: ['key', 'map'], hp: 3 };
      const { name: title, at: { x, y }, bag: [first, , third = 'none'], ...others } = hero;
      const [head, ...tail] = [1, 2, 3];
      const [a, b] = 'hi';
      const [only] = new Set([7, 8]);
      return [title, x / 2, y, first, third, others, head, tail, b + a, only];
    }`,
    `export function run() {
      let a = 1, b = 2;
      const list = [1, 2, 3], point = { x: 0, y: 0 };
      [a, b] = [b, a + b];
      [list[0], list[2]] = [list[2], list[0]];
      [point.x, point.y = 9] = list.slice(2);
      ({ x: a, y: list[1] } = point);
      [b, list[b - 3]] = [4, 7];
      return [a, b, list, point];
    }`,
    `function divide(a: int, b: int): [whole: int, rest: int] { return [Math.floor(a / b), a % b]; }
    export function run() {
      const pair: [int, string, boolean?] = [1, 'a'];
      pair[0]++;
      const [whole, rest] = divide(-7, 2);
      const source: { a?: int | null; b?: int | null } = { a: null };
      const { a = 5, b = 6 } = source;
      return [pair[1] + pair[0], pair.length, pair[2] ?? 'unset', whole, rest, a, b];
    }`,
  ],
  spread: [
    `export function run() {
      const row = [1, 2], grid = [row, [3]];
      const copy = [...grid], longer = [0, ...row, row.push(9), ...row];
      copy.pop();
      return [grid, copy, longer, [...'ab', ...new Set(['c'])], [...row, 0.5].map((n) => n / 2)];
    }`,
    `interface Options { speed: number; name: string; tags: string[] }
    const DEFAULTS: Options = { speed: 1, name: 'x', tags: [] };
    function make(given?: Partial<Options>): Options { return { ...DEFAULTS, ...given }; }
    export function run() {
      const fast = make({ speed: 2.5 }), key = 'slot' + 1;
      const extra = { ...make(), name: 'y', [key]: 1, ...(fast.speed > 9 && { dash: true }) };
      return [fast, make().speed / 2, Object.keys(extra), fast.tags === DEFAULTS.tags];
    }`,
  ],
  'truthiness and equality': [
    `export function run() {
      const values: unknown[] = [0, -0, NaN, '', null, undefined, false, 0.1, '0', ' ', [], {}, new Map(), () => 0];
      return values.map((value) => (value ? 1 : 0)).join('');
    }`,
    `function pick(name: string, count: int, list: int[] | null) {
      return [name || 'nobody', count || 5, count && name, list && list.length, !list, !!name, (list || [9])[0] ?? -1];
    }
    export function run() {
      return [pick('', 0, null), pick('a', 2, []), ['', 'x'].filter((s) => s), [0, 2].filter(Boolean)];
    }`,
    `export function run() {
      const a = { x: 1 }, b = { x: 1 }, row = [1], one: int = 1, half: float = 0.5;
      const mixed: (string | number)[] = [1, '1'];
      return [
        a === b, a === [a][0], row === row.slice(), [a].includes(b), [a, b].indexOf(b), one == half * 2,
        mixed[0] === mixed[1],
      ];
    }`,
    `function show(value: string | number | boolean | int[] | { hp: int }): string {
      if (typeof value === 'string') return value.toUpperCase();
      if (typeof value === 'number') return \`\${value / 2}\`;
      if (Array.isArray(value)) return value.join('-');
      return typeof value === 'object' && 'hp' in value ? \`hp\${value.hp}\` : \`\${!value}\`;
    }
    export function run() { return [show('a'), show(3), show(0.5), show(true), show([1, 2]), show({ hp: 4 })]; }`,
  ],
  numbers: [
    `export function run() {
      const n: int = -7, x: float = 7.5;
      let mean = 0, steps = 9;
      for (const part of [1, 2]) mean += part / 2;
      steps /= 2;
      return [
        n / 2, n % 3, 7 % -3, x % 2, -x % 2, mean, steps, 0.1 + 0.2, 1e3 / 16, 1_000 + 0xff + 0b11,
        0.016666666666666666,
      ];
    }`,
    `export function run() {
      const n: int = 3;
      let side = 2;
      side **= 5;
      return [n ** 2, 2 ** n ** 2, (-2) ** n, -(n ** 2), 2 ** -n, 1.5 ** 2, 0 ** 0, side, 2 ** 53, Math.pow(n, 3)];
    }`,
    `export function run() {
      const one: int = 1;
      let hash = 0x811c9dc5;
      for (const letter of 'hoppy') hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193) >>> 0;
      return [
        hash, one << 31, one << 32, -one >>> 0, -8 >> one, ~one, 0xffffffff & -one, 2 ** 32 + 5 | 0, -3.7 | 0, ~~3.7,
        one | 2 ^ 3 & 4,
      ];
    }`,
    `export function run() {
      const halves = [-2.5, -0.4, 0.5, 2.5];
      return [
        halves.map(Math.round), halves.map(Math.floor), halves.map(Math.ceil), halves.map(Math.trunc),
        halves.map(Math.sign), Math.floor(7 / 2), Math.max(1, 2.5, 2), Math.min(4, 3) / 2, Math.abs(-3) / 2,
        Math.sqrt(2), Math.PI,
      ];
    }`,
    `export function run() {
      let best = Infinity, worst = -Infinity;
      const before = \`\${best} \${worst} \${best + worst} \${1 / best}\`;
      for (const cost of [4, 2, 9]) { best = Math.min(best, cost); if (cost > worst) worst = cost; }
      return [before, best, worst, ['a', 'b', 'c'][best], Number.MAX_SAFE_INTEGER, Number.isFinite(best)];
    }`,
    `export function run() {
      const names = ['a', 'b', 'c', 'd'], score: number = 10, middle: number = names.length / 2;
      let big = 1;
      for (let i = 0; i < 70; i++) big *= 2;
      return [
        \`Score: \${score}\`, names[middle], names[score % 3], \`\${score / 4} \${score * 0.1} \${big} \${1 / big}\`,
        score + 1 + 'x' + 1 + score,
      ];
    }`,
    `export function run() {
      const speed: float = 1.25;
      return [
        String(5), String(2.0), String(null), String([1, [2]]), Number('12') + 1, Number(''), \`\${Number('1x')}\`,
        Number(true), +'3' / 2, parseInt('42px'), parseInt('ff', 16), parseFloat('2.5s'), speed.toFixed(1),
        (3).toFixed(2), (255).toString(16),
      ];
    }`,
  ],
  arrays: [
    `export function run() {
      const row = [1, 2, 1, 1];
      let pairs = 0;
      for (let x = 0; x <= row.length; x++) if (row[x - 1] === row[x]) pairs++;
      const next = row[4], grid = [[1], [2]];
      return [
        pairs, row[-1] === undefined, \`\${row[9]}\`, next ?? 'end', row[4] ? 1 : 0, grid[-1]?.[0] ?? 0,
        grid[0][1] === grid[1][1],
      ];
    }`,
    `export function run() {
      const list: int[] = [];
      for (let i = 0; i < 4; i++) list[i] = i * i;
      const seen = [list.push(7, 8), list.pop(), list.shift(), list.unshift(5), list.indexOf(4), list.length];
      const removed = list.splice(1, 2, 6);
      const before = list.concat([2], 3);
      list.length = 1;
      return [seen, removed, before, list, list.includes(5)];
    }`,
    `export function run() {
      const list = [5, 7, 8];
      return [
        list.map((n, i) => n / 2 + i), list.filter((n) => n % 2 === 1), list.find((n) => n > 5),
        list.findIndex((n) => n > 9), list.some((n) => n > 7), list.every((n, i, all) => n >= all[0] + i),
        list.reduce((sum, n) => sum + n / 2, 0), list.reduce((a, b) => a - b), list.reduce((text, n) => text + n, ''),
        list.flatMap((n) => [n, -n]).join(' '),
      ];
    }`,
    `export function run() {
      const list = [5, 7, 9], copy = list.slice();
      const same = copy.reverse() === copy;
      return [
        same, copy, list, list.slice(-2), list.slice(1, -1), list.slice(5), list.slice(2, 1), list.slice(-5),
        list.at(-1),
      ];
    }`,
    `export function run() {
      const players = Array.from({ length: 24 }, (_, id) => ({ id, score: (id * 7) % 3 }));
      players.sort((a, b) => b.score - a.score);
      return [
        players.map(({ id }) => id), [10, 9, 1].sort(), [0.3, 0.1, 0.2].sort((a, b) => a - b), ['b', 'B', 'a'].sort(),
      ];
    }`,
    `export function run() {
      const own = Array.from({ length: 2 }, () => new Array<number>(2).fill(0));
      const shared: int[][] = [[], []];
      shared.fill([0]);
      own[0][1] = 0.5;
      shared[0][0] = 4;
      const numbered = [0, 1].map((y) => [0, 1].map((x) => x + y * 2));
      return [
        own, shared, numbered.flat(), Array.from('ab'), Array.from(new Set([1, 2]), (n) => n / 2), [...own.keys()],
      ];
    }`,
  ],
  texts: [
    `export function run() {
      const text = ' Hop, hop ', word = text.trim();
      return [
        word.length, word[0], word[99] ?? '?', word.toUpperCase(), word.startsWith('Hop'), word.indexOf('op', 2),
        word.substring(5), word.slice(-3, -1), '7'.padStart(3, '0'), word.replace('op', 'i'),
        word.replaceAll('op', 'i'), '-'.repeat(2), word < 'a',
      ];
    }`,
    `export function run() {
      const n = 5;
      return [
        'a,,b'.split(','), ''.split(','), 'abc'.split(''), 'a,b,c'.split(',', 2), 'a' < 'B', '10' < '9',
        \`\${n}% of {x} %s \\u00e9 "q" \\\\ \\t\${n > 1 ? \`\${n}s\` : ''}\`, 'two\\nlines'.split('\\n'),
        String.fromCharCode(65 + n),
      ];
    }`,
  ],
  'records, maps and sets': [
    `export function run() {
      const counts: Record<string, int> = {}, flags: { [name: string]: boolean } = { on: false };
      for (const word of 'b a b size'.split(' ')) counts[word] = (counts[word] ?? 0) + 1;
      counts['a'] += 2;
      delete counts.b;
      counts.b = 9;
      const doubled = Object.fromEntries(Object.entries(counts).map(([word, n]) => [word, n * 2]));
      return [Object.keys(counts), Object.values(doubled), 'on' in flags, 'off' in flags, flags.off === undefined];
    }`,
    `interface Board { size: int; keys: int; length: number; values: int[] }
    export function run() {
      const board: Board = { size: 8, keys: 2, length: 3, values: [] }, alias = board;
      alias.size += 1;
      alias.values.push(board.keys++);
      const names: Record<number, string> = { 10: 'ten', 2: 'two' };
      names[board.size / 3] = 'three';
      return [board, board.length / 2, Object.keys(names), names[4 / 2], 3 in names];
    }`,
    `export function run() {
      const hp = new Map<string, number>([['b', 1], ['a', 2]]);
      hp.set('b', hp.get('b')! / 2).set('c', 0);
      const removed = [hp.delete('a'), hp.delete('a')];
      hp.set('a', 7);
      const seen: string[] = [];
      hp.forEach((value, key) => seen.push(key + value));
      const copy = new Map(hp);
      hp.clear();
      return [removed, seen, hp.size, [...copy.keys()], copy.has('c'), copy.get('c') ?? 9, \`\${copy.get('z')}\`];
    }`,
    `export function run() {
      const a = { x: 1 }, b = { x: 1 };
      const names = new Map([[a, 'a'], [b, 'b']]), numbers = new Set<number>([1, 2 / 2, 0.5, NaN, NaN]);
      const frontier = new Set([1]);
      for (const n of frontier) if (n < 6) frontier.add(n * 2).add(n + 1);
      a.x = 2;
      return [names.get(a), names.has({ x: 1 }), numbers.size, numbers.has(NaN), [...frontier]];
    }`,
  ],
};

/** What the programs of the kind `modules` import, by name. */
export const MODULES: Record<string, string> = {
  tuning: `export const SPEED = 3, LANES = [1, 2];
    export enum Side { Left, Right }
    export enum Mood { Calm = 'calm' }
    export let spawned = 0;
    export function spawn(count = 1) { spawned += count; return spawned; }
    export const twice = (n: number) => n * 2;`,
  rows: `export interface Row { hp: int }
    const BASE = 2;
    export const ANT: Row = { hp: BASE }, BEE: Row = { hp: 3 };`,
  foes: `import { Side, spawn } from './tuning';
    export { SPEED as PACE } from './tuning';
    export interface Loot { coins: number; key?: string }
    export class Raider { readonly id = spawn(); constructor(public side = Side.Right) {} }
    export class Boss extends Raider { loot: Loot = { coins: 2.5 }; }`,
};
