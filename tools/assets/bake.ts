// Brings one job's files up to date.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { rename_with_retries } from '../cli/rename.ts';
import { save_aside } from '../save_aside.ts';
import { read_generated } from '../text_file.ts';
import { import_file, import_file_agrees, with_newer_parameters } from './godot_import.ts';
import { find_hand_edits, record_as_baked } from './hand_edits.ts';
import type { Baked, Job } from './job.ts';

export interface BakeOptions {
  assets_dir: string;
  /** Remembers which inputs gave which files. */
  cache_dir: string;
  /** Writes nothing, not even to the cache. */
  check?: boolean;
  /** Ignores the cache, and replaces files that differ at all. */
  force?: boolean;
  /** Hears of each file that a maker had changed, and of its copy, before the file is replaced. */
  on_saved_aside?: (file: string, copy: string) => void;
}

export interface JobResult {
  was_skipped: boolean;
  /** The files that were written or, in a check, would be. */
  changed: string[];
}

type Contents = string | Uint8Array;

function digest(pieces: Contents[]): string {
  const hash = createHash('sha256');
  for (const piece of pieces) hash.update(`${piece.length}:`).update(piece);
  return hash.digest('hex');
}

/** A change to these builders or to the renderer makes every cached result doubtful. */
function builders_digest(): string {
  const folder = path.dirname(fileURLToPath(import.meta.url));
  const sources = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
  return digest([
    JSON.stringify(sharp.versions),
    ...sources.toSorted().map((file) => readFileSync(path.join(folder, file))),
  ]);
}

const BUILDERS = builders_digest();

function read_if_present(file: string): Buffer | null {
  try {
    return readFileSync(file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
    throw error;
  }
}

/** Writes every file beside its place first, so that a full disk or an interruption cuts none short. */
function replace_files(files: Map<string, Contents>): void {
  const draft = (file: string): string => path.join(path.dirname(file), `.${path.basename(file)}.part`);
  try {
    for (const [file, contents] of files) {
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(draft(file), contents);
    }
    for (const file of files.keys()) rename_with_retries(draft(file), file);
  } finally {
    for (const file of files.keys()) rmSync(draft(file), { force: true });
  }
}

async function holds_the_same(baked: Baked, existing: Buffer[]): Promise<boolean> {
  if (existing.every((old, index) => old.equals(baked.contents[index]))) return true;
  try {
    return (await baked.matches?.(existing)) ?? false;
  } catch {
    return false; // A file too damaged to decode is simply out of date.
  }
}

function outdated_imports(job: Job, { assets_dir, force }: BakeOptions): [string, Contents][] {
  return job.outputs.flatMap(({ path: asset, import_settings }): [string, Contents][] => {
    if (!import_settings) return [];
    const file = path.join(assets_dir, `${asset}.import`);
    const old = existsSync(file) ? read_generated(file) : '';
    const fresh = import_file(asset, with_newer_parameters(old, import_settings));
    return (force ? old === fresh : import_file_agrees(old, import_settings)) ? [] : [[file, fresh]];
  });
}

export async function bake_job(job: Job, options: BakeOptions): Promise<JobResult> {
  const recipe = await job.prepare();
  const files = job.outputs.map((output) => path.join(options.assets_dir, output.path));
  const existing = files.map(read_if_present);
  const is_complete = existing.every((old) => old !== null);
  const receipt_file = path.join(options.cache_dir, digest(job.outputs.map((output) => output.path)));
  const receipt = (contents: Contents[]): string => digest([BUILDERS, ...recipe.inputs, ...contents]);
  const was_skipped = is_complete && !options.force && read_if_present(receipt_file)?.toString() === receipt(existing);

  const changes = new Map(outdated_imports(job, options));
  let settled: Contents[] = is_complete ? existing : [];
  // A file that only looks the same may hold a faint retouch, so it does not count as baked.
  let identical: string[] = [];
  if (!was_skipped) {
    const baked = await recipe.bake();
    const is_identical = (index: number): boolean => existing[index]?.equals(baked.contents[index]) ?? false;
    identical = files.filter((_file, index) => is_identical(index));
    if (!is_complete || options.force || !(await holds_the_same(baked, existing))) {
      settled = baked.contents;
      for (const [index, file] of files.entries()) {
        if (!is_identical(index)) changes.set(file, baked.contents[index]);
      }
    }
  }
  if (!options.check) {
    for (const file of find_hand_edits(job, options.assets_dir, [...changes.keys()])) {
      const copy = save_aside(file);
      options.on_saved_aside?.(file, copy);
    }
    replace_files(changes);
    // An `.import` file that was not replaced agrees with the job.
    const imports = was_skipped ? [] : files.map((file) => `${file}.import`);
    record_as_baked(job, options.assets_dir, [...changes.keys(), ...identical, ...imports]);
    if (!was_skipped) replace_files(new Map([[receipt_file, receipt(settled)]]));
  }
  return { was_skipped, changed: [...changes.keys()] };
}
