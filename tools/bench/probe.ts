import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { UserError } from '../cli/index.ts';
import { describe_failure, run_godot, type RunOptions } from '../godot/run.ts';

export const PROBES = 'tests/bench';
const PREFIX = 'BENCH ';
const TIMEOUT_SECONDS = 1800;

export type Figures = Record<string, number>;

/** Runs one of `ts-src/tests/bench/`, and gives the figures that it prints. */
export async function run_probe(name: string, args: string[] = [], options: RunOptions = {}): Promise<Figures> {
  const script = ['--script', `res://${PROBES}/${name}.gd`];
  const run = await run_godot([...script, ...args], { timeout_seconds: TIMEOUT_SECONDS, ...options });
  const line = run.lines.find((text) => text.startsWith(PREFIX));
  if (!run.ok || line === undefined) throw new UserError(`The probe ${name} failed.\n${describe_failure(run)}`);
  return JSON.parse(line.slice(PREFIX.length)) as Figures;
}

export async function in_scratch_folder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'hoppy-bench-'));
  try {
    return await work(folder);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
