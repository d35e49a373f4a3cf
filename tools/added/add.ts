// One run of `npm run assets:add`. Nothing in the project changes until the new master has been baked in memory.
import fs from 'node:fs';
import path from 'node:path';
import { UserError, describe_error, in_scratch_folder, note, rename_with_retries, step } from '../cli/index.ts';
import { ASSETS_DIR, show_path } from '../paths.ts';
import { describe_saved_edit } from '../save_aside.ts';
import { bake_job, check_replaceable } from '../assets/bake.ts';
import { build_assets } from '../assets/build.ts';
import type { Job } from '../assets/job.ts';
import { Lock } from '../assets/lock.ts';
import { type Made, make_job } from '../assets/make.ts';
import { SETTINGS_FILE, master_folder, read_settings } from './folders.ts';
import { jobs_by_master } from './jobs.ts';
import type { Existing, Copy, KindOptions } from './kind.ts';
import { KINDS } from './kinds.ts';
import { refusal } from './source_file.ts';

export interface Request {
  kind: string;
  name: string;
  existing: Existing;
  file: string;
  options: KindOptions;
}

export interface Addition {
  /** The master's folder. */
  master: string;
  /** The baked files. */
  files: string[];
  notes: string[];
}

function write_master(folder: string, { files, settings }: Copy<unknown>): void {
  for (const [name, contents] of [...files, [SETTINGS_FILE, `${JSON.stringify(settings, null, 2)}\n`] as const]) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), contents);
  }
}

/** The old master stays until the new one is whole. */
function replace_master(folder: string, copy: Copy<unknown>): void {
  const [draft, old] = ['new', 'old'].map((age) => path.join(folder, '..', `.${path.basename(folder)}.${age}`));
  for (const leftover of [draft, old]) fs.rmSync(leftover, { recursive: true, force: true });
  write_master(draft, copy);
  if (fs.existsSync(folder)) rename_with_retries(folder, old);
  rename_with_retries(draft, folder);
  fs.rmSync(old, { recursive: true, force: true });
}

/** Campaigns may share a folder. Within one, a master leaves out the sheets that another is named for. */
async function check_unclaimed(jobs: Job[], master: string): Promise<void> {
  const paths = jobs.flatMap((job) => job.outputs.map((output) => output.path));
  for (const [folder, others] of await jobs_by_master()) {
    const shared = others.flatMap((job) => job.outputs).find((output) => paths.includes(output.path));
    if (shared && path.dirname(folder) !== path.dirname(master)) {
      throw new UserError(`${shared.path} is already made from ${show_path(folder)}. Choose another name.`);
    }
  }
}

export async function add_asset({ kind: kind_name, name, existing, file, options }: Request): Promise<Addition> {
  const kind = KINDS[kind_name];
  const slot = { name, campaign: kind.is_per_campaign ? existing.campaign.name : '' };
  const master = master_folder(kind_name, slot);
  const lock = new Lock(ASSETS_DIR);
  const baked = new Map<Job, Made>();
  const copy = await in_scratch_folder(async (folder) => {
    const read = await step(`Reading ${show_path(file)}`, () => kind.read(file, options, slot, existing));
    write_master(folder, read);
    const jobs = await kind.jobs({ ...slot, folder, settings: read_settings(kind.settings, folder) });
    await check_unclaimed(jobs, master);
    for (const job of jobs) {
      check_replaceable(lock.makers_files(job));
      baked.set(job, await step(`Baking ${job.outputs[0].path}`, () => make_job(job, { known_recipes: [] })));
    }
    return read;
  }).catch((error: unknown) => {
    throw error instanceof UserError ? error : refusal(file, describe_error(error));
  });

  replace_master(master, copy);
  const on_saved_aside = (edited: string, saved: string): void =>
    note(describe_saved_edit(show_path(edited), show_path(saved)));
  for (const [job, made] of baked) {
    await bake_job(job, { assets_dir: ASSETS_DIR, on_saved_aside }, { lock, make: async () => made });
  }
  if (kind.dependents) {
    const { failures } = await build_assets(kind.dependents, { assets_dir: ASSETS_DIR, report_progress: note });
    for (const { label, reason } of failures) note(`${label} is broken, and its old files are kept: ${reason}`);
  }
  const files = [...baked.keys()].flatMap((job) => job.outputs.map((output) => path.join(ASSETS_DIR, output.path)));
  return { master, files, notes: copy.notes };
}
