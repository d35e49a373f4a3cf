import { expect, test } from 'vitest';
import { audit_run, is_unfair } from '../../tools/fairness/audit.ts';
import { CAMPAIGNS, setup_for } from './arena.ts';

test.each(CAMPAIGNS)('over 200 seeds of %s, every hit on the average bot is fair', (mode) => {
  const hits = Array.from({ length: 200 }, (_, index) => audit_run(setup_for({ mode, seed: index + 1 }), 'average'));
  expect(hits.flat().length).toBeGreaterThan(200);
  expect(hits.flat().filter(is_unfair)).toEqual([]);
});
