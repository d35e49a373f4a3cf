export type Random = () => number;

/** A repeatable stream of numbers from 0 up to 1. Start one inside each drawing, never at the top of a module. */
export function seeded_random(seed: number): Random {
  let state = seed;
  return () => {
    state = (Math.imul(state + 7919, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export const between = (random: Random, low: number, high: number): number => low + random() * (high - low);
export const pick = <T>(random: Random, choices: readonly T[]): T => choices[Math.floor(random() * choices.length)];
