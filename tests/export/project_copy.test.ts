import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { copy_project } from '../../tools/export/package/project_copy.ts';
import { scratch_folder, write_file } from '../support/scratch.ts';

function project(script: string) {
  const folder = scratch_folder();
  write_file(path.join(folder, 'project.godot'));
  write_file(path.join(folder, 'core', 'dice.gd'), script);
  return folder;
}

test('the same content shares one copy and its import, and other content gets its own', async () => {
  const copies = scratch_folder();
  const first = await copy_project(project('one'), copies);
  const imported = write_file(path.join(first, '.godot', 'imported'));
  expect(await copy_project(project('one'), copies)).toBe(first);
  const second = await copy_project(project('two'), copies);
  expect(fs.readFileSync(path.join(second, 'core', 'dice.gd'), 'utf8')).toBe('two');
  expect(fs.existsSync(imported)).toBe(true);
});

test('a copy that has lost a file is made again', async () => {
  const copies = scratch_folder();
  const script = path.join(await copy_project(project('one'), copies), 'core', 'dice.gd');
  fs.rmSync(script);
  await copy_project(project('one'), copies);
  expect(fs.readFileSync(script, 'utf8')).toBe('one');
});

test.each([
  [29, true],
  [31, false],
])("another version's copy, unused for %i days, is kept: %s", async (days, is_kept) => {
  const copies = scratch_folder();
  const old = await copy_project(project('one'), copies);
  const last_use = new Date(Date.now() - days * 86_400_000);
  fs.utimesSync(old, last_use, last_use);
  await copy_project(project('two'), copies);
  expect(fs.existsSync(old)).toBe(is_kept);
});
