// What the game costs in a window, beside an empty project on the same renderer.
import fs from 'node:fs';
import path from 'node:path';
import { in_scratch_folder } from '../cli/index.ts';
import type { RunOptions } from '../godot/run.ts';
import { PROJECT_DIR } from '../paths.ts';
import { folders_of } from '../project/folders.ts';
import { PROBES, run_probe, type Measurements } from './probe.ts';
import { export_probes, find_release_template } from './release.ts';
import { median, round, skipped_row, type Row } from './row.ts';

type Launch = () => Promise<Measurements>;

const LAUNCH = "Launch to the hub's first frame";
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

/** Writes a project that holds only the launch probe, under `root`. Gives its folder. */
function write_empty_project(root: string): string {
  const project = folders_of(root).godot;
  for (const file of ['export_presets.cfg', `${PROBES}/probe.gd`, `${PROBES}/launch.gd`]) {
    fs.cpSync(path.join(PROJECT_DIR, file), path.join(project, file));
  }
  fs.writeFileSync(path.join(project, 'project.godot'), EMPTY_SETTINGS);
  // Lists the probes' base class, which is all that a Godot import would do here.
  const base = `"base": &"SceneTree", "class": &"BenchProbe", "path": "res://${PROBES}/probe.gd"`;
  const entry = `{${base}, "icon": "", "is_abstract": false, "is_tool": false, "language": &"GDScript"}`;
  fs.mkdirSync(path.join(project, '.godot'), { recursive: true });
  fs.writeFileSync(path.join(project, '.godot', 'global_script_class_cache.cfg'), `list=[${entry}]\n`);
  return project;
}

/**
 * A player's driver keeps its compiled shaders too. Mesa's cache is otherwise off for Debian's build, because of the
 * editor, and each launch would mostly time LLVM.
 */
function launch_options(folder: string, root?: string): RunOptions {
  const options = window_options(folder, root);
  const cache = { MESA_SHADER_CACHE_DISABLE: 'false', MESA_SHADER_CACHE_DIR: path.join(folder, 'mesa') };
  return { ...options, env: { ...options.env, ...cache } };
}

export function launch_empty_project(folder: string): Promise<Measurements> {
  write_empty_project(folder);
  return run_probe('launch', [], window_options(folder, folder));
}

export function measure_launch(): Promise<Row[]> {
  return in_scratch_folder(async (folder) => {
    const empty_project = write_empty_project(folder);
    const game: Launch = () => run_probe('launch', [], launch_options(folder));
    const empty: Launch = () => run_probe('launch', [], launch_options(folder, folder));
    return [await compare_launches(LAUNCH, game, empty), await measure_release_launch(empty_project, folder)];
  });
}

async function measure_release_launch(empty_project: string, folder: string): Promise<Row> {
  const measure = `${LAUNCH}, on the release template`;
  const template = await find_release_template();
  if (typeof template === 'string') return skipped_row(measure, template);
  const game = await export_probes(PROJECT_DIR, template, path.join(folder, 'game'));
  const empty = await export_probes(empty_project, template, path.join(folder, 'empty'));
  const options = launch_options(folder);
  return compare_launches(
    measure,
    () => game('launch', [], options),
    () => empty('launch', [], options),
  );
}

async function compare_launches(measure: string, launch_game: Launch, launch_empty: Launch): Promise<Row> {
  const empty: number[] = [];
  const game: number[] = [];
  // These fill the shader caches.
  await launch_empty();
  await launch_game();
  for (let turn = 0; turn < LAUNCHES; turn++) {
    empty.push((await launch_empty()).milliseconds);
    game.push((await launch_game()).milliseconds);
  }
  const seen = `${round(median(game))} ms against an empty project's ${round(median(empty))}`;
  return { measure, seen, figure: median(game) / median(empty), unit: 'x', limit: 1.5 };
}
