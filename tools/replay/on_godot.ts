import fs from 'node:fs';
import path from 'node:path';
import { in_scratch_folder, UserError } from '../cli/index.ts';
import { describe_failure, run_godot } from '../godot/run.ts';
import type { Playback } from './playback.ts';

const ENTRY = 'res://shell/app/headless_replay.gd';
/** Only catches a hang: the longest replay allowed takes far less. */
const TIMEOUT_SECONDS = 3600;

/** Plays a replay file on the transpiled rules, with no scene. The project must be built and imported. */
export function play_on_godot(replay_file: string, with_hashes: boolean): Promise<Playback> {
  return in_scratch_folder(async (folder) => {
    const trace_file = path.join(folder, 'trace.jsonl');
    const hashes_file = path.join(folder, 'hashes.txt');
    const args = ['--script', ENTRY, '--', `--replay=${path.resolve(replay_file)}`, `--trace=${trace_file}`];
    if (with_hashes) args.push(`--hashes=${hashes_file}`);
    const run = await run_godot(args, { timeout_seconds: TIMEOUT_SECONDS });
    if (!run.ok) throw new UserError(`Godot could not play the replay.\n${describe_failure(run)}`);
    return { trace: fs.readFileSync(trace_file, 'utf8'), hashes: with_hashes ? read_hashes(hashes_file) : [] };
  });
}

/** Reads the file that the game writes for `--hashes`: a `TICK HASH` line for each tick. */
export function read_hashes(file: string): number[] {
  const lines = fs.readFileSync(file, 'utf8').trimEnd().split('\n');
  return lines.map((line) => Number(line.split(' ')[1]));
}
