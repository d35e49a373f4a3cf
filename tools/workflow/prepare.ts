import { note } from '../cli/index.ts';
import { find_godot } from '../godot/find.ts';
import { import_project } from '../godot/import.ts';
import type { Godot } from '../godot/version.ts';
import { build_scripts, describe_build } from '../transpile/build.ts';
import { with_report } from './build_report.ts';
import { check_project } from './check_project.ts';

/** Makes the project ready to run: finds or fetches Godot, builds the scripts and imports the assets. */
export async function prepare_project(): Promise<Godot> {
  const godot = await find_godot();
  note(`Godot ${godot.version} (${godot.path})`);
  await with_report(async () => {
    note(describe_build(await build_scripts()));
    await Promise.all([import_project(), check_project()]);
  });
  return godot;
}
