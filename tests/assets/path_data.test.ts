import fc from 'fast-check';
import { expect, test } from 'vitest';
import { path_data } from '../../assets-src/kit/geometry.ts';

test('a path rounds its points exactly as toFixed does', () => {
  const thousandths = fc.integer({ min: -9999, max: 9999 }).map((count) => count / 1000);
  fc.assert(
    fc.property(fc.double(), thousandths, (x, y) => {
      expect(path_data([[x, y]])).toBe(`M${x.toFixed(2)} ${y.toFixed(2)}Z`);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
