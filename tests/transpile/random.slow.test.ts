import { expect, test } from 'vitest';
import { faults_among } from './random/compare.ts';

const [FIRST_SEED, BATCH, BATCHES] = [200, 500, 20];
const starts = Array.from({ length: BATCHES }, (_, index) => FIRST_SEED + index * BATCH);

test.each(starts)(
  `${BATCH} random programs from seed %d are refused, stop with an error, or give Node's result`,
  async (start) => {
    expect(await faults_among(start, BATCH)).toEqual([]);
  },
);
