// Why a new mode cannot have its id or title.
import fs from 'node:fs';
import path from 'node:path';
import { ModeManifest } from '../../ts-src/core/launch/mode_manifest.ts';
import { Words } from '../../ts-src/core/words.ts';
import { describe_error, UserError } from '../cli/index.ts';
import { list_files, relative_path } from '../files.ts';
import { read_json_file } from '../json/json_file.ts';
import type { Folders } from '../project/folders.ts';
import { read_sources } from '../project/sources.ts';
import { manifest_files } from '../routes.ts';

const CLASS_NAME = /^export (?:abstract )?class ([A-Z]\w*)/m;

export const is_same_file = (first: string, second: string): boolean =>
  fs.existsSync(first) && fs.existsSync(second) && fs.realpathSync.native(first) === fs.realpathSync.native(second);

/** The concept's own file is no clash, even when it is among the manifests already. */
export function route_clash(folders: Folders, concept_file: string, id: string, cabinet: string): string | undefined {
  const others = manifest_files(path.join(folders.godot, 'manifests'))
    .filter((file) => !is_same_file(file, concept_file))
    .map((file) => ({ shown: relative_path(folders.root, file), file, route: read_route(file) }));
  const namesake = others.find(({ file, route }) => route.id === id || path.parse(file).name.toLowerCase() === id);
  if (namesake) return `id: ${id} is in use, by ${namesake.shown}`;
  const neighbour = others.find(({ route }) => Words.plain(route.cabinet) === Words.plain(cabinet));
  return neighbour && `title: the hub has a cabinet named "${cabinet}" already, from ${neighbour.shown}`;
}

export function file_clash(folders: Folders, id: string, files: Map<string, string>): string | undefined {
  const own_folders = [
    path.join(folders.sources, 'modes', id),
    path.join(folders.godot, 'modes', id),
    path.join(folders.godot, 'scenes', id),
  ];
  const taken = [...own_folders.filter((folder) => list_files(folder, /./).length > 0), ...files.keys()].find((file) =>
    fs.existsSync(file),
  );
  if (taken) return `id: ${id} is in use, by ${relative_path(folders.root, taken)}`;
  const classes = new Set([...files.values()].flatMap((text) => CLASS_NAME.exec(text)?.[1] ?? []));
  for (const [source, text] of read_sources(folders)) {
    const name = CLASS_NAME.exec(text)?.[1] ?? '';
    if (classes.has(name)) return `id: ${id} needs the class name ${name}, which is in use, by ts-src/${source}`;
  }
  return undefined;
}

function read_route(file: string): ModeManifest {
  try {
    return new ModeManifest(read_json_file(file));
  } catch (error) {
    throw new UserError(`Another route's manifest cannot be read, so nothing was changed.\n${describe_error(error)}`);
  }
}
