// `npm run build -- --fix`: reads the repository's code, fixes it, and writes back what changed.
import fs from 'node:fs';
import path from 'node:path';
import { list_files, relative_path } from '../files.ts';
import { format_code } from '../format_code.ts';
import { folders_of, type Folders } from '../project/folders.ts';
import { read_sources } from '../project/sources.ts';
import { read_text, write_text } from '../text_file.ts';
import { tool_hash } from '../transpile/digests.ts';
import { outline_of } from '../transpile/outline.ts';
import { refresh_scene_typings } from '../transpile/scene_typings.ts';
import { fix_texts, saved_like } from './fix_texts.ts';

const CODE_FOLDERS = ['ts-src', 'templates', 'tests', 'tools', 'scripts', 'assets-src'];

/** Every file of TypeScript, by its path from the root. */
export function read_code({ root }: Folders): Map<string, string> {
  const names = CODE_FOLDERS.flatMap((folder) =>
    list_files(path.join(root, folder), /(?<!\.d)\.ts$/).map((name) => `${folder}/${name}`),
  );
  return new Map(names.map((name) => [name, read_text(path.join(root, name))]));
}

/** The types of the scenes' nodes, by their paths from the root. */
export async function read_scene_typings(folders: Folders): Promise<Map<string, string>> {
  const outlines = new Map([...read_sources(folders)].map(([source, text]) => [source, outline_of(source, text)]));
  const typings = await refresh_scene_typings(folders, outlines, tool_hash());
  const folder = relative_path(folders.root, folders.typings);
  return new Map([...typings].map(([name, text]) => [`${folder}/${name}`, text]));
}

/** Returns the files that it changed, from the root. `warn` hears of what needs a person's eye. */
export async function fix_project(root?: string, warn: (message: string) => void = console.error): Promise<string[]> {
  const folders = folders_of(root);
  const fixed = fix_texts(read_code(folders), { context: await read_scene_typings(folders), warn });
  // Every text is made before the first is written, because a half-fixed project has other types.
  const files = new Map<string, string>();
  for (const [name, text] of fixed) {
    const file = path.join(folders.root, name);
    files.set(file, saved_like(fs.readFileSync(file, 'utf8'), await format_code(text, file)));
  }
  for (const [file, text] of files) write_text(file, text);
  return [...fixed.keys()];
}
