import { spawnSync } from 'node:child_process';
import { UserError } from '../cli/index.ts';
import { describe_crash, exit_code_for } from '../godot/exit_codes.ts';

const TIMEOUT_MS = 600_000;
const MOST_OUTPUT_BYTES = 64e6;

export interface ProgramRun {
  succeeded: boolean;
  /** Both streams, and a last line if the program crashed. */
  output: string;
}

/** Runs a program to its end. With no shell, so that Windows needs no quoting. */
export function run_program(command: string[], env: NodeJS.ProcessEnv = {}): ProgramRun {
  const run = spawnSync(command[0], command.slice(1), {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    encoding: 'utf8',
    timeout: TIMEOUT_MS,
    maxBuffer: MOST_OUTPUT_BYTES,
  });
  if (run.error) throw new UserError(`${command[0]} could not be run: ${run.error.message}`);
  const crash = describe_crash(run.signal ? exit_code_for(run.signal) : (run.status ?? 1));
  const output = [run.stdout, run.stderr, crash ? `${command[0]} ${crash}.` : ''].join('\n').trim();
  return { succeeded: run.status === 0, output };
}

export function program_name(name: string, platform: NodeJS.Platform): string {
  return platform === 'win32' ? `${name}.exe` : name;
}
