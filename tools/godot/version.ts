import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

export const OLDEST_VERSION = '4.6';
export const OFFICIAL_VERSION = '4.7.2';

export interface Godot {
  /** The program to start. */
  path: string;
  /** As `--version` prints it, such as `4.7.2.stable.official.abc123`. */
  version: string;
}

/** Asks a program which Godot it is. Anything else, or one that does not start, gives `undefined`. */
export async function read_version(program: string): Promise<string | undefined> {
  try {
    const running = promisify(execFile)(program, ['--headless', '--version'], { timeout: 60_000 });
    // A program that reads its input would otherwise wait for the whole time limit.
    running.child.stdin?.end();
    const { stdout } = await running;
    return /^\d+\.\d+(\.\d+)?\.[a-z]\S*/m.exec(stdout)?.[0];
  } catch {
    return undefined;
  }
}

export function is_supported(version: string): boolean {
  const [major, minor] = version.split('.').map(Number);
  const [oldest_major, oldest_minor] = OLDEST_VERSION.split('.').map(Number);
  return major > oldest_major || (major === oldest_major && minor >= oldest_minor);
}
