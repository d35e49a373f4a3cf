import { read_last_cache } from './cache.ts';
import { source_path } from './library.ts';
import { folders_of } from './project.ts';

export interface SourcePlace {
  /** From the repository's root, with forward slashes. */
  file: string;
  line: number;
}

/** The TypeScript behind a line of a script such as `res://core/dice.gd`, as of the last build. */
export function locate_source(gd_res_path: string, line: number, root?: string): SourcePlace | null {
  const folders = folders_of(root);
  const source = gd_res_path.replace(/^res:\/\//, '').replace(/\.gd$/, '.ts');
  const source_line = read_last_cache(folders)?.conversions?.[source]?.script?.lines[line - 1];
  if (source_line === undefined) return null;
  return { file: source_path(folders, source), line: source_line };
}
