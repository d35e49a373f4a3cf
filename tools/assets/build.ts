// One run of `npm run assets`.
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { seconds_since } from '../cli/index.ts';
import { show_path } from '../paths.ts';
import { describe_saved_edit } from '../save_aside.ts';
import { read_generated } from '../text_file.ts';
import { type BakeOptions, type JobResult, bake_job } from './bake.ts';
import { type Failure, type NamedJob, describe_failure, select_jobs } from './groups.ts';
import { forget_other_files } from './hand_edits.ts';
import { GENERATED_MARK } from './sprite_frames.ts';

export interface BuildOptions extends Omit<BakeOptions, 'on_saved_aside'> {
  groups_dir?: string;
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
  const stale = knows_every_job ? find_stale(jobs, options.assets_dir) : [];
  const report: BuildReport = { jobs: jobs.length, skipped: 0, changed: [], saved_aside: [], failures, stale };
  const owners = new Map<string, string>();
  const on_saved_aside = (file: string, copy: string): void => {
    report.saved_aside.push(copy);
    options.report_progress(describe_saved_edit(show_path(file), show_path(copy)));
  };

  for (const [index, named] of jobs.entries()) {
    const started = performance.now();
    const progress = (outcome: string): void =>
      options.report_progress(`[${index + 1}/${jobs.length}] ${named.label}: ${outcome} (${seconds_since(started)})`);
    try {
      claim_outputs(named, owners);
      const result = await bake_job(named.job, { ...options, on_saved_aside });
      report.changed.push(...result.changed);
      if (result.was_skipped) report.skipped++;
      if (!result.was_skipped || result.changed.length > 0) progress(describe_result(result, options));
    } catch (error) {
      failures.push(describe_failure(named.label, error));
      progress('failed');
    }
  }
  if (knows_every_job && !options.check) forget_other_files(jobs, options.assets_dir);
  return report;
}

function describe_result({ changed }: JobResult, { check }: BuildOptions): string {
  if (changed.length === 0) return 'up to date';
  return check ? 'differs' : 'baked';
}

function claim_outputs({ label, job }: NamedJob, owners: Map<string, string>): void {
  for (const output of job.outputs) {
    // Windows and macOS take two spellings for one file.
    const key = output.path.toLowerCase();
    if (owners.has(key)) throw new Error(`${output.path} is already made by ${owners.get(key)}`);
    owners.set(key, label);
  }
}

function find_stale(jobs: NamedJob[], assets_dir: string): string[] {
  if (!existsSync(assets_dir)) return [];
  const made = new Set(jobs.flatMap(({ job }) => job.outputs.map((output) => path.join(assets_dir, output.path))));
  const looks_baked = (file: string): boolean =>
    /\.(png|webp|ogg|woff2?|json|import)$/i.test(file) ||
    (file.endsWith('.tres') && read_generated(file).includes(GENERATED_MARK));
  return readdirSync(assets_dir, { recursive: true, encoding: 'utf8' })
    .map((file) => path.join(assets_dir, file))
    .filter((file) => !made.has(file.replace(/\.import$/, '')) && looks_baked(file))
    .toSorted();
}
