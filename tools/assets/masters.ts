// Finds all that a group is drawn from, so that a group which has not changed need not be drawn.
import { realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { checksum, file_checksum } from '../checksums.ts';
import { ROOT } from '../paths.ts';
import { read_code } from './code.ts';

export interface Masters {
  /** Covers the group's code, the tools and packages that it uses, and the files that its modules list in `READS`. */
  digest: string;
  /** False when a module may read files and does not list them, so that `digest` does not decide the drawings. */
  is_complete: boolean;
  /** Whether a file has been saved since `digest` was taken. */
  has_changed(): boolean;
}

/** A job made by these modules declares in `is_pure` whether it reads files. */
const JOB_KINDS = ['assets', 'audio'].map((tool) => path.join(ROOT, 'tools', tool, 'index.ts'));

const saved_at = (file: string): number | undefined => statSync(file, { throwIfNoEntry: false })?.mtimeMs;

export async function read_masters(group_file: string): Promise<Masters> {
  const sources = new Set([realpathSync(group_file)]);
  const digests: string[] = [];
  const times = new Map<string, number | undefined>();
  let is_complete = true;
  for (const source of sources) {
    times.set(source, saved_at(source));
    if (!source.endsWith('.ts')) {
      digests.push(path.basename(source), file_checksum(source));
      continue;
    }
    const { digest, modules } = await read_code(source);
    digests.push(path.basename(source), digest);
    for (const file of modules.keys()) times.set(file, saved_at(file));
    const reached = new Set([source]);
    for (const file of reached) {
      const { imports, has_outside_imports } = modules.get(file)!;
      for (const imported of imports) if (!JOB_KINDS.includes(imported)) reached.add(imported);
      if (!has_outside_imports || !is_complete) continue;
      const { READS }: { READS?: string[] } = await import(pathToFileURL(file).href);
      is_complete = READS !== undefined;
      for (const read of READS ?? []) sources.add(realpathSync(path.resolve(ROOT, read)));
    }
  }
  const has_changed = (): boolean => [...times].some(([file, time]) => saved_at(file) !== time);
  return { digest: checksum(digests.join()), is_complete, has_changed };
}
