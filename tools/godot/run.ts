import { in_scratch_folder, UserError } from '../cli/index.ts';
import { folders_of } from '../project/folders.ts';
import { locate_source } from '../project/source_map.ts';
import { make_private_profile } from './editor_folders.ts';
import { find_godot } from './find.ts';
import { find_on_path, has_display } from './host.ts';
import { debian_variables } from './install/debian.ts';
import type { Lifeline } from './lifeline.ts';
import { GodotOutput } from './output.ts';
import { supervise } from './supervise.ts';

const DEFAULT_TIMEOUT_SECONDS = 300;
const VIRTUAL_SCREEN = ['--auto-servernum', '--server-args=-screen 0 1280x720x24'];
/** Moves `user://`. */
export const USER_DATA_VARIABLE = { win32: 'APPDATA', darwin: 'HOME' }[process.platform as string] ?? 'XDG_DATA_HOME';

export interface RunOptions {
  /** `headless` by default. `rendered` is a silent window, on a virtual display if need be; `window` is for people. */
  display?: 'headless' | 'rendered' | 'window';
  /** `Infinity` waits for ever. */
  timeout_seconds?: number;
  /** Prints Godot's output as it comes. */
  echo?: boolean;
  /** Called with each line of Godot's output. */
  on_line?: (line: string) => void;
  /** Called with the id of Godot's process. */
  on_spawn?: (pid: number) => void;
  /** Uses the user's own saves and editor settings, and not temporary ones. */
  real_user_data?: boolean;
  /** For the game itself: it is asked to quit through this, in place of being killed. */
  lifeline?: Lifeline;
  /** Added to the environment. */
  env?: NodeJS.ProcessEnv;
  /** Another repository with this layout. */
  root?: string;
  /** An exported program, to run in place of the editor and the project. */
  program?: string;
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
  const { display = 'headless', root, program } = options;
  const godot = await find_godot();
  const flags = { headless: ['--headless'], rendered: ['--audio-driver', 'Dummy', '--always-on-top'], window: [] };
  const project = program === undefined ? ['--path', folders_of(root).godot] : [];
  const command = [program ?? godot.path, ...flags[display], ...project, ...args];
  if (display === 'rendered' && !has_display()) command.unshift(find_xvfb(), ...VIRTUAL_SCREEN);
  const env = { ...process.env, GODOT_SILENCE_ROOT_WARNING: '1', ...debian_variables(godot) };
  if (options.real_user_data) return run_and_read(command, env, options);

  return in_scratch_folder((folder) =>
    run_and_read(command, { ...env, ...make_private_profile(folder, godot).env }, options),
  );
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

async function run_and_read(command: string[], env: NodeJS.ProcessEnv, options: RunOptions): Promise<GodotRun> {
  const { timeout_seconds = DEFAULT_TIMEOUT_SECONDS, root, lifeline } = options;
  const output = new GodotOutput((script, line) => locate_source(script, line, root));
  const on_line = (stream: 'stdout' | 'stderr', raw_line: string): void => {
    const line = output.add(raw_line);
    options.on_line?.(line);
    // The console ignores a closed terminal or pipe, where a stream's `write` would end this process.
    if (options.echo) console[stream === 'stdout' ? 'log' : 'error'](line);
  };
  const { exit_code, timed_out } = await supervise(command, {
    env: { ...env, ...lifeline?.env, ...options.env },
    timeout_seconds,
    on_line,
    on_spawn: options.on_spawn,
    ask_to_quit: lifeline?.cut,
  });
  const problems = output.problems();
  const ok = exit_code === 0 && !timed_out && problems.length === 0;
  return { ok, exit_code, timed_out, problems, lines: output.lines };
}
