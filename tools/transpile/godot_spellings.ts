// Godot's global names that pure code spells another way. `build --fix` rewrites them, and the build's errors say so.
// A function is keyed by its name and its count of arguments, with `*` for any other count.

export const CONSTANTS = new Map([
  ['PI', 'Math.PI'],
  ['INF', 'Infinity'],
]);

/** Pure code imports these from `core/math`, and engine code has Godot's. */
export const IN_CORE_MATH = new Set('TAU clampf clampi lerpf move_toward posmod range roundf roundi'.split(' '));

export const RENAMED_EVERYWHERE = {
  'absi/1': 'Math.abs',
  'ceili/1': 'Math.ceil',
  'floori/1': 'Math.floor',
  'maxi/2': 'Math.max',
  'mini/2': 'Math.min',
  'sqrt/1': 'Math.sqrt',
};

export const RENAMED_IN_PURE_CODE = {
  ...RENAMED_EVERYWHERE,
  'absf/1': 'Math.abs',
  'ceilf/1': 'Math.ceil',
  'floorf/1': 'Math.floor',
  'maxf/2': 'Math.max',
  'minf/2': 'Math.min',
  'signf/1': 'Math.sign',
  'signi/1': 'Math.sign',
  'is_finite/1': 'Number.isFinite',
  'is_nan/1': 'Number.isNaN',
};

/** These need more than a new name. The fixer has a rule for each. */
const REWRITTEN_IN_PURE_CODE = [
  'fmod/2',
  'int/1',
  'float/1',
  'str/1',
  'str/*',
  'len/1',
  'PackedStringArray/1',
] as const;

export type RewrittenCall = (typeof REWRITTEN_IN_PURE_CODE)[number];

const FIXABLE = new Set([
  'RefCounted',
  ...CONSTANTS.keys(),
  ...IN_CORE_MATH,
  ...[...Object.keys(RENAMED_IN_PURE_CODE), ...REWRITTEN_IN_PURE_CODE].map((key) => key.split('/')[0]),
]);

export const is_fixable_in_pure_code = (name: string): boolean => FIXABLE.has(name);
