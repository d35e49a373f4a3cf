import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** The repository, wherever the command was typed. */
export const ROOT = path.resolve(fileURLToPath(import.meta.url), '..', '..');
/** The installed package sets the variable, to play from a copy in the user's cache. */
export const PROJECT_DIR = process.env.HOPPY_PROJECT_DIR || path.join(ROOT, 'hoppys-adventure-arcade');
export const ASSETS_DIR = path.join(PROJECT_DIR, 'Assets');
export const SOURCE_DIR = path.join(ROOT, 'ts-src');
export const PREVIEWS_DIR = path.join(ROOT, 'docs', 'previews');
/** Ignored by git and safe to delete. */
export const CACHE_DIR = path.join(ROOT, '.cache');

/** A path for messages: relative with forward slashes inside the repository, unchanged outside it. */
export function show_path(file: string): string {
  const relative = path.relative(ROOT, file);
  const is_outside = relative.split(path.sep)[0] === '..' || path.isAbsolute(relative);
  return is_outside ? file : relative.split(path.sep).join('/');
}
