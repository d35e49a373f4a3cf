import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../paths.ts';

/** Runs a script on this Node with its output shown, and says whether it succeeded. */
async function run_node(script: string, args: string[], env: NodeJS.ProcessEnv = {}): Promise<boolean> {
  // Without a shell, so that Windows needs neither bash nor its own quoting.
  const child = spawn(process.execPath, [script, ...args], {
    cwd: ROOT,
    env: { ...process.env, ...env },
    // Given the terminal, vitest would redraw its last lines over those of the other stages.
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  child.stdout.pipe(process.stdout);
  const [exit_code] = await once(child, 'close');
  return exit_code === 0;
}

/** Runs `scripts/NAME.ts`. */
export function run_own_command(name: string, args: string[]): Promise<boolean> {
  return run_node(path.join(ROOT, 'scripts', 'run.mjs'), [name, ...args]);
}

/** Runs the first command that an installed package provides. */
export function run_package(name: string, args: string[], env?: NodeJS.ProcessEnv): Promise<boolean> {
  const folder = path.join(ROOT, 'node_modules', name);
  const { bin } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
  return run_node(path.join(folder, typeof bin === 'string' ? bin : Object.values<string>(bin)[0]), args, env);
}
