import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const in_use = new Set<string>();

/** Lends `work` an empty temporary folder, and removes it however the work ends. */
export async function in_scratch_folder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'hoppy-'));
  // Ctrl+C during a Godot run exits at once, past any `finally`.
  if (in_use.size === 0) process.on('exit', remove_all);
  in_use.add(folder);
  try {
    return await work(folder);
  } finally {
    remove(folder);
  }
}

function remove(folder: string): void {
  in_use.delete(folder);
  if (in_use.size === 0) process.off('exit', remove_all);
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

function remove_all(): void {
  for (const folder of in_use) remove(folder);
}
