// What the game costs in a window, beside an empty project on the same renderer.
import fs from 'node:fs';
import path from 'node:path';
import { in_scratch_folder } from '../cli/index.ts';
import type { RunOptions } from '../godot/run.ts';
import { PROJECT_DIR } from '../paths.ts';
import { folders_of } from '../project/folders.ts';
import { PROBES, run_probe, type Measurements } from './probe.ts';
import { median, round, type Row } from './row.ts';

const LAUNCHES = 7;
const EMPTY_SETTINGS = `config_version=5
[display]
window/size/viewport_width=1280
window/size/viewport_height=720
[rendering]
renderer/rendering_method="gl_compatibility"
`;

/** A player's shader cache outlasts a launch, so these runs share their user data. */
export function window_options(folder: string, root?: string): RunOptions {
  return { display: 'rendered', root, env: { XDG_DATA_HOME: path.join(folder, 'user') } };
}

export function launch_empty_project(folder: string): Promise<Measurements> {
  const project = folders_of(folder).godot;
  fs.cpSync(path.join(PROJECT_DIR, PROBES), path.join(project, PROBES), { recursive: true });
  fs.writeFileSync(path.join(project, 'project.godot'), EMPTY_SETTINGS);
  // Lists the probes' base class, which is all that a Godot import would do here.
  const base = `"base": &"SceneTree", "class": &"BenchProbe", "path": "res://${PROBES}/probe.gd"`;
  const entry = `{${base}, "icon": "", "is_abstract": false, "is_tool": false, "language": &"GDScript"}`;
  fs.mkdirSync(path.join(project, '.godot'), { recursive: true });
  fs.writeFileSync(path.join(project, '.godot', 'global_script_class_cache.cfg'), `list=[${entry}]\n`);
  return run_probe('launch', [], window_options(folder, folder));
}

export function measure_launch(): Promise<Row[]> {
  return in_scratch_folder(async (folder) => {
    const empty: number[] = [];
    const game: number[] = [];
    for (let turn = 0; turn < LAUNCHES; turn++) {
      empty.push((await launch_empty_project(folder)).milliseconds);
      game.push((await run_probe('launch', [], window_options(folder))).milliseconds);
    }
    const seen = `${round(median(game))} ms against an empty project's ${round(median(empty))}`;
    const figure = median(game) / median(empty);
    return [{ measure: "Launch to the hub's first frame", seen, figure, unit: 'x', limit: 1.4 }];
  });
}
