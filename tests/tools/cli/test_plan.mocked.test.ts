import path from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { plan_stages } from '../../../tools/checks/test_plan.ts';
import { run_vitest } from '../../../tools/checks/vitest.ts';
import { list_files } from '../../../tools/files.ts';
import { list_suites, run_suites } from '../../../tools/godot/suites.ts';
import { ROOT } from '../../../tools/paths.ts';

vi.mock('../../../tools/checks/vitest.ts', async (original) => ({
  ...(await original()),
  run_vitest: vi.fn(async () => ({ passed: 1, failed: 0 })),
}));
vi.mock('../../../tools/godot/suites.ts', async (original) => ({
  ...(await original()),
  run_suites: vi.fn(async () => ({ passed: 1, failed: 0 })),
}));

const VITEST_FILES = list_files(path.join(ROOT, 'tests'), /\.test\.ts$/).map((file) => `tests/${file}`);

beforeEach(() => void vi.clearAllMocks());

/** The suites and vitest files that the plan runs, and those that it lists as skipped. */
async function follow_plan(is_full: boolean) {
  const listed: string[] = [];
  for (const stage of plan_stages(is_full).filter(({ name }) => /vitest|suites/.test(name))) {
    const result = await stage.run();
    if (typeof result === 'object') listed.push(...(result.skipped ?? []).map((line) => line.split(':')[0]));
  }
  const files = vi.mocked(run_vitest).mock.calls.flatMap(([, names]) => names);
  const ran = [...vi.mocked(run_suites).mock.calls.flatMap(([names]) => names), ...files];
  return { ran, listed };
}

test.each([
  ['npm test', false],
  ['npm run test:full', true],
])('%s either runs or lists each suite and each vitest file, once', async (_command, is_full) => {
  const { ran, listed } = await follow_plan(is_full);
  expect([...ran, ...listed].toSorted()).toEqual([...list_suites(), ...VITEST_FILES].toSorted());
});

test('npm test runs the playtests whose cases no other suite has', async () => {
  const playtests = ['runner_playtest', 'platformer_playtest', 'candy_survival_playtest'];
  expect((await follow_plan(false)).ran).toEqual(expect.arrayContaining(playtests));
});

test('npm run test:full leaves out only the captures', async () => {
  expect((await follow_plan(true)).listed.filter((name) => !name.startsWith('capture_'))).toEqual([]);
});
