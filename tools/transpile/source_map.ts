import { read_records } from './digests.ts';
import { source_path } from './library.ts';
import { digest, folders_of, read_script, source_name } from './project.ts';
import { unpack_lines } from './records.ts';

export interface SourcePlace {
  /** From the repository's root, with forward slashes. */
  file: string;
  line: number;
}

/** The TypeScript behind a line of a script such as `res://core/dice.gd`. Null unless a build wrote that script. */
export function locate_source(gd_res_path: string, line: number, root?: string): SourcePlace | null {
  const folders = folders_of(root);
  const source = source_name(gd_res_path.replace(/^res:\/\//, ''));
  const hash = digest(read_script(folders, source) ?? '');
  const scripts = read_records(folders, source).map(([, { script }]) => script);
  const line_map = scripts.find((script) => script?.hash === hash)?.line_map;
  const source_line = line_map === undefined ? undefined : unpack_lines(line_map)[line - 1];
  return source_line === undefined ? null : { file: source_path(folders, source), line: source_line };
}
