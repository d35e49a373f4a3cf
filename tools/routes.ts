import path from 'node:path';
import { ModeManifest } from '../ts-src/core/launch/mode_manifest.ts';
import { Routes } from '../ts-src/core/launch/routes.ts';
import { UserError } from './cli/index.ts';
import { list_files } from './files.ts';
import { read_json_file } from './json/json_file.ts';
import { PROJECT_DIR, show_path } from './paths.ts';
import { layer_of } from './project/layers.ts';
import { SceneFiles } from './scenes/scene_files.ts';

/** As Godot lists them: with no folders, and no hidden files such as the `._NAME` twins that macOS leaves. */
function names_in(folder: string, pattern: RegExp): string[] {
  return list_files(folder, pattern).filter((name) => !name.includes('/'));
}

export function manifest_files(folder: string): string[] {
  return names_in(folder, /\.json$/i).map((name) => path.join(folder, name));
}

/** Its folder in `ts-src/modes/`. Two campaigns share one. */
export const game_of_route = (route: ModeManifest): string => layer_of(route.rules_path.replace('res://', '')).mode;

/** The routes, from the manifests that the game itself reads. */
export function load_routes(folder: string = path.join(PROJECT_DIR, 'manifests')): Routes {
  const routes = new Routes();
  const scenes = new SceneFiles(PROJECT_DIR);
  for (const file of manifest_files(folder)) {
    const manifest = new ModeManifest(read_json_file(file));
    if (manifest.problem !== '') throw new UserError(`${show_path(file)}: ${manifest.problem}`);
    manifest.scenes = scenes;
    if (manifest.level_folder !== '') {
      manifest.list_levels(names_in(path.join(PROJECT_DIR, manifest.level_folder.replace('res://', '')), /./));
    }
    routes.add(manifest);
  }
  return routes;
}
