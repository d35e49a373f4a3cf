// Chooses the scripts that Godot has yet to load, and records which of them do.
import { dependencies_of, type BuildCache } from './cache.ts';
import { LOAD_CHECK_SOURCE, source_path } from './library.ts';
import type { Problem } from './problems.ts';
import { script_name, type Folders } from './project.ts';
import type { Outcome } from './session.ts';

const CONSTANT_TABLE = /^\s*const \w+: (Array|Dictionary)/m;

export interface Verdict {
  has_run: boolean;
  problems: Problem[];
  /** The sources whose scripts have an error of their own. */
  rejected: string[];
}

const NOT_RUN: Verdict = { has_run: false, problems: [], rejected: [] };

export async function check_loading(
  folders: Folders,
  cache: BuildCache,
  { scripts, refused }: Outcome,
  log: (message: string) => void,
): Promise<Verdict> {
  const { conversions } = cache;
  const reaches = (source: string, is_wanted: (dependency: string) => boolean): boolean =>
    dependencies_of(cache, source, conversions[source].uses).some(is_wanted);
  // A script that needs a refused one could fail for that reason alone, so it waits for a later build.
  const checked = unchecked_sources(cache).filter(
    (source) => scripts.has(script_name(source)) && !reaches(source, (name) => refused.has(script_name(name))),
  );
  if (checked.length === 0) return NOT_RUN;
  const { find_load_errors } = await import('./load_errors.ts');
  const checker = conversions[LOAD_CHECK_SOURCE].script!.text;
  const problems = await find_load_errors(folders, checker, checked.map(script_name));
  if (problems === null) {
    log('No Godot is installed, so a later build will check that the scripts load.');
    return NOT_RUN;
  }
  const has_error = (source: string): boolean => problems.some(({ file }) => file === source_path(folders, source));
  for (const source of checked) conversions[source].loads = !reaches(source, has_error);
  return { has_run: true, problems, rejected: Object.keys(conversions).filter(has_error) };
}

/** Godot reads the values in a constant table while it parses the scripts that use it, so those are loaded again. */
function unchecked_sources({ conversions }: BuildCache): string[] {
  const all = Object.entries(conversions);
  const fresh = all.filter(([, { script, loads }]) => script !== null && !loads);
  const tables = fresh.filter(([, { script }]) => CONSTANT_TABLE.test(script!.text)).map(([source]) => source);
  const readers = all.filter(([, { uses }]) => uses.some((used) => tables.includes(used)));
  return [...new Set([...fresh, ...readers].map(([source]) => source))];
}
