import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../tools/paths.ts';
import { scratch_folder } from '../support/scratch.ts';

test('npm run solve looks for --folder from where it was typed', () => {
  const folder = scratch_folder();
  const options = { cwd: ROOT, env: { ...process.env, INIT_CWD: folder }, encoding: 'utf8' } as const;
  const { status, stderr } = spawnSync(process.execPath, ['scripts/run.mjs', 'solve', '--folder', 'mine'], options);
  expect(stderr).toContain(`There is no level in ${path.join(folder, 'mine')}.`);
  expect(status).toBe(1);
});
