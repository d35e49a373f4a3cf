// Godot's functions that have no standard twin, for Node. This file has no script: the build calls Godot's own.

export const TAU: float = Math.PI * 2;

/** `range(3)` is 0, 1 and 2. `range(5, 1, -2)` is 5 and 3. */
export function range(first: int, end?: int, step: int = 1): int[] {
  if (step === 0) throw new RangeError('range() has a step of 0.');
  const stop = end ?? first;
  const steps: int[] = [];
  for (let value = end === undefined ? 0 : first; step > 0 ? value < stop : value > stop; value += step) {
    steps.push(value);
  }
  return steps;
}

/** Halves round away from zero, where `Math.round` takes them up. */
export function roundf(value: float): float {
  return value < 0 ? -Math.round(-value) : Math.round(value);
}

/** As `roundf`. It throws for NaN and past 2^63, where Godot's result depends on the processor. */
export function roundi(value: float): int {
  if (!(Math.abs(value) < 2 ** 63)) throw new RangeError(`${value} does not fit in an int.`);
  // Godot's ints have no negative zero, which adding 0 removes.
  return Math.trunc(roundf(value)) + 0;
}

export function clampf(value: float, low: float, high: float): float {
  return value < low ? low : value > high ? high : value;
}

export function clampi(value: int, low: int, high: int): int {
  return value < low ? low : value > high ? high : value;
}

export function lerpf(from: float, to: float, weight: float): float {
  return from + (to - from) * weight;
}

/** The remainder with the sign of `modulus`, where `%` gives it the sign of `value`. */
export function posmod(value: int, modulus: int): int {
  if (modulus === 0) throw new RangeError('posmod() has a modulus of 0.');
  const rest = value % modulus;
  return (rest < 0 && modulus > 0) || (rest > 0 && modulus < 0) ? rest + modulus : rest + 0;
}

/** A step of `delta` towards `to`, which never passes it. */
export function move_toward(from: float, to: float, delta: float): float {
  if (Math.abs(to - from) <= delta) return to;
  return from + (to > from ? 1 : to < from ? -1 : 0) * delta;
}
