import fs from 'node:fs';
import path from 'node:path';
import { read_generated, write_text } from '../text_file.ts';
import type { Script } from './cache.ts';
import { BuildError } from './problems.ts';
import { folders_of, relative_path, script_name, type Folders } from './project.ts';
import * as files from './script_files.ts';
import { Session } from './session.ts';

export interface BuildOptions {
  /** Another repository with this layout. */
  root?: string;
  /** Converts every source, whatever the cache holds. */
  force?: boolean;
  /** Takes progress and notices. They go to stderr by default. */
  log?: (message: string) => void;
}

/** Paths are from the repository's root. */
export interface BuildResult {
  script_count: number;
  converted: string[];
  written: string[];
  removed: string[];
  saved_aside: string[];
}

/** Brings every script up to date. Throws a `BuildError` with all problems, after writing the scripts that had none. */
export async function build_scripts(options: BuildOptions = {}): Promise<BuildResult> {
  return build_in(new Session(folders_of(options.root), options.log ?? console.error), options.force);
}

/** The same in a session that may be kept, so that later builds are quick. */
export async function build_in(session: Session, force: boolean = false): Promise<BuildResult> {
  const { folders } = session;
  const shown = (file: string): string => relative_path(folders.root, file);
  const written: string[] = [];
  const removed: string[] = [];
  const saved_aside: string[] = [];
  /** What each written script held before, or null for a new one. */
  const earlier = new Map<string, string | null>();

  const protect = (file: string): void => {
    const copy = files.save_hand_edit(file);
    if (copy === null) return;
    saved_aside.push(shown(copy));
    session.log(`${shown(file)} was edited by hand. Your version is saved as ${shown(copy)}.`);
  };
  const write = (name: string, script: Script): void => {
    const file = path.join(folders.godot, name);
    const old_text = fs.existsSync(file) ? read_generated(file) : null;
    if (old_text !== script.text) {
      protect(file);
      write_text(file, script.text);
      written.push(shown(file));
      earlier.set(name, old_text);
    }
    files.ensure_uid(folders, name);
  };

  const outcome = await session.convert(force, (source, script) => write(script_name(source), script));
  for (const [name, script] of outcome.scripts) write(name, script);
  for (const name of files.list_scripts(folders)) {
    const file = path.join(folders.godot, name);
    if (outcome.scripts.has(name) || outcome.refused.has(name) || !files.is_generated(read_generated(file))) continue;
    protect(file);
    files.remove_script(folders, name);
    removed.push(shown(file));
  }
  files.write_class_list(folders, outcome.classes);
  const loading = await session.check_loading(outcome);
  for (const name of loading.rejected.map(script_name)) {
    const old_text = earlier.get(name);
    if (old_text === null) files.remove_script(folders, name);
    else if (old_text !== undefined) write_text(path.join(folders.godot, name), old_text);
  }
  const problems = [...outcome.problems, ...loading.problems];
  if (problems.length > 0) throw new BuildError(problems);
  return { script_count: outcome.scripts.size, converted: outcome.converted, written, removed, saved_aside };
}

export function describe_build({ script_count, written, removed }: BuildResult): string {
  return `${script_count} scripts: ${written.length} written, ${removed.length} removed`;
}

/** One sentence for each script that a build would change, or that has no source. Changes no script. */
export async function find_drift(options: BuildOptions = {}): Promise<string[]> {
  const folders = folders_of(options.root);
  const { scripts, problems } = await new Session(folders, options.log ?? console.error).convert(options.force);
  if (problems.length > 0) throw new BuildError(problems);
  const names = new Set([...scripts.keys(), ...files.list_scripts(folders)]);
  return [...names].toSorted().flatMap((name) => {
    const fault = drift_of(folders, name, scripts.get(name));
    return fault === null ? [] : [`${relative_path(folders.root, path.join(folders.godot, name))} ${fault}.`];
  });
}

function drift_of(folders: Folders, name: string, script: Script | undefined): string | null {
  const file = path.join(folders.godot, name);
  if (script === undefined) return 'has no TypeScript source';
  if (!fs.existsSync(file)) return 'is missing';
  const text = read_generated(file);
  if (text !== script.text) return files.is_hand_edited(text) ? 'was edited by hand' : 'differs from its source';
  return fs.existsSync(`${file}.uid`) ? null : 'has no .uid file';
}
