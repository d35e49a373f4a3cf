import { expect, test } from 'vitest';
import { run_suite } from '../tools/godot/suites.ts';

const TIMEOUT_SECONDS = 2300;

test('two hours of random play log no error, and leave nodes and memory flat', async () => {
  const result = await run_suite('soak', { timeout_seconds: TIMEOUT_SECONDS, env: { HOPPY_MINUTES: '120' } });
  console.log(result.lines.join('\n'));
  expect(result.reasons).toEqual([]);
  expect(result.lines.join('\n')).toMatch(/^432\d{3} ticks in /m);
});
