import { expect, test } from 'vitest';
import { run_suite } from '../../../tools/godot/suite_run.ts';

test('ENet keeps the link of a player who stalls for 12 real seconds', async () => {
  const options = { only_case: 'stalls for 12 s', env: { HOPPY_SECOND_MS: '1000' } };
  const result = await run_suite('candy_survival_lan', options);
  expect(result.reasons, result.lines.join('\n')).toEqual([]);
});
