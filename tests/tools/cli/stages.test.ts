import { beforeEach, expect, test, vi } from 'vitest';
import { run_stages } from '../../../tools/checks/stages.ts';
import { read_report } from '../../../tools/checks/vitest.ts';
import { UserError } from '../../../tools/cli/index.ts';

beforeEach(() => {
  vi.spyOn(console, 'log').mockImplementation(() => {});
  vi.spyOn(console, 'error').mockImplementation(() => {});
});

test('stages go on after a failure, and the last line adds them up', async () => {
  const summary = await run_stages([
    { name: 'Lint', run: async () => false },
    { name: 'Drift', run: () => Promise.reject(new UserError('Refused.')) },
    { name: 'Suites', run: async () => ({ passed: 5, failed: 0, skipped: ['capture: no window'] }) },
  ]);
  expect(summary).toEqual({ passed: 5, failed: 2, failing: ['Lint', 'Drift'], skipped: ['capture: no window'] });
  expect(console.log).toHaveBeenLastCalledWith('5 passed, 2 failed');
});

test('what cannot run after a failed set-up is named', async () => {
  const summary = await run_stages([
    { name: 'Set-up', run: async () => false, is_needed_by_the_rest: true },
    { name: 'Suites', run: async () => true },
  ]);
  expect(summary).toMatchObject({ passed: 0, failed: 1, skipped: ['Suites: Set-up failed'] });
});

test('a vitest run that fails with no failed test still counts as a failure', () => {
  const report = { numPassedTests: 3, numFailedTests: 0, testResults: [] };
  expect([read_report(report, true).failed, read_report(report, false).failed]).toEqual([0, 1]);
});
