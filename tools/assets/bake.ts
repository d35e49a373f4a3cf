// Brings one job's files up to date.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { checksum } from '../checksums.ts';
import { UserError } from '../cli/errors.ts';
import { rename_with_retries } from '../cli/rename.ts';
import { show_path } from '../paths.ts';
import { save_aside } from '../save_aside.ts';
import { read_generated } from '../text_file.ts';
import { import_file, import_file_agrees, with_newer_parameters } from './godot_import.ts';
import type { Job } from './job.ts';
import { Lock } from './lock.ts';
import { type Made, type Order, make_job } from './make.ts';
import type { Masters } from './masters.ts';

export interface BakeOptions {
  assets_dir: string;
  /** Writes nothing. */
  check?: boolean;
  /** Bakes whatever the lock file says. */
  force?: boolean;
  /** Called with each file that a maker had changed, and its copy, before the file is replaced. */
  on_saved_aside?: (file: string, copy: string) => void;
}

/** What a build shares between its jobs. */
export interface BakeContext {
  lock: Lock;
  masters?: Masters;
  make(order: Order): Promise<Made>;
}

export interface JobResult {
  was_skipped: boolean;
  /** Whether the lock file already said what the job's files come from. */
  was_locked: boolean;
  /** The files that were written or, in a check, would be. */
  changed: string[];
}

type Contents = string | Uint8Array;

/** Writes temporary files first, so that a full disk or an interruption truncates no asset. */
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

function outdated_imports(job: Job, { assets_dir, force }: BakeOptions): [string, Contents][] {
  return job.outputs.flatMap(({ path: asset, import_settings }): [string, Contents][] => {
    if (!import_settings) return [];
    const file = path.join(assets_dir, `${asset}.import`);
    const old = existsSync(file) ? read_generated(file) : '';
    const fresh = import_file(asset, with_newer_parameters(old, import_settings));
    return (force ? old === fresh : import_file_agrees(old, import_settings)) ? [] : [[file, fresh]];
  });
}

export function check_replaceable([makers_file]: string[]): void {
  if (makers_file === undefined) return;
  throw new UserError(
    `${show_path(makers_file)} is your own file, which no bake replaces. Move it, or use another name.`,
  );
}

export async function bake_job(
  job: Job,
  options: BakeOptions,
  { lock, masters, make }: BakeContext = { lock: new Lock(options.assets_dir), make: (order) => make_job(job, order) },
): Promise<JobResult> {
  const file_of = (name: string): string => path.join(options.assets_dir, name);
  const names = job.outputs.map((output) => output.path);
  const sums = lock.read_checksums(job);
  const stamps = lock.stamps(job, sums);
  const trusted = options.force ? [] : stamps;
  const masters_digest = job.is_pure && masters?.is_complete ? masters.digest : undefined;
  const current = trusted.find((stamp) => masters_digest && stamp.masters === masters_digest);
  const { recipe, contents }: Partial<Made> =
    current ??
    (await make({
      known_recipes: trusted.map((stamp) => stamp.recipe),
      masters_digest: masters?.digest,
      old_files: trusted.length > 0 ? names.map(file_of) : undefined,
    }));

  const changes = new Map(outdated_imports(job, options));
  if (contents) {
    for (const [index, name] of names.entries()) {
      const sum = checksum(contents[index]);
      if (sums.get(name) !== sum) changes.set(file_of(name), contents[index]);
      sums.set(name, sum);
    }
  }
  if (!options.check) {
    if (changes.size > 0) {
      check_replaceable(lock.makers_files(job).filter((file) => changes.has(file)));
      const edits = lock.hand_edits(job).map(file_of);
      for (const file of edits.filter((edited) => changes.has(edited))) {
        const copy = save_aside(file);
        options.on_saved_aside?.(file, copy);
      }
      replace_files(changes);
      for (const [name, sum] of lock.read_checksums(job)) if (changes.has(file_of(name))) sums.set(name, sum);
    }
    // A master that was saved during the build may have been drawn in either state.
    lock.record(sums, !current && masters?.has_changed() ? {} : { recipe, masters: masters_digest });
  }
  const was_locked = stamps.some((stamp) => stamp.recipe === recipe && stamp.masters === masters_digest);
  return { was_skipped: !contents, was_locked, changed: [...changes.keys()] };
}
