import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { note } from '../cli/index.ts';
import { describe_crash, exit_code_for } from './exit_codes.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** How long a game may take to save and quit. */
const GRACE_SECONDS = 20;

export interface Supervision {
  env: NodeJS.ProcessEnv;
  cwd?: string;
  timeout_seconds: number;
  on_line(stream: 'stdout' | 'stderr', line: string): void;
  on_spawn?: (pid: number) => void;
  /** Takes the place of killing Godot, on a stop signal or at the time limit. */
  ask_to_quit?: () => void;
}

export interface Ending {
  exit_code: number;
  timed_out: boolean;
}

/** Runs Godot until it exits, its time is up, or this process is told to stop. A crash is reported on stderr. */
export async function supervise(command: string[], supervision: Supervision): Promise<Ending> {
  const { env, cwd, timeout_seconds, on_line, ask_to_quit } = supervision;
  // xvfb-run does not pass signals on, so it gets a process group that can be stopped as a whole.
  const is_group = path.basename(command[0]) === 'xvfb-run';
  // The terminal's Ctrl+C does not reach a detached process.
  const detached = is_group || ask_to_quit !== undefined;
  const child = spawn(command[0], command.slice(1), { env, cwd, stdio: ['ignore', 'pipe', 'pipe'], detached });
  if (child.pid !== undefined) supervision.on_spawn?.(child.pid);
  for (const stream of ['stdout', 'stderr'] as const) {
    createInterface({ input: child[stream] }).on('line', (line) => on_line(stream, line));
  }

  const timers: NodeJS.Timeout[] = [];
  const after = (seconds: number, action: () => void): void => void timers.push(setTimeout(action, seconds * 1000));
  let was_killed = false;
  let timed_out = false;
  let stop_signal: NodeJS.Signals | undefined;
  const kill_now = (): void => {
    was_killed = true;
    kill(child, is_group);
  };
  const stop = (): void => {
    if (!ask_to_quit) return kill_now();
    ask_to_quit();
    after(GRACE_SECONDS, () => {
      note(`The game did not quit within ${GRACE_SECONDS} s, and was killed.`);
      kill_now();
    });
  };
  const on_signal = (signal: NodeJS.Signals): void => {
    // One Ctrl+C arrives twice: from the terminal, and passed on by npm.
    if (stop_signal) return;
    stop_signal = signal;
    stop();
    if (!ask_to_quit) process.exit(exit_code_for(signal));
    note('Saving and quitting...');
  };

  for (const signal of STOP_SIGNALS) process.on(signal, on_signal);
  if (Number.isFinite(timeout_seconds)) {
    after(timeout_seconds, () => {
      timed_out = true;
      stop();
    });
  }
  try {
    const [code, signal] = await once(child, 'close');
    const exit_code = signal ? exit_code_for(signal) : code;
    const crash = describe_crash(exit_code);
    if (crash && !was_killed) note(`Godot ${crash}.`);
    return { exit_code: stop_signal ? exit_code_for(stop_signal) : exit_code, timed_out };
  } finally {
    for (const timer of timers) clearTimeout(timer);
    for (const signal of STOP_SIGNALS) process.off(signal, on_signal);
  }
}

function kill(child: ChildProcessByStdio<null, Readable, Readable>, is_group: boolean): void {
  // A program that Godot started may outlive it, and would keep these open.
  child.stdout.destroy();
  child.stderr.destroy();
  if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
  if (is_group) process.kill(-child.pid, 'SIGTERM');
  else child.kill('SIGTERM');
}
