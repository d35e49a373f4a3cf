import fs from 'node:fs';
import path from 'node:path';
import '../runtime/godot_globals.ts';
import { ModeManifest } from '../../ts-src/core/launch/mode_manifest.ts';
import { Routes } from '../../ts-src/core/launch/routes.ts';
import { UserError } from '../cli/index.ts';
import { PROJECT_DIR, show_path } from '../paths.ts';
import { read_json_file } from './json_file.ts';

/** The routes, from the manifests that the game itself reads. */
export function load_routes(folder: string = path.join(PROJECT_DIR, 'manifests')): Routes {
  const routes = new Routes();
  for (const name of fs.readdirSync(folder).toSorted()) {
    if (!/\.json$/i.test(name)) continue;
    const file = path.join(folder, name);
    const manifest = new ModeManifest(read_json_file(file));
    if (manifest.problem !== '') throw new UserError(`${show_path(file)}: ${manifest.problem}`);
    routes.add(manifest);
  }
  return routes;
}
