import { UserError } from '../cli/index.ts';
import { describe_failure, run_godot, type GodotRun, type RunOptions } from '../godot/run.ts';

export const PROBES = 'studio/bench';
const PREFIX = 'BENCH ';
export const PROBE_TIMEOUT_SECONDS = 1800;

export type Measurements = Record<string, number>;

/** Runs a script of `ts-src/studio/bench/`, or the one at a `res://` path, and gives the measurements that it prints. */
export async function run_probe(name: string, args: string[] = [], options: RunOptions = {}): Promise<Measurements> {
  const script = ['--script', probe_path(name)];
  const run = await run_godot([...script, ...args], { timeout_seconds: PROBE_TIMEOUT_SECONDS, ...options });
  return read_measurements(name, run);
}

export function probe_path(name: string): string {
  return name.startsWith('res://') ? name : `res://${PROBES}/${name}.gd`;
}

export function read_measurements(name: string, run: GodotRun): Measurements {
  const line = run.lines.find((text) => text.startsWith(PREFIX));
  if (!run.ok || line === undefined) throw new UserError(`The probe ${name} failed.\n${describe_failure(run)}`);
  return JSON.parse(line.slice(PREFIX.length)) as Measurements;
}
