import { read_cache } from './cache.ts';
import { folders_of, relative_path } from './project.ts';

export interface SourcePlace {
  /** From the repository's root, with forward slashes. */
  file: string;
  line: number;
}

/** The TypeScript behind a line of a script such as `res://core/dice.gd`, as of the last build. */
export function locate_source(gd_res_path: string, line: number, root?: string): SourcePlace | null {
  const folders = folders_of(root);
  const source = gd_res_path.replace(/^res:\/\//, '').replace(/\.gd$/, '.ts');
  const source_line = read_cache(folders).conversions[source]?.script?.lines[line - 1];
  if (source_line === undefined) return null;
  return { file: `${relative_path(folders.root, folders.sources)}/${source}`, line: source_line };
}
