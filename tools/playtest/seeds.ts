import { Routes } from '../../ts-src/core/launch/routes.ts';
import { UsageError, whole_number } from '../cli/index.ts';

export interface SeedRange {
  first: number;
  last: number;
}

/** Reads `A..B`, or one seed. */
export function read_seeds(text: string): SeedRange {
  const ends = text.split('..');
  if (ends.length > 2) throw new UsageError(`--seeds must look like 1..200, not "${text}".`);
  const [first, last = first] = ends.map((end) => whole_number('Each end of --seeds', end, 0, Routes.MAX_SEED));
  if (last < first) throw new UsageError(`--seeds must count upward, as in ${last}..${first}.`);
  return { first, last };
}
