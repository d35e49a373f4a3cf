import fs from 'node:fs';
import path from 'node:path';

/** Fills a folder beside `target` and renames it into place, so an interrupted install leaves no half of one. */
export async function install_atomically(target: string, fill: (staging: string) => Promise<void>): Promise<void> {
  fs.mkdirSync(path.dirname(target), { recursive: true });
  remove_abandoned(target);
  const staging = `${target}.partial-${process.pid}`;
  remove(staging);
  remove(target);
  fs.mkdirSync(staging);
  try {
    await fill(staging);
    // Another command may have finished the same install meanwhile, and be running it.
    if (!fs.existsSync(target)) fs.renameSync(staging, target);
  } finally {
    remove(staging);
  }
}

function remove_abandoned(target: string): void {
  const prefix = `${path.basename(target)}.partial-`;
  for (const name of fs.readdirSync(path.dirname(target))) {
    if (!name.startsWith(prefix) || is_running(Number(name.slice(prefix.length)))) continue;
    remove(path.join(path.dirname(target), name));
  }
}

function is_running(process_id: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(process_id, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function remove(folder: string): void {
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
