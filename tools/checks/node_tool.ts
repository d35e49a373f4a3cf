import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../paths.ts';

/** Runs a script on this Node with its output shown, and says whether it succeeded. */
function run_node(script: string, args: string[]): Promise<boolean> {
  // Without a shell, so that Windows needs neither bash nor its own quoting.
  const child = spawn(process.execPath, [script, ...args], { cwd: ROOT, stdio: ['ignore', 'inherit', 'inherit'] });
  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('close', (exit_code) => resolve(exit_code === 0));
  });
}

/** Runs `scripts/NAME.ts`. */
export function run_own_command(name: string, args: string[]): Promise<boolean> {
  return run_node(path.join(ROOT, 'scripts', 'run.mjs'), [name, ...args]);
}

/** Runs a command that an installed package provides. */
export function run_package(package_name: string, args: string[], command: string = package_name): Promise<boolean> {
  const folder = path.join(ROOT, 'node_modules', package_name);
  const { bin } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
  return run_node(path.join(folder, typeof bin === 'string' ? bin : bin[command]), args);
}
