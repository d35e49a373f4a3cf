import { expect, test } from 'vitest';
import { run_suite } from '../tools/godot/suite_run.ts';

const TIMEOUT_SECONDS = 2300;

test('two hours of random play log no error, and leave nodes and memory flat', async () => {
  const options = { timeout_seconds: TIMEOUT_SECONDS, fixed_frames: true, env: { HOPPY_MINUTES: '120' } };
  const result = await run_suite('soak', options);
  console.log(result.lines.join('\n'));
  expect(result.reasons).toEqual([]);
  expect(result.lines.join('\n')).toMatch(/^432\d{3} ticks in /m);
});
