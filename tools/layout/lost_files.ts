// Finds a manifest that names a missing file, and a master that no bake would find.
import fs from 'node:fs';
import path from 'node:path';
import { list_files, relative_path } from '../files.ts';
import type { Folders } from '../project/folders.ts';
import { read_text } from '../text_file.ts';
import { imports_in } from './circles.ts';
import { read_manifests } from './manifests.ts';
import { masters_in_old_folders, MOVED_RESOURCES, new_master_path } from './moves.ts';

const FIX = 'Run npm run build -- --fix.';

/** One sentence for each missing file. Call it after a build, which writes the script of a game's rules. */
export function missing_manifest_files(folders: Folders): string[] {
  const { root, godot } = folders;
  return [...read_manifests(folders)].flatMap(([file, manifest]) => {
    if (!manifest.is_playable()) return [];
    const fields = {
      'build.scene': manifest.scene_path,
      'build.rules': manifest.rules_path,
      'build.lobby': manifest.lobby_path,
      'hub.menu': manifest.menu_path,
    };
    return Object.entries(fields).flatMap(([field, resource]) => {
      if (!resource.startsWith('res://') || fs.existsSync(path.join(godot, resource.slice('res://'.length)))) return [];
      const moved = MOVED_RESOURCES.get(resource);
      const remedy = moved ? `The file is now ${moved}. ${FIX}` : 'Correct the path, or restore the file.';
      return `${relative_path(root, file)}: ${field} names ${resource}, which is missing. ${remedy}`;
    });
  });
}

/** One sentence for each master in an old folder that no other master imports. */
export function lost_masters({ root }: Folders): string[] {
  const stray = masters_in_old_folders(root);
  if (stray.length === 0) return [];
  const masters = list_files(path.join(root, 'assets-src'), /\.ts$/).map((name) => `assets-src/${name}`);
  const imports = masters.flatMap((file) => imports_in(file, read_text(path.join(root, file))));
  const imported = new Set(imports.map(({ target }) => target.replace(/(\.[jt]s)?$/, '.ts')));
  return stray
    .filter((file) => !imported.has(file))
    .map((file) => {
      const place = new_master_path(file)!;
      const remedy = fs.existsSync(path.join(root, place)) ? 'Another file is there, so merge the two by hand.' : FIX;
      return `No bake finds ${file}, which belongs at ${place}. ${remedy}`;
    });
}
