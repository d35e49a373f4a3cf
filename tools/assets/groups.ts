// Finds the groups, and turns names on the command line into jobs.
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { UsageError, describe_error } from '../cli/index.ts';
import { ROOT, show_path } from '../paths.ts';
import { type Job, matches_pattern } from './job.ts';

export const GROUPS_DIR = path.join(ROOT, 'assets-src', 'groups');
/** The group of makers' own files. */
const ADDED_GROUP = 'added';

export interface NamedJob {
  /** GROUP/JOB. */
  label: string;
  group_file: string;
  job: Job;
}

export interface Failure {
  label: string;
  reason: string;
}

export const list_groups = (folder = GROUPS_DIR): string[] =>
  readdirSync(folder)
    .filter((file) => /^\w+\.ts$/.test(file))
    .map((file) => path.basename(file, '.ts'))
    .toSorted();

/** A group is loaded only when it is needed, so that a broken master stops no other. */
export async function load_group_file(file: string): Promise<Job[]> {
  const { JOBS } = await import(pathToFileURL(file).href);
  if (!Array.isArray(JOBS)) throw new Error(`${show_path(file)} must export a list named JOBS`);
  return JOBS;
}

export const load_group = (name: string): Promise<Job[]> => load_group_file(path.join(GROUPS_DIR, `${name}.ts`));

/** An error's message, and the line of the master that raised it. */
export function describe_failure(label: string, error: unknown): Failure {
  const origin = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  const stack = origin instanceof Error ? (origin.stack ?? '').replaceAll('\\', '/') : '';
  const master = /^\s+at .*(assets-src\/(?!kit\/)[^:]+:\d+)/m.exec(stack)?.[1];
  return { label, reason: describe_error(error) + (master ? ` (${master})` : '') };
}

/** Each name is GROUP or GROUP/JOB, where `*` stands for any letters. No names means everything. */
export async function select_jobs(
  names: string[],
  folder = GROUPS_DIR,
): Promise<{ jobs: NamedJob[]; failures: Failure[] }> {
  const groups = list_groups(folder);
  const wanted = names.map((name) => name.split(/[/\\]/)).map(([group, job]) => ({ group, job: job || '*' }));
  const unknown = wanted.find(({ group }) => !groups.some((name) => matches_pattern(name, group)));
  if (unknown) throw new UsageError(`There is no group "${unknown.group}". The groups are: ${groups.join(', ')}.`);

  const jobs: NamedJob[] = [];
  const failures: Failure[] = [];
  for (const group of groups) {
    const patterns =
      names.length > 0 ? wanted.filter((name) => matches_pattern(group, name.group)).map(({ job }) => job) : ['*'];
    if (patterns.length === 0) continue;
    try {
      const group_file = path.join(folder, `${group}.ts`);
      const chosen = choose(group, await load_group_file(group_file), patterns);
      jobs.push(...chosen.map((job) => ({ label: `${group}/${job.name}`, group_file, job })));
    } catch (error) {
      if (error instanceof UsageError) throw error;
      failures.push(describe_failure(group, error));
    }
  }
  return { jobs: groups.includes(ADDED_GROUP) ? await with_replacements(jobs, folder) : jobs, failures };
}

/** Puts an added job in the place of each job that makes one of its files. */
async function with_replacements(jobs: NamedJob[], folder: string): Promise<NamedJob[]> {
  const group_file = path.join(folder, `${ADDED_GROUP}.ts`);
  const added = (await load_group_file(group_file)).map((job) => ({
    label: `${ADDED_GROUP}/${job.name}`,
    group_file,
    job,
  }));
  const makers = new Map(added.flatMap((named) => named.job.outputs.map((output) => [output.path, named])));
  const replaced = jobs.map(
    (named) =>
      added.find(({ job }) => job === named.job) ??
      named.job.outputs.map((output) => makers.get(output.path)).find(Boolean) ??
      named,
  );
  return [...new Set(replaced)];
}

function choose(group: string, jobs: Job[], patterns: string[]): Job[] {
  const unknown = patterns.find(
    (pattern) => pattern !== '*' && !jobs.some((job) => matches_pattern(job.name, pattern)),
  );
  if (unknown)
    throw new UsageError(`${group} has no job "${unknown}". Its jobs are: ${jobs.map((job) => job.name).join(', ')}.`);
  return jobs.filter((job) => patterns.some((pattern) => matches_pattern(job.name, pattern)));
}
