// `npm run build -- --fix`: reads the repository's code, fixes it, and writes back what changed.
import path from 'node:path';
import { relative_path } from '../files.ts';
import { folders_of, type Folders } from '../project/folders.ts';
import { read_sources } from '../project/sources.ts';
import { write_text } from '../text_file.ts';
import { tool_hash } from '../transpile/digests.ts';
import { outline_of } from '../transpile/outline.ts';
import { refresh_scene_typings } from '../transpile/scene_typings.ts';
import { format_like, read_code } from './code_files.ts';
import { fix_texts } from './fix_texts.ts';
import { fix_moved_files } from './moved_files.ts';

/** The types of the scenes' nodes, by their paths from the root. */
export async function read_scene_typings(folders: Folders): Promise<Map<string, string>> {
  const outlines = new Map([...read_sources(folders)].map(([source, text]) => [source, outline_of(source, text)]));
  const typings = await refresh_scene_typings(folders, outlines, tool_hash());
  const folder = relative_path(folders.root, folders.typings);
  return new Map([...typings].map(([name, text]) => [`${folder}/${name}`, text]));
}

/** Returns the files that it changed, from the root. `warn` is called with whatever a person should check. */
export async function fix_project(root?: string, warn: (message: string) => void = console.error): Promise<string[]> {
  const folders = folders_of(root);
  // First, since a spelling is fixed by its type, and an import that does not resolve has none.
  const moved = await fix_moved_files(folders, warn);
  const fixed = fix_texts(read_code(folders), { context: await read_scene_typings(folders), warn });
  // Every text is made before the first is written, because a half-fixed project has other types.
  const files = new Map<string, string>();
  for (const [name, text] of fixed) {
    const file = path.join(folders.root, name);
    files.set(file, await format_like(file, text));
  }
  for (const [file, text] of files) write_text(file, text);
  return [...new Set([...moved, ...fixed.keys()])];
}
