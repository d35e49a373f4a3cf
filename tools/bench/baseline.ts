// The released game, which the frame's targets are ratios to.
import fs from 'node:fs';
import path from 'node:path';
import { extract } from 'tar';
import { in_scratch_folder } from '../cli/index.ts';
import { user_cache_dir } from '../godot/host.ts';
import { import_project } from '../godot/import.ts';
import { PROJECT_DIR, ROOT } from '../paths.ts';
import { folders_of } from '../project/folders.ts';
import { read_text, write_text } from '../text_file.ts';
import { run_file } from './clone.ts';

export const BASELINE = '7d55fdc';
export const FULL_FRAME = 'res://tests/bench/full_frame.gd';
export const BASELINE_CROWD_FRAME = 'res://tests/bench/crowd_frame.gd';

function has_baseline(): Promise<boolean> {
  return run_file('git', ['cat-file', '-e', `${BASELINE}^{commit}`], { cwd: ROOT }).then(
    () => true,
    () => false,
  );
}

/** Unpacks and imports that commit's Godot project in the cache, once. Gives its root, or nothing without the commit. */
export async function prepare_baseline(): Promise<string | undefined> {
  if (!(await has_baseline())) return undefined;
  const root = path.join(user_cache_dir(), `baseline-${BASELINE}`);
  const in_project = (script: string): string => path.join(folders_of(root).godot, script.replace('res://', ''));
  if (!fs.existsSync(in_project(BASELINE_CROWD_FRAME))) {
    fs.mkdirSync(root, { recursive: true });
    await in_scratch_folder(async (folder) => {
      const file = path.join(folder, 'baseline.tar');
      await run_file('git', ['archive', '--output', file, BASELINE, path.basename(PROJECT_DIR)], { cwd: ROOT });
      await extract({ file, cwd: root });
    });
    // That commit has no probe of a crowd alone, so its probe of every cap is given no other caps to fill.
    const probe = read_text(in_project(FULL_FRAME)).replaceAll(/BrawlCatalog\.MAX_(WARNINGS|SHOTS|PICKUPS)/g, '0');
    write_text(in_project(BASELINE_CROWD_FRAME), probe);
  }
  await import_project(root);
  return root;
}
