import path from 'node:path';
import '../runtime/godot_globals.ts';
import { ModeManifest } from '../../ts-src/core/launch/mode_manifest.ts';
import { Routes } from '../../ts-src/core/launch/routes.ts';
import { UserError } from '../cli/index.ts';
import { PROJECT_DIR, show_path } from '../paths.ts';
import { list_files } from '../transpile/project.ts';
import { read_json_file } from './json_file.ts';

/** As Godot lists them: with no folders, and no hidden files such as the `._NAME` twins that macOS leaves. */
export function manifest_files(folder: string): string[] {
  const names = list_files(folder, /\.json$/i).filter((name) => !name.includes('/'));
  return names.map((name) => path.join(folder, name));
}

function files_in(resource_folder: string): string[] {
  const folder = path.join(PROJECT_DIR, resource_folder.replace('res://', ''));
  return list_files(folder, /./).filter((name) => !name.includes('/'));
}

/** The routes, from the manifests that the game itself reads. */
export function load_routes(folder: string = path.join(PROJECT_DIR, 'manifests')): Routes {
  const routes = new Routes();
  for (const file of manifest_files(folder)) {
    const manifest = new ModeManifest(read_json_file(file));
    if (manifest.problem !== '') throw new UserError(`${show_path(file)}: ${manifest.problem}`);
    if (manifest.level_folder !== '') manifest.shelve_levels(files_in(manifest.level_folder));
    routes.add(manifest);
  }
  return routes;
}
