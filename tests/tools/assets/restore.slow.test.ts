import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { build_assets } from '../../../tools/assets/build.ts';
import { select_jobs } from '../../../tools/assets/groups.ts';
import { describe_failure, run_godot } from '../../../tools/godot/run.ts';
import { ASSETS_DIR } from '../../../tools/paths.ts';
import { folders_of } from '../../../tools/transpile/project.ts';
import { snapshot, workshop } from './workshop.ts';

/** Godot adds lines of its own to an `.import`, so that need only exist. */
function is_committed(file, baked_dir) {
  const committed = path.join(ASSETS_DIR, file);
  if (!existsSync(committed)) return false;
  return file.endsWith('.import') || readFileSync(committed).equals(readFileSync(path.join(baked_dir, file)));
}

test('every asset is baked into an empty folder, as it is committed, and Godot imports them without a change', async () => {
  const shop = workshop();
  const options = { ...shop.folders, report_progress: () => {} };
  const { failures, changed, jobs } = await build_assets([], options);
  expect(failures).toEqual([]);
  // Only what came out as other bytes is baked a second time, to see whether it looks the same.
  const differing = changed
    .map((file) => path.relative(options.assets_dir, file).replaceAll(path.sep, '/'))
    .filter((file) => !is_committed(file, options.assets_dir));
  const suspects = (await select_jobs([])).jobs.filter(({ job }) =>
    job.outputs.some((output) => differing.includes(output.path) || differing.includes(`${output.path}.import`)),
  );
  if (suspects.length > 0) {
    const check = { ...workshop().folders, assets_dir: ASSETS_DIR, check: true, report_progress: () => {} };
    expect(
      await build_assets(
        suspects.map(({ label }) => label),
        check,
      ),
    ).toMatchObject({ changed: [], failures: [] });
  }
  expect(await build_assets([], options)).toMatchObject({ skipped: jobs, changed: [] });

  const baked = snapshot(options.assets_dir);
  expect(
    Object.keys(snapshot(ASSETS_DIR)).filter((file) => !(file in baked) && !/\.(import|uid|bak)$/.test(file)),
  ).toEqual([]);

  const project_dir = folders_of(shop.root).godot;
  cpSync(options.assets_dir, path.join(project_dir, 'Assets'), { recursive: true });
  writeFileSync(path.join(project_dir, 'project.godot'), 'config_version=5\n');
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
