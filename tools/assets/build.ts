// One run of `npm run assets`.
import path from 'node:path';
import { CHECKSUMS_FILE } from '../checksums.ts';
import { seconds_since } from '../cli/index.ts';
import { show_path } from '../paths.ts';
import { describe_saved_edit } from '../save_aside.ts';
import { type BakeOptions, type JobResult, bake_job } from './bake.ts';
import { type Failure, type NamedJob, describe_failure, select_jobs } from './groups.ts';
import { Lock } from './lock.ts';
import { type Made, type Order, make_job } from './make.ts';
import { read_masters } from './masters.ts';
import { BakePool } from './pool.ts';

export interface BuildOptions extends Omit<BakeOptions, 'on_saved_aside'> {
  groups_dir?: string;
  /** How many jobs run at once, each on a worker thread. Default: one at a time, on this thread. */
  threads?: number;
  report_progress: (line: string) => void;
}

export interface BuildReport {
  jobs: number;
  skipped: number;
  changed: string[];
  /** The copies of the files that a maker had changed. */
  saved_aside: string[];
  failures: Failure[];
  /** Baked files that no job makes any more. They are looked for only when every group is built. */
  stale: string[];
}

export async function build_assets(names: string[], options: BuildOptions): Promise<BuildReport> {
  const { jobs, failures } = await select_jobs(names, options.groups_dir);
  const knows_every_job = names.length === 0 && failures.length === 0;
  const lock = new Lock(options.assets_dir);
  const stale_names = knows_every_job ? lock.stale_names(jobs.map(({ job }) => job)) : [];
  const stale = stale_names.map((name) => path.join(options.assets_dir, name));
  const report: BuildReport = { jobs: jobs.length, skipped: 0, changed: [], saved_aside: [], failures, stale };
  const owners = new Map<string, string>();
  const on_saved_aside = (file: string, copy: string): void => {
    report.saved_aside.push(copy);
    options.report_progress(describe_saved_edit(show_path(file), show_path(copy)));
  };

  const group_files = new Set(jobs.map((named) => named.group_file));
  const masters = new Map([...group_files].map((file) => [file, read_masters(file)]));
  // Before any thread loads a module, so that a later save shows in `has_changed`. Each job reports its own failure.
  await Promise.allSettled(masters.values());
  const pool = options.threads ? new BakePool(options.threads) : undefined;
  let finished = 0;
  let is_lock_current = true;

  async function build_job(named: NamedJob): Promise<string | undefined> {
    const { job, group_file } = named;
    claim_outputs(named, owners);
    const make = (order: Order): Promise<Made> => pool?.make(named, order) ?? make_job(job, order);
    const context = { lock, masters: await masters.get(group_file), make };
    const result = await bake_job(job, { ...options, on_saved_aside }, context);
    report.changed.push(...result.changed);
    if (result.was_skipped) report.skipped++;
    is_lock_current &&= result.was_locked || result.changed.length > 0;
    return describe_result(result, options);
  }

  const waiting = jobs.values();
  async function take_jobs(): Promise<void> {
    for (const named of waiting) {
      const started = performance.now();
      const outcome = await build_job(named).catch((error: unknown) => {
        failures.push(describe_failure(named.label, error));
        return 'failed';
      });
      const place = `[${++finished}/${jobs.length}]`;
      if (outcome) options.report_progress(`${place} ${named.label}: ${outcome} (${seconds_since(started)})`);
    }
  }

  await Promise.all(Array.from({ length: options.threads || 1 }, take_jobs));
  await pool?.close();
  report.changed.sort();
  if (options.check && !is_lock_current) report.changed.push(path.join(options.assets_dir, CHECKSUMS_FILE));
  if (knows_every_job && !options.check) lock.keep_only(jobs.map(({ job }) => job));
  return report;
}

/** A job that took no work gets no line. */
function describe_result({ was_skipped, was_locked, changed }: JobResult, { check }: BuildOptions): string | undefined {
  if (changed.length > 0) return check ? 'differs' : 'baked';
  if (!was_skipped) return 'baked the same';
  return was_locked ? undefined : 'unchanged';
}

function claim_outputs({ label, job }: NamedJob, owners: Map<string, string>): void {
  for (const output of job.outputs) {
    // On Windows and macOS, names that differ only in letter case are one file.
    const key = output.path.toLowerCase();
    if (owners.has(key)) throw new Error(`${output.path} is already made by ${owners.get(key)}`);
    owners.set(key, label);
  }
}
