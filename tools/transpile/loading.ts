// Chooses the scripts that Godot has yet to load, and records which of them do.
import fs from 'node:fs';
import path from 'node:path';
import { digest } from '../project/digest.ts';
import type { Folders } from '../project/folders.ts';
import { script_name } from '../project/sources.ts';
import { read_generated } from '../text_file.ts';
import { source_path } from './library.ts';
import type { Problem } from './problems.ts';
import type { Session } from './session.ts';

export interface Verdict {
  problems: Problem[];
  /** The sources whose scripts have an error of their own. */
  rejected: string[];
}

export const NOT_RUN: Verdict = { problems: [], rejected: [] };

let was_godot_found = false;

/** A build never downloads Godot. */
async function is_godot_installed(): Promise<boolean> {
  const { find_installed } = await import('../godot/find.ts');
  was_godot_found ||= (await find_installed()) !== undefined;
  return was_godot_found;
}

/** Call it once the session's scripts are written. */
export async function check_loading(
  session: Session,
  has_godot: () => Promise<boolean> = is_godot_installed,
): Promise<Verdict> {
  const { folders, entries } = session;
  const levels = warning_levels(folders);
  const scripts = session.scripts();
  const unchecked = [...entries].filter(
    ([source, { loaded }]) => loaded !== levels && scripts.has(script_name(source)),
  );
  if (unchecked.length === 0) return NOT_RUN;
  const dependencies = session.dependencies();
  // A script that needs a refused one could fail for that reason alone, so it waits for a later build.
  const checked = unchecked.filter(
    ([source]) => !dependencies.loaded_with(source).some((name) => session.is_refused(name)),
  );
  if (checked.length === 0) return NOT_RUN;
  if (!(await has_godot())) {
    session.log('No Godot is installed, so a later build will check that the scripts load.');
    return NOT_RUN;
  }
  const { find_load_errors } = await import('./load_errors.ts');
  const problems = await find_load_errors(
    session,
    checked.map(([source]) => script_name(source)),
  );
  const has_error = (source: string): boolean => problems.some(({ file }) => file === source_path(folders, source));
  for (const [source, entry] of checked) if (!dependencies.loaded_with(source).some(has_error)) entry.loaded = levels;
  return { problems, rejected: [...entries.keys()].filter(has_error) };
}

function warning_levels(folders: Folders): string {
  const file = path.join(folders.godot, 'project.godot');
  const levels = fs.existsSync(file) ? read_generated(file).match(/^gdscript\/warnings.*/gm) : null;
  return digest(...(levels?.toSorted() ?? [])).slice(0, 8);
}
