import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { enemy_jobs } from '../../assets-src/code_city/enemy_sheets.ts';
import { scratch_folder, write_file } from '../support/scratch.ts';

/** The jobs of a campaign whose enemies/ folder holds these files, each of which exports the named sheets. */
function jobs_of(files: Record<string, string[]>) {
  const root = scratch_folder();
  for (const [file, names] of Object.entries(files)) {
    const sheets = names.map((name) => `'${name}': { poses: { idle: [{}] }, draw: () => '' }`);
    const source = names.length > 0 ? `export const SHEETS = { ${sheets} };` : 'export const HELPER = 1;';
    write_file(path.join(root, 'assets-src', 'town', 'enemies', file), source);
  }
  return enemy_jobs('town', { folder: 'town', cell: [8, 8], pivot: [4, 4] }, pathToFileURL(root + path.sep));
}

test('a drawing is found in a file or in a folder, and a file with no SHEETS is passed over', async () => {
  const jobs = await jobs_of({ 'rat.ts': ['rat', 'rat_bare'], 'bat/poses.ts': ['bat'], 'rig.ts': [] });
  expect(jobs.map((job) => job.name)).toEqual(['bat', 'rat', 'rat_bare']);
});

test('a copied drawing that keeps its name is refused, and both files are named', async () => {
  await expect(jobs_of({ 'rat.ts': ['rat'], 'rat copy.ts': ['rat'] })).rejects.toThrow(
    /rat copy\.ts and .*rat\.ts both/,
  );
});

test('a name that is not in snake_case is refused', async () => {
  await expect(jobs_of({ 'rat.ts': ['Big Rat'] })).rejects.toThrow('"Big Rat" must be in snake_case');
});
