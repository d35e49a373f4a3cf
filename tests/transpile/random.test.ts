import { expect, test } from 'vitest';
import { faults_among } from './random/compare.ts';

test("200 random programs are refused, stop with an error, or give Node's result", async () => {
  expect(await faults_among(0, 200)).toEqual([]);
});
