import { spawn, type ChildProcess } from 'node:child_process';
import os from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { in_scratch_folder, UserError } from '../cli/index.ts';
import { folders_of } from '../transpile/project.ts';
import { locate_source } from '../transpile/source_map.ts';
import { find_godot } from './find.ts';
import { find_on_path, has_display } from './host.ts';
import { GodotOutput } from './output.ts';

const DEFAULT_TIMEOUT_SECONDS = 300;
const VIRTUAL_SCREEN = ['--auto-servernum', '--server-args=-screen 0 1280x720x24'];
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** Moves `user://`. */
export const USER_DATA_VARIABLE = { win32: 'APPDATA', darwin: 'HOME' }[process.platform as string] ?? 'XDG_DATA_HOME';

export interface RunOptions {
  /** `headless` by default. `rendered` is a silent window, on a virtual display if need be; `window` is for people. */
  display?: 'headless' | 'rendered' | 'window';
  /** `Infinity` waits for ever. */
  timeout_seconds?: number;
  /** Prints Godot's output as it comes. */
  echo?: boolean;
  /** Hears each line of it as it comes. */
  on_line?: (line: string) => void;
  /** Uses the player's own saves and settings, and not an empty temporary `user://`. */
  real_user_data?: boolean;
  /** Added to the environment. */
  env?: NodeJS.ProcessEnv;
  /** Another repository with this layout. */
  root?: string;
}

export interface GodotRun {
  /** Exit code 0, in time, and with no error or warning: Godot's exit code alone says too little. */
  ok: boolean;
  exit_code: number;
  timed_out: boolean;
  /** Errors and warnings, at their TypeScript lines. */
  problems: string[];
  /** Both streams. */
  lines: string[];
}

/** Runs Godot on the project. `args` follow `--path`; the game's own come after a `'--'` among them. */
export async function run_godot(args: string[], options: RunOptions = {}): Promise<GodotRun> {
  const { display = 'headless', root } = options;
  const godot = await find_godot();
  const flags = { headless: ['--headless'], rendered: ['--audio-driver', 'Dummy', '--always-on-top'], window: [] };
  const command = [godot.path, ...flags[display], '--path', folders_of(root).godot, ...args];
  if (display === 'rendered' && !has_display()) command.unshift(find_xvfb(), ...VIRTUAL_SCREEN);
  if (options.real_user_data) return watch_process(command, {}, options);

  return in_scratch_folder((user_data) => watch_process(command, { [USER_DATA_VARIABLE]: user_data }, options));
}

/** Why a run is not `ok`. */
export function describe_failure(run: GodotRun): string {
  const reasons = [...run.problems];
  if (run.timed_out) reasons.push('Godot did not finish in time, and was stopped.');
  else if (reasons.length === 0) reasons.push(...run.lines.slice(-20), `Godot exited with code ${run.exit_code}.`);
  return reasons.join('\n');
}

function find_xvfb(): string {
  const xvfb = find_on_path('xvfb-run');
  if (xvfb) return xvfb;
  throw new UserError('A rendered run needs a display: set DISPLAY, or install xvfb-run (the package "xvfb").');
}

async function watch_process(command: string[], env: NodeJS.ProcessEnv, options: RunOptions): Promise<GodotRun> {
  const { timeout_seconds = DEFAULT_TIMEOUT_SECONDS, root } = options;
  // xvfb-run does not pass signals on, so it gets a process group that can be stopped as a whole.
  const is_group = path.basename(command[0]) === 'xvfb-run';
  const child = spawn(command[0], command.slice(1), {
    env: { ...process.env, GODOT_SILENCE_ROOT_WARNING: '1', ...env, ...options.env },
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: is_group,
  });
  const output = new GodotOutput((script, line) => locate_source(script, line, root));
  for (const name of ['stdout', 'stderr'] as const) {
    createInterface({ input: child[name] }).on('line', (raw_line) => {
      const line = output.add(raw_line);
      options.on_line?.(line);
      if (options.echo) process[name].write(`${line}\n`);
    });
  }

  let timed_out = false;
  const time_out = (): void => {
    timed_out = true;
    stop(child, is_group);
  };
  const timer = Number.isFinite(timeout_seconds) ? setTimeout(time_out, timeout_seconds * 1000) : undefined;
  const interrupt = (signal: NodeJS.Signals): void => {
    stop(child, is_group);
    process.exit(exit_code_for(signal));
  };
  for (const signal of STOP_SIGNALS) process.on(signal, interrupt);
  try {
    const exit_code = await new Promise<number>((resolve, reject) => {
      child.on('error', reject);
      child.on('close', (code, signal) => resolve(signal ? exit_code_for(signal) : (code ?? 1)));
    });
    const problems = output.problems();
    const ok = exit_code === 0 && !timed_out && problems.length === 0;
    return { ok, exit_code, timed_out, problems, lines: output.lines };
  } finally {
    clearTimeout(timer);
    for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
  }
}

function stop(child: ChildProcess, is_group: boolean): void {
  if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
  if (is_group) process.kill(-child.pid, 'SIGTERM');
  else child.kill('SIGTERM');
}

function exit_code_for(signal: NodeJS.Signals): number {
  return 128 + os.constants.signals[signal];
}
