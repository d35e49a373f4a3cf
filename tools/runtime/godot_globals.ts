// Godot's spellings on Node, so that the pure folders run here as they are written. Import this before any of them.
// Only what gives the same bits on both runtimes is here, and the build refuses anything else in pure code.
// No name that JavaScript has is patched: the length of a text is `len(text)`, and a search is `list.has(item)`.

/** Godot's ints have no negative zero, which adding 0 removes. */
const whole = (value: number): number => value + 0;

/** Godot has no int for NaN or for a float past 2^63, and what it gives for them depends on the processor. */
function to_int64(value: number): number {
  if (!(Math.abs(value) < 2 ** 63)) throw new RangeError(`${value} does not fit in an int.`);
  return whole(value);
}

/** Halves round away from zero, where `Math.round` takes them up. */
const round_away = (value: number): number => (value < 0 ? -Math.round(-value) : Math.round(value));

const sign = (value: number): number => (value > 0 ? 1 : value < 0 ? -1 : 0);
const least = (first: number, second: number): number => (first < second ? first : second);
const greatest = (first: number, second: number): number => (first > second ? first : second);
const clamp = (value: number, low: number, high: number): number => (value < low ? low : value > high ? high : value);

function range(first: number, end?: number, step: number = 1): number[] {
  if (step === 0) throw new RangeError('range() has a step of 0.');
  const stop = end ?? first;
  const steps: number[] = [];
  for (let value = end === undefined ? 0 : first; step > 0 ? value < stop : value > stop; value += step) {
    steps.push(value);
  }
  return steps;
}

function posmod(value: number, modulus: number): number {
  if (modulus === 0) throw new RangeError('posmod() has a modulus of 0.');
  const rest = value % modulus;
  return (rest < 0 && modulus > 0) || (rest > 0 && modulus < 0) ? rest + modulus : whole(rest);
}

/** Godot reports a bad index where JavaScript would carry on, so Node must stop too. */
function checked_index(list: unknown[], index: number, limit: number): number {
  const from_start = index < 0 ? index + list.length : index;
  if (from_start < 0 || from_start >= limit) throw new RangeError(`Index ${index} is outside ${list.length} items.`);
  return from_start;
}

/** Godot's searches find NaN, as `includes` does. */
const is_same_item = (first: unknown, second: unknown): boolean => first === second || Object.is(first, second);

export const FUNCTIONS = {
  int: (value: number | boolean): number => to_int64(Math.trunc(Number(value))),
  float: (value: number | boolean): number => Number(value),
  str: (...parts: (string | number | boolean)[]): string => parts.join(''),
  len: (value: string | unknown[]): number => (typeof value === 'string' ? [...value] : value).length,
  range,
  posmod,
  absf: Math.abs,
  absi: Math.abs,
  signf: sign,
  signi: sign,
  minf: least,
  mini: least,
  maxf: greatest,
  maxi: greatest,
  clampf: clamp,
  clampi: clamp,
  floorf: Math.floor,
  floori: (value: number): number => to_int64(Math.floor(value)),
  ceilf: Math.ceil,
  ceili: (value: number): number => to_int64(Math.ceil(value)),
  roundf: round_away,
  roundi: (value: number): number => to_int64(round_away(value)),
  sqrt: Math.sqrt,
  fmod: (value: number, modulus: number): number => value % modulus,
  lerpf: (from: number, to: number, weight: number): number => from + (to - from) * weight,
  move_toward: (from: number, to: number, delta: number): number =>
    Math.abs(to - from) <= delta ? to : from + sign(to - from) * delta,
  is_nan: Number.isNaN,
  is_finite: Number.isFinite,
  /** What `join` takes. */
  PackedStringArray: (parts: string[]): string[] => parts.slice(),
};

export const CONSTANTS = { PI: Math.PI, TAU: Math.PI * 2, INF: Infinity };

export const ARRAY_METHODS = {
  size(this: unknown[]): number {
    return this.length;
  },
  is_empty(this: unknown[]): boolean {
    return this.length === 0;
  },
  has(this: unknown[], item: unknown): boolean {
    return this.includes(item);
  },
  count(this: unknown[], item: unknown): number {
    return this.filter((other) => is_same_item(other, item)).length;
  },
  front(this: unknown[]): unknown {
    return this[checked_index(this, 0, this.length)];
  },
  back(this: unknown[]): unknown {
    return this[checked_index(this, -1, this.length)];
  },
  append(this: unknown[], item: unknown): void {
    this.push(item);
  },
  append_array(this: unknown[], items: unknown[]): void {
    for (let index = 0, count = items.length; index < count; index++) this.push(items[index]);
  },
  push_front(this: unknown[], item: unknown): void {
    this.unshift(item);
  },
  insert(this: unknown[], index: number, item: unknown): number {
    this.splice(checked_index(this, index, this.length + 1), 0, item);
    return 0;
  },
  erase(this: unknown[], item: unknown): void {
    const index = this.findIndex((other) => is_same_item(other, item));
    if (index >= 0) this.splice(index, 1);
  },
  remove_at(this: unknown[], index: number): void {
    this.splice(checked_index(this, index, this.length), 1);
  },
  pop_back(this: unknown[]): unknown {
    return this.pop() ?? null;
  },
  pop_front(this: unknown[]): unknown {
    return this.shift() ?? null;
  },
  clear(this: unknown[]): void {
    this.length = 0;
  },
  duplicate(this: unknown[]): unknown[] {
    return this.slice();
  },
};

export const STRING_METHODS = {
  is_empty(this: string): boolean {
    return this.length === 0;
  },
  begins_with(this: string, text: string): boolean {
    return this.startsWith(text);
  },
  ends_with(this: string, text: string): boolean {
    return this.endsWith(text);
  },
  contains(this: string, text: string): boolean {
    return text !== '' && this.includes(text);
  },
  /** Godot strips spaces and control characters, not Unicode's other blanks. */
  strip_edges(this: string): string {
    return this.replace(/^[^!-\uffff]+|[^!-\uffff]+$/g, '');
  },
  to_lower(this: string): string {
    return [...this].map((letter) => [...letter.toLowerCase()][0]).join('');
  },
  to_upper(this: string): string {
    return [...this]
      .map((letter) => (letter.toUpperCase().length > letter.length ? letter : letter.toUpperCase()))
      .join('');
  },
  is_valid_int(this: string): boolean {
    return /^[+-]?\d+$/.test(this);
  },
  /** Reads the digits before the first full stop and passes over anything else. */
  to_int(this: string): number {
    const text = this.split('.')[0];
    const minus_signs = text.replace(/[1-9][^]*/, '').split('-').length - 1;
    return whole(Number(text.replace(/\D/g, '')) * (minus_signs % 2 === 1 ? -1 : 1));
  },
  trim_prefix(this: string, prefix: string): string {
    return this.startsWith(prefix) ? this.slice(prefix.length) : this;
  },
  trim_suffix(this: string, suffix: string): string {
    return this.endsWith(suffix) ? this.slice(0, this.length - suffix.length) : this;
  },
  left(this: string, count: number): string {
    return [...this].slice(0, count).join('');
  },
  join(this: string, parts: string[]): string {
    return parts.join(this);
  },
  get_slice(this: string, delimiter: string, index: number): string {
    if (delimiter === '' || index < 0) return '';
    return this.includes(delimiter) ? (this.split(delimiter)[index] ?? '') : this;
  },
  get_slice_count(this: string, delimiter: string): number {
    return this === '' || delimiter === '' ? 0 : this.split(delimiter).length;
  },
};

function install(target: object, members: object): void {
  for (const [name, value] of Object.entries(members)) {
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
  }
}

// oxlint-disable-next-line no-extraneous-class
install(globalThis, { RefCounted: class RefCounted {}, ...FUNCTIONS, ...CONSTANTS });
install(Array.prototype, ARRAY_METHODS);
install(String.prototype, STRING_METHODS);

type StringMethods = { [Name in keyof typeof STRING_METHODS]: OmitThisParameter<(typeof STRING_METHODS)[Name]> };

declare global {
  type int = number;
  type float = number;

  // oxlint-disable-next-line no-extraneous-class
  class RefCounted {}

  const PI: float;
  const TAU: float;
  const INF: float;

  function int(value: float | boolean): int;
  function float(value: float | boolean): float;
  function str(...parts: (string | int | boolean)[]): string;
  function len(value: string | unknown[]): int;
  function range(first: int, end?: int, step?: int): int[];
  function posmod(value: int, modulus: int): int;
  function absf(value: float): float;
  function absi(value: int): int;
  function signf(value: float): float;
  function signi(value: int): int;
  function minf(first: float, second: float): float;
  function mini(first: int, second: int): int;
  function maxf(first: float, second: float): float;
  function maxi(first: int, second: int): int;
  function clampf(value: float, low: float, high: float): float;
  function clampi(value: int, low: int, high: int): int;
  function floorf(value: float): float;
  function floori(value: float): int;
  function ceilf(value: float): float;
  function ceili(value: float): int;
  function roundf(value: float): float;
  function roundi(value: float): int;
  function sqrt(value: float): float;
  function fmod(value: float, modulus: float): float;
  function lerpf(from: float, to: float, weight: float): float;
  function move_toward(from: float, to: float, delta: float): float;
  function is_nan(value: float): boolean;
  function is_finite(value: float): boolean;
  function PackedStringArray(parts: string[]): string[];

  interface Array<T> {
    size(): int;
    is_empty(): boolean;
    has(item: T): boolean;
    count(item: T): int;
    front(): T;
    back(): T;
    append(item: T): void;
    append_array(items: T[]): void;
    push_front(item: T): void;
    insert(index: int, item: T): int;
    erase(item: T): void;
    remove_at(index: int): void;
    pop_back(): T;
    pop_front(): T;
    clear(): void;
    duplicate(): T[];
  }

  interface String extends StringMethods {}
}
