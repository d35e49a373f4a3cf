import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { in_scratch_folder } from '../../../tools/cli/index.ts';
import { ROOT } from '../../../tools/paths.ts';

test('a scratch folder goes when its work ends, well or badly', async () => {
  const folders: string[] = [];
  const use = (folder: string) => {
    fs.writeFileSync(`${folder}/file`, '');
    return folders.push(folder);
  };
  expect(await in_scratch_folder(async (folder) => use(folder))).toBe(1);
  await expect(in_scratch_folder((folder) => Promise.reject(new Error(`failed ${use(folder)}`)))).rejects.toThrow('2');
  expect(folders.map((folder) => fs.existsSync(folder))).toEqual([false, false]);
});

test('scratch folders go when the process exits in mid-work, as on Ctrl+C', () => {
  const script = `
    import { in_scratch_folder } from './tools/cli/index.ts';
    await in_scratch_folder((outer) => in_scratch_folder((inner) => {
      console.log(JSON.stringify([outer, inner]));
      process.exit(130);
    }));`;
  const args = ['--import', 'tsx', '--input-type=module', '--eval', script];
  const { stdout } = spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' });
  expect(JSON.parse(stdout).map((folder: string) => fs.existsSync(folder))).toEqual([false, false]);
});
