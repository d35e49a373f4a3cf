// A copy of the repository as a fresh clone has it, and its commands.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../paths.ts';
import { read_text, write_text } from '../text_file.ts';

const NOT_CLONED = new Set(['.cache', '.gd-typings', '.git', '.godot', 'build', 'node_modules']);

export const run_file = promisify(execFile);

export function clone_into(root: string): void {
  fs.cpSync(ROOT, root, { recursive: true, filter: (file) => file === ROOT || !NOT_CLONED.has(path.basename(file)) });
}

/** Spares the copy its own install. */
export function clone_with_packages(root: string): void {
  clone_into(root);
  fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(root, 'node_modules'), 'junction');
}

export function edit_file(root: string, name: string, pattern: RegExp, text: string): void {
  const file = path.join(root, name);
  if (!write_text(file, read_text(file).replace(pattern, text))) throw new Error(`${name} has no ${pattern}.`);
}

/** Runs `scripts/NAME.ts` in the copy, and throws if it fails. */
export async function time_command(
  root: string,
  args: string[],
  env: NodeJS.ProcessEnv = {},
): Promise<{ seconds: number; output: string }> {
  const started = performance.now();
  const command = [path.join(root, 'scripts', 'run.mjs'), ...args];
  const { stdout } = await run_file(process.execPath, command, { env: { ...process.env, ...env } });
  return { seconds: (performance.now() - started) / 1000, output: stdout };
}

/** The same with `--json`, and gives that report. */
export async function run_json<Report>(root: string, args: string[]): Promise<Report & { seconds: number }> {
  const { seconds, output } = await time_command(root, [...args, '--json']);
  return { ...JSON.parse(output.trim().split('\n').at(-1)!), seconds };
}
