import { cpSync, existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { build_assets } from '../../../tools/assets/build.ts';
import { describe_failure, run_godot } from '../../../tools/godot/run.ts';
import { ASSETS_DIR } from '../../../tools/paths.ts';
import { snapshot, workshop } from './workshop.ts';

test('every asset is baked into an empty folder, within its budget, and Godot imports them without a change', async () => {
  const shop = workshop();
  const options = { ...shop.folders, report_progress: () => {} };
  const { failures, changed, jobs } = await build_assets([], options);
  expect(failures).toEqual([]);
  const uncommitted = changed.filter(
    (file) => !existsSync(path.join(ASSETS_DIR, path.relative(options.assets_dir, file))),
  );
  expect(uncommitted).toEqual([]);
  expect(await build_assets([], options)).toMatchObject({ skipped: jobs, changed: [] });

  const baked = snapshot(options.assets_dir);
  const bytes = Object.values(baked).reduce((sum, contents) => sum + Buffer.byteLength(contents, 'base64'), 0);
  expect(bytes).toBeLessThan(40_000_000);

  const project_dir = path.join(shop.root, 'project');
  cpSync(options.assets_dir, path.join(project_dir, 'Assets'), { recursive: true });
  writeFileSync(path.join(project_dir, 'project.godot'), 'config_version=5\n');
  const run = await run_godot(['--import'], { project_dir, timeout_seconds: 600 });
  expect(run.ok, describe_failure(run)).toBe(true);
  // A newer Godot may add parameters of its own, but must keep every line that was written.
  const imported = snapshot(path.join(project_dir, 'Assets'));
  const lines = (contents: string) => Buffer.from(contents, 'base64').toString().split('\n');
  for (const name of Object.keys(baked).filter((file) => file.endsWith('.import'))) {
    expect(lines(imported[name]), name).toEqual(expect.arrayContaining(lines(baked[name])));
  }
});
