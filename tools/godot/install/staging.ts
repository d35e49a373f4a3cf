// Unfinished work lies beside its target as `TARGET.partial-PID`, so two commands never write to the same one.
import fs from 'node:fs';
import path from 'node:path';
import { rename_with_retries } from '../../cli/index.ts';

/** Fills a folder beside `target` and renames it into place, so an interrupted install leaves no half of one. */
export async function install_atomically(target: string, fill: (staging: string) => Promise<void>): Promise<void> {
  fs.mkdirSync(path.dirname(target), { recursive: true });
  const staging = partial_path(target);
  for (const leftover of [...abandoned_partials(target), staging, target]) remove(leftover);
  fs.mkdirSync(staging);
  try {
    await fill(staging);
    // Another command may have finished the same install meanwhile, and be running it.
    if (!fs.existsSync(target)) rename_with_retries(staging, target);
  } finally {
    remove(staging);
  }
}

/** This process's partial file for `target`. It holds whatever an earlier command left unfinished, or is empty. */
export function claim_partial_file(target: string): string {
  fs.mkdirSync(path.dirname(target), { recursive: true });
  const file = partial_path(target);
  for (const abandoned of abandoned_partials(target)) {
    try {
      rename_with_retries(abandoned, file);
    } catch (error) {
      // Another command claimed it first.
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    }
  }
  fs.appendFileSync(file, '');
  return file;
}

export function remove(file_or_folder: string): void {
  fs.rmSync(file_or_folder, { recursive: true, force: true, maxRetries: 10 });
}

function partial_path(target: string): string {
  return `${target}.partial-${process.pid}`;
}

function abandoned_partials(target: string): string[] {
  const prefix = `${path.basename(target)}.partial-`;
  return fs
    .readdirSync(path.dirname(target))
    .filter((name) => name.startsWith(prefix) && !is_running(Number(name.slice(prefix.length))))
    .map((name) => path.join(path.dirname(target), name));
}

function is_running(process_id: number): boolean {
  try {
    // Signal 0 only tests whether the process exists.
    return process.kill(process_id, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
