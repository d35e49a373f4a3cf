// Assets/.checksums, as a lock file: each baked file's checksum, and the digests of what it was baked from.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { Checksums, checksum, file_checksum } from '../checksums.ts';
import { read_generated } from '../text_file.ts';
import { import_choices, resource_uid } from './godot_import.ts';
import type { Job } from './job.ts';

/** What a job's files were baked from. Each part is left out when it is not known. */
export interface Stamp {
  /** The digest of the job's inputs and of the code that baked them. */
  recipe?: string;
  /** The digest of everything that the job's group is drawn from. */
  masters?: string;
}

const outputs_of = (jobs: Job[]): Set<string> =>
  new Set(jobs.flatMap((job) => job.outputs.map((output) => output.path)));
const source_of = (name: string): string => name.replace(/\.import$/, '');

export class Lock {
  private readonly list: Checksums;

  constructor(private readonly assets_dir: string) {
    this.list = new Checksums(assets_dir);
  }

  /** The checksum of each of the job's files that exists. That of an `.import` file covers only a maker's choices. */
  read_checksums(job: Job): Map<string, string> {
    const sums = new Map<string, string>();
    for (const { path: name, import_settings } of job.outputs) {
      const file = this.file_of(name);
      if (existsSync(file)) sums.set(name, file_checksum(file));
      if (import_settings && existsSync(`${file}.import`)) {
        sums.set(`${name}.import`, checksum(import_choices(read_generated(`${file}.import`), import_settings)));
      }
    }
    return sums;
  }

  /** The stamps that all the job's outputs share: none once one is missing or edited, and two after some merges. */
  stamps(job: Job, sums: Map<string, string>): Stamp[] {
    const [first = [], ...others] = job.outputs.map(({ path: name }) => this.list.digests(name, sums.get(name) ?? ''));
    return first
      .filter((digests) => others.every((lines) => lines.some((line) => line.join() === digests.join())))
      .map(([recipe, masters]) => ({ recipe, masters }));
  }

  /** The names of the job's files that were edited after their bake. */
  hand_edits(job: Job): string[] {
    return [...this.read_checksums(job)].filter(([name, sum]) => !this.list.has(name, sum)).map(([name]) => name);
  }

  /** An `.import` file gets no stamp: every run compares it with its job. */
  record(sums: Map<string, string>, { recipe, masters }: Stamp): void {
    const digests = [recipe, masters].filter((digest) => digest !== undefined);
    for (const [name, sum] of sums) this.list.set(name, sum, name.endsWith('.import') ? [] : digests);
    this.list.save();
  }

  /** The job's files that exist, though no bake wrote them. With no lock file, that cannot be known. */
  makers_files(job: Job): string[] {
    const listed = this.list.names();
    const names = job.outputs.map((output) => output.path).filter((name) => existsSync(this.file_of(name)));
    if (listed.length === 0 || names.some((name) => this.has_our_uid(name))) return [];
    return names.filter((name) => !listed.includes(name)).map((name) => this.file_of(name));
  }

  /** The files that are as a bake left them, and that none of `jobs` makes; with their `.import` files. */
  stale_names(jobs: Job[]): string[] {
    const made = outputs_of(jobs);
    const is_as_baked = (name: string): boolean =>
      !existsSync(this.file_of(name)) || this.list.has(name, file_checksum(this.file_of(name)));
    return this.list
      .names()
      .filter((name) => !made.has(source_of(name)) && existsSync(this.file_of(name)) && is_as_baked(source_of(name)))
      .toSorted();
  }

  /** Drops the lines of the files that none of `jobs` makes. A stale file stays listed until it is deleted or edited. */
  keep_only(jobs: Job[]): void {
    const [made, stale] = [outputs_of(jobs), this.stale_names(jobs)];
    this.list.keep_only((name) => made.has(source_of(name)) || stale.includes(name));
    this.list.save();
  }

  private file_of(name: string): string {
    return path.join(this.assets_dir, name);
  }

  /** This marks a file that was baked before there was a lock file. Godot gives a maker's file a random id. */
  private has_our_uid(name: string): boolean {
    const file = this.file_of(`${name}.import`);
    return existsSync(file) && read_generated(file).includes(`"${resource_uid(name)}"`);
  }
}
