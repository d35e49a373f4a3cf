import fs from 'node:fs';
import path from 'node:path';
import { in_scratch_folder, note, step, user_path } from '../cli/index.ts';
import { has_display } from './host.ts';
import { with_lifeline } from './lifeline.ts';
import { run_godot, type GodotRun, type RunOptions } from './run.ts';

const FILE_ARGUMENT = /^(--(?:replay|record|trace|hashes)=)(?!(?:res|user):\/\/)(.+)$/i;
const BOT_RUN = ['--mode=code_city_brawl', '--seed=1', '--autoplay'];
const HEADLESS_TIMEOUT_SECONDS = 1800;

/** The last line of a trace. */
export interface TraceEnd {
  tick: number;
  result: string;
  score: number;
  hash: number;
}

/** Godot runs in the project's folder, so the user's relative paths are made absolute first. */
export function resolve_files(args: string[]): string[] {
  return args.map((argument) => argument.replace(FILE_ARGUMENT, (_match, flag, file) => flag + user_path(file)));
}

/** Adds what a run needs when nobody is there to play or to quit. What the user gave stays. */
export function complete_for_headless(args: string[], trace_file: string): string[] {
  const is_given = (argument: string): boolean => args.some((given) => flag_of(given) === flag_of(argument));
  const defaults = [...(is_given('--replay') ? [] : BOT_RUN), '--quit-at-end', `--trace=${trace_file}`];
  return [...defaults.filter((argument) => !is_given(argument)), ...args];
}

function flag_of(argument: string): string {
  return argument.split('=')[0].trim().toLowerCase();
}

/** Opens the game or, with no display, lets it play itself. Gives its exit code. */
export function play(args: string[]): Promise<number> {
  if (has_display()) return play_in_window(args);
  note('There is no display (neither DISPLAY nor WAYLAND_DISPLAY is set), so the game plays itself headless.');
  return play_headless(args);
}

function run_game(args: string[], options: RunOptions): Promise<GodotRun> {
  return with_lifeline((lifeline) => run_godot(args, { ...options, lifeline }));
}

async function play_in_window(args: string[]): Promise<number> {
  const options = { display: 'window', timeout_seconds: Infinity, echo: true, real_user_data: true } as const;
  return (await run_game(['--', ...resolve_files(args)], options)).exit_code;
}

/** Plays with no window and as fast as the computer can, and prints the result. */
function play_headless(args: string[]): Promise<number> {
  return in_scratch_folder(async (scratch) => {
    const game_args = complete_for_headless(resolve_files(args), path.join(scratch, 'trace.jsonl'));
    const trace_argument = game_args.findLast((argument) => flag_of(argument) === '--trace') ?? '';
    const label = `Playing ${game_args.filter((argument) => argument !== trace_argument).join(' ')}`;
    const options = { echo: true, timeout_seconds: HEADLESS_TIMEOUT_SECONDS };
    const run = await step(label, () => run_game(['--no-header', '--fixed-fps', '60', '--', ...game_args], options));
    if (run.timed_out) note(`The run had not ended after ${HEADLESS_TIMEOUT_SECONDS} s, and was stopped.`);
    if (run.exit_code !== 0) return run.exit_code;
    const end = read_trace_end(trace_argument.slice('--trace='.length));
    if (end) console.log(describe_end(end));
    else note('The game quit without a result.');
    return run.ok && end ? 0 : 1;
  });
}

export function read_trace_end(file: string): TraceEnd | undefined {
  try {
    const last_event = JSON.parse(fs.readFileSync(file, 'utf8').trimEnd().split('\n').at(-1) ?? '');
    return last_event.type === 'end' ? last_event : undefined;
  } catch {
    return undefined;
  }
}

export function describe_end({ result, tick, score, hash }: TraceEnd): string {
  const seconds = Math.floor(tick / 60);
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return `Result: ${result} after ${clock} of play (${tick} ticks), score ${score}, state hash ${hash}`;
}
