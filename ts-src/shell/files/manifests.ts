import { ModeManifest } from '../../core/launch/mode_manifest';
import { Routes } from '../../core/launch/routes';
import { RunSetup } from '../../core/run_setup';
import { Simulation } from '../../core/simulation';
import { Platform } from '../platform';
import { EngineScenes } from './engine_scenes';
import { JsonFile } from './json_file';

/** Finds the routes' manifests in the project. */
export class Manifests {
  /** A bad manifest is reported and left out, so the other games still play. */
  static load_routes(): Routes {
    const routes = new Routes();
    const folder = Platform.current.manifests_folder();
    for (const file_name of DirAccess.get_files_at(folder)) {
      if (file_name.get_extension().to_lower() !== 'json') continue;
      const path = folder.path_join(file_name);
      const file = new JsonFile(path);
      const manifest = new ModeManifest(file.value);
      const problem = file.problem === '' ? manifest.problem : file.problem;
      manifest.scenes = new EngineScenes();
      if (manifest.level_folder !== '') manifest.list_levels(Manifests.files_in(manifest.level_folder));
      if (problem === '') routes.add(manifest);
      else push_error(`${path}: ${problem}`);
    }
    return routes;
  }

  /** A fresh run of a game's rules, with no scene. */
  static start_rules(manifest: ModeManifest, setup: RunSetup): Simulation {
    return load<GDScript>(manifest.rules_path).call('new', setup) as Simulation;
  }

  /** Without hidden files, and by the names that they have in the project, which an export changes on disk. */
  static files_in(folder: string): string[] {
    const names: string[] = [];
    const listing = ResourceLoader.list_directory(folder);
    listing.sort();
    for (const file_name of listing) {
      if (!file_name.startsWith('.')) names.push(file_name);
    }
    return names;
  }
}
