import path from 'node:path';
import { PROJECT_DIR, ROOT, SOURCE_DIR } from '../paths.ts';

/** Where a build reads and writes. */
export interface Folders {
  root: string;
  sources: string;
  godot: string;
  typings: string;
  /** Committed. The folder is hidden, so Godot ignores it. */
  digests: string;
}

/** The folders of a repository that is laid out like this one. */
export function folders_of(root: string = ROOT): Folders {
  const under_root = (folder: string): string => path.resolve(root, path.relative(ROOT, folder));
  return {
    root: path.resolve(root),
    sources: under_root(SOURCE_DIR),
    godot: under_root(PROJECT_DIR),
    typings: path.resolve(root, '.gd-typings'),
    digests: path.join(under_root(PROJECT_DIR), '.transpile'),
  };
}
