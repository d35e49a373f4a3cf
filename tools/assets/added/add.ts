// One run of `npm run assets:add`. Nothing in the project changes until the new master has been baked in memory.
import fs from 'node:fs';
import path from 'node:path';
import { UserError, describe_error, in_scratch_folder, note, rename_with_retries, step } from '../../cli/index.ts';
import { ASSETS_DIR, show_path } from '../../paths.ts';
import { describe_saved_edit } from '../../save_aside.ts';
import { bake_job } from '../bake.ts';
import { build_assets } from '../build.ts';
import type { Job } from '../job.ts';
import { Lock } from '../lock.ts';
import { type Made, make_job } from '../make.ts';
import { SETTINGS_FILE, master_folder } from './folders.ts';
import { master_jobs } from './jobs.ts';
import type { Copy, KindOptions, Slot } from './kind.ts';
import { KINDS } from './kinds.ts';
import { refusal } from './source_file.ts';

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

async function bake_in_memory(jobs: Job[], file: string): Promise<Map<Job, Made>> {
  const baked = new Map<Job, Made>();
  try {
    for (const job of jobs) baked.set(job, await make_job(job, { known_recipes: [] }));
  } catch (error) {
    throw error instanceof UserError ? error : refusal(file, describe_error(error));
  }
  return baked;
}

export async function add_asset(kind_name: string, slot: Slot, file: string, options: KindOptions): Promise<Addition> {
  const kind = KINDS[kind_name];
  const copy = await step(`Reading ${show_path(file)}`, () => kind.read(file, options, slot));
  const baked = await in_scratch_folder(async (folder) => {
    write_master(folder, copy);
    const jobs = await master_jobs(kind, slot, folder);
    return step(`Baking ${slot.name}`, () => bake_in_memory(jobs, file));
  });

  const master = master_folder(kind_name, slot);
  replace_master(master, copy);
  const lock = new Lock(ASSETS_DIR);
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
