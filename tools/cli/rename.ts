import fs from 'node:fs';

/** What Windows answers while a virus scanner or an indexer has a new file open. */
const HELD_CODES = ['EPERM', 'EACCES', 'EBUSY'];
/** About 25 s in all: a scanner reads a whole engine before it lets go. */
const RETRY_DELAYS_MS = [25, 50, 100, 200, 400, 800, 1600, 3200, 6400, 12_800];

/** Renames a file or a folder, and waits for any other program that holds it. */
export function rename_with_retries(source: string, target: string): void {
  for (const delay_ms of RETRY_DELAYS_MS) {
    try {
      return fs.renameSync(source, target);
    } catch (error) {
      if (!HELD_CODES.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    }
    // A synchronous sleep, for the callers that write files synchronously.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, delay_ms);
  }
  fs.renameSync(source, target);
}
