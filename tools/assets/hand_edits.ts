// Tells which of a job's files a maker has changed since they were baked.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { Checksums, checksum, file_checksum } from '../checksums.ts';
import { read_generated } from '../text_file.ts';
import { import_choices } from './godot_import.ts';
import type { NamedJob } from './groups.ts';
import type { Job } from './job.ts';

interface ListedFile {
  name: string;
  file: string;
  checksum(): string;
}

/** The job's files and their `.import` files, where they are among `files` and exist. */
function listed_files(job: Job, assets_dir: string, files: string[]): ListedFile[] {
  const listed = job.outputs.flatMap(({ path: name, import_settings }): ListedFile[] => {
    const file = path.join(assets_dir, name);
    const asset = { name, file, checksum: () => file_checksum(file) };
    if (!import_settings) return [asset];
    const choices = (): string => import_choices(read_generated(`${file}.import`), import_settings);
    return [asset, { name: `${name}.import`, file: `${file}.import`, checksum: () => checksum(choices()) }];
  });
  return listed.filter(({ file }) => files.includes(file) && existsSync(file));
}

/** Those of `files` that no bake left as they are now. */
export function find_hand_edits(job: Job, assets_dir: string, files: string[]): string[] {
  if (files.length === 0) return [];
  const checksums = new Checksums(assets_dir);
  return listed_files(job, assets_dir, files)
    .filter((listed) => !checksums.has(listed.name, listed.checksum()))
    .map(({ file }) => file);
}

export function record_as_baked(job: Job, assets_dir: string, files: string[]): void {
  if (files.length === 0) return;
  const checksums = new Checksums(assets_dir);
  for (const listed of listed_files(job, assets_dir, files)) checksums.set(listed.name, listed.checksum());
  checksums.save();
}

/** Drops the checksums of the files that none of `jobs` makes. */
export function forget_other_files(jobs: NamedJob[], assets_dir: string): void {
  const made = new Set(jobs.flatMap(({ job }) => job.outputs.map((output) => output.path)));
  const checksums = new Checksums(assets_dir);
  checksums.keep_only((name) => made.has(name.replace(/\.import$/, '')));
  checksums.save();
}
