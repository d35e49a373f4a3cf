// Brings a maker's masters, imports and manifests up to date with the files that have moved since release 0.1.0.
import fs from 'node:fs';
import path from 'node:path';
import { rename_with_retries } from '../cli/index.ts';
import { relative_path } from '../files.ts';
import {
  CAMPAIGN_HUB_FIELDS,
  masters_in_old_folders,
  MOVED_RESOURCES,
  new_master_path,
  RENAMED_CALLS,
} from '../layout/moves.ts';
import type { Folders } from '../project/folders.ts';
import { source_name } from '../project/sources.ts';
import { manifest_files } from '../routes.ts';
import { write_text } from '../text_file.ts';
import { format_like, read_code } from './code_files.ts';
import { mend_imports } from './moved_imports.ts';

type Warn = (message: string) => void;

/** Returns the files that it moved or changed, by their new paths from the root. */
export async function fix_moved_files(folders: Folders, warn: Warn): Promise<string[]> {
  const at = (name: string): string => path.join(folders.root, name);
  const moves = plan_moves(folders.root, warn);
  // A template's imports resolve only once it is filled in.
  const code = [...read_code(folders)].filter(([name]) => !name.startsWith('templates/'));
  const texts = new Map(code.map(([name, text]) => [moves.get(name) ?? name, text]));
  const exists = (name: string): boolean => fs.statSync(at(name), { throwIfNoEntry: false })?.isFile() ?? false;
  const mended = mend_imports({ texts, moves, exists, warn });
  for (const [name, before] of texts) {
    const text = mended.get(name) ?? before;
    const renamed = [...RENAMED_CALLS].reduce((all, [old, call]) => all.replaceAll(old, call), text);
    if (renamed !== text && name.startsWith('ts-src/')) mended.set(name, renamed);
  }

  for (const [old, moved] of moves) {
    fs.mkdirSync(path.dirname(at(moved)), { recursive: true });
    rename_with_retries(at(old), at(moved));
    for (let folder = path.dirname(at(old)); fs.readdirSync(folder).length === 0; folder = path.dirname(folder)) {
      fs.rmdirSync(folder);
    }
    warn(`${old} is now ${moved}.`);
  }
  for (const [name, text] of mended) write_text(at(name), await format_like(at(name), text));
  return [...new Set([...moves.values(), ...mended.keys(), ...fix_manifests(folders)])];
}

/** The new path of each master that can move, by its old one. */
function plan_moves(root: string, warn: Warn): Map<string, string> {
  const moves = new Map<string, string>();
  for (const old of masters_in_old_folders(root)) {
    const moved = new_master_path(old)!;
    const is_taken = fs.existsSync(path.join(root, moved)) || [...moves.values()].includes(moved);
    if (is_taken) warn(`${old} belongs at ${moved}, where there is another file. Merge the two by hand.`);
    else moves.set(old, moved);
  }
  return moves;
}

/** A manifest may be in UTF-8 or in either order of UTF-16. */
const ENCODERS = [
  (text: string) => Buffer.from(text, 'utf8'),
  (text: string) => Buffer.from(text, 'utf16le'),
  (text: string) => Buffer.from(text, 'utf16le').swap16(),
];

/** Replaces bytes, and not text, so that the rest of each file stays exactly as it was saved. */
function fix_manifests(folders: Folders): string[] {
  const hub_fields = JSON.stringify(CAMPAIGN_HUB_FIELDS).slice(1, -1);
  const replacements = [...MOVED_RESOURCES]
    .filter(([, moved]) => has_resource(folders, moved))
    .map(([old, moved]) => (old.endsWith('.tscn') ? [`${old}"`, `${moved}", ${hub_fields}`] : [old, moved]))
    .flatMap((paths) => ENCODERS.map((encode) => paths.map((resource) => encode(resource).toString('latin1'))));
  return manifest_files(path.join(folders.godot, 'manifests')).flatMap((file) => {
    const bytes = fs.readFileSync(file, 'latin1');
    const fixed = replacements.reduce((all, [old, moved]) => all.replaceAll(old, moved), bytes);
    if (fixed === bytes) return [];
    fs.writeFileSync(file, fixed, 'latin1');
    return relative_path(folders.root, file);
  });
}

/** A script counts once its source is there, since the build follows. */
function has_resource({ godot, sources }: Folders, resource: string): boolean {
  const name = resource.slice('res://'.length);
  return fs.existsSync(name.endsWith('.gd') ? path.join(sources, source_name(name)) : path.join(godot, name));
}
