import { cpSync, existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { build_assets } from '../../../tools/assets/build.ts';
import { BAKE_THREADS } from '../../../tools/assets/pool.ts';
import { CHECKSUMS_FILE, Checksums, file_checksum } from '../../../tools/checksums.ts';
import { list_files } from '../../../tools/files.ts';
import { describe_failure, run_godot } from '../../../tools/godot/run.ts';
import { ASSETS_DIR, PROJECT_DIR } from '../../../tools/paths.ts';
import { folders_of } from '../../../tools/project/folders.ts';
import { read_text } from '../../../tools/text_file.ts';
import { snapshot, workshop } from './workshop.ts';

/** The committed files were baked there, and another processor rounds differently. */
const BAKES_SAME_BYTES = process.platform === 'linux' && process.arch === 'x64';

/** A checksum of each file. The committed lock file lists those of the `.import` files, to which Godot may add. */
function checksums_in(folder: string): string[] {
  // A maker's own files are not baked.
  const listed = new Checksums(folder).names();
  const names = list_files(folder, /(?<!\.import)$/).filter((name) => listed.includes(name));
  if (!BAKES_SAME_BYTES) return names;
  return [CHECKSUMS_FILE, ...names].map((name) => `${name} ${file_checksum(path.join(folder, name))}`);
}

test('every asset is baked into an empty folder, as it is committed, and Godot imports them without a change', async () => {
  const shop = workshop();
  const options = { assets_dir: shop.assets_dir, threads: BAKE_THREADS, report_progress: () => {} };
  const { failures, jobs } = await build_assets([], options);
  expect(failures).toEqual([]);
  expect(checksums_in(shop.assets_dir)).toEqual(checksums_in(ASSETS_DIR));
  expect(await build_assets([], options)).toMatchObject({ skipped: jobs, changed: [] });

  const baked = snapshot(shop.assets_dir);
  const project_dir = folders_of(shop.root).godot;
  cpSync(options.assets_dir, path.join(project_dir, 'Assets'), { recursive: true });
  // The project's rendering settings choose the GPU formats that an `.import` file lists.
  const rendering = /^\[rendering\]\n(?:(?!\[).*\n)*/m.exec(read_text(path.join(PROJECT_DIR, 'project.godot')))![0];
  writeFileSync(path.join(project_dir, 'project.godot'), `config_version=5\n${rendering}`);
  const run = await run_godot(['--import'], { root: shop.root, timeout_seconds: 600 });
  expect(run.ok, describe_failure(run)).toBe(true);
  expect(existsSync(path.join(project_dir, '.godot', 'imported')), 'the copy was imported').toBe(true);
  // A newer Godot may add parameters of its own, but must keep every line that was written.
  const imported = snapshot(path.join(project_dir, 'Assets'));
  const lines = (contents: string) => Buffer.from(contents, 'base64').toString().split('\n');
  for (const name of Object.keys(baked).filter((file) => file.endsWith('.import'))) {
    expect(lines(imported[name]), name).toEqual(expect.arrayContaining(lines(baked[name])));
  }
});
