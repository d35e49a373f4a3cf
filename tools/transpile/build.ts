import fs from 'node:fs';
import path from 'node:path';
import { relative_path } from '../files.ts';
import { folders_of, type Folders } from '../project/folders.ts';
import { script_name, source_name } from '../project/sources.ts';
import { read_generated, write_text } from '../text_file.ts';
import { digests_file } from './digests.ts';
import { check_loading, NOT_RUN } from './loading.ts';
import { BuildError } from './problems.ts';
import * as files from './script_files.ts';
import { Session } from './session.ts';

export interface BuildOptions {
  /** Another repository with this layout. */
  root?: string;
  /** Converts every source, whatever the digests say. */
  force?: boolean;
  /** Takes progress and notices. They go to stderr by default. */
  log?: (message: string) => void;
  /** For tests: replaces the hash of the build's own code and packages. */
  tool?: string;
  /** For tests: replaces the search for an installed Godot. */
  has_godot?: () => Promise<boolean>;
}

/** Paths are from the repository's root. */
export interface BuildResult {
  script_count: number;
  converted: string[];
  written: string[];
  removed: string[];
  saved_aside: string[];
}

function open_session({ root, log = console.error, tool }: BuildOptions): Session {
  return new Session(folders_of(root), log, tool);
}

/** Brings every script up to date. Throws a `BuildError` with all problems, after writing the scripts that had none. */
export async function build_scripts(options: BuildOptions = {}): Promise<BuildResult> {
  const session = open_session(options);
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
  const write = (name: string, text: string): void => {
    const file = path.join(folders.godot, name);
    const old_text = fs.existsSync(file) ? read_generated(file) : null;
    if (old_text !== text) {
      protect(file);
      write_text(file, text);
      written.push(shown(file));
      earlier.set(name, old_text);
    }
    files.ensure_uid(folders, name);
  };

  await session.convert(options.force, write);
  const scripts = session.scripts();
  for (const [name, text] of scripts) write(name, text);
  for (const name of files.list_scripts(folders)) {
    const file = path.join(folders.godot, name);
    if (scripts.has(name) || session.is_refused(source_name(name)) || !files.is_generated(read_generated(file)))
      continue;
    protect(file);
    files.remove_script(folders, name);
    removed.push(shown(file));
  }
  files.write_class_list(folders, session.classes());
  // Godot's errors are traced through the saved line maps.
  session.save();
  const loading = await check_loading(session, options.has_godot);
  for (const source of loading.rejected) {
    const name = script_name(source);
    const old_text = earlier.get(name);
    if (old_text === null) files.remove_script(folders, name);
    else if (old_text !== undefined) write_text(path.join(folders.godot, name), old_text);
    session.restore_entry(source);
  }
  if (loading !== NOT_RUN) session.save();
  const problems = [...session.problems(), ...loading.problems];
  if (problems.length > 0) throw new BuildError(problems);
  return { script_count: scripts.size, converted: session.converted(), written, removed, saved_aside };
}

/** Gets the compiler ready ahead of the first edit. */
export async function warm_up(options: BuildOptions = {}): Promise<void> {
  const session = open_session(options);
  await session.read_project();
  (await session.compiler()).warm_up();
}

export function describe_build({ script_count, written, removed }: BuildResult): string {
  return `${script_count} scripts: ${written.length} written, ${removed.length} removed`;
}

/** One sentence for each script that a build would change, or that has no source. Changes no committed file. */
export async function find_drift(options: BuildOptions = {}): Promise<string[]> {
  const session = open_session(options);
  const { folders } = session;
  await session.convert(options.force);
  if (session.problems().length > 0) throw new BuildError(session.problems());
  const scripts = session.scripts();
  const names = new Set([...scripts.keys(), ...files.list_scripts(folders)]);
  const drift = [...names].toSorted().flatMap((name) => {
    const fault = drift_of(folders, name, scripts.get(name));
    return fault === null ? [] : [`${relative_path(folders.root, path.join(folders.godot, name))} ${fault}.`];
  });
  // A merge outdates a few digests, which is harmless. With most outdated, a clone's first build takes minutes.
  if (drift.length > 0 || session.stale_share <= 0.5) return drift;
  const digests = relative_path(folders.root, digests_file(folders));
  return [`${digests} is out of date, so a fresh clone would convert most sources.`];
}

function drift_of(folders: Folders, name: string, script: string | undefined): string | null {
  const file = path.join(folders.godot, name);
  if (script === undefined) return 'has no TypeScript source';
  if (!fs.existsSync(file)) return 'is missing';
  const text = read_generated(file);
  if (text !== script) return files.is_hand_edited(text) ? 'was edited by hand' : 'differs from its source';
  return fs.existsSync(`${file}.uid`) ? null : 'has no .uid file';
}
