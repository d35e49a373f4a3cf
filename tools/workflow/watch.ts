import fs from 'node:fs';
import path from 'node:path';
import { describe_error, seconds_since } from '../cli/index.ts';
import { list_files } from '../files.ts';
import { folders_of, type Folders } from '../project/folders.ts';
import { build_scripts, describe_build, warm_up, type BuildOptions, type BuildResult } from '../transpile/build.ts';

/** Polling sees editors that save by renaming, and new folders, alike on every system. */
const POLL_MS = 200;

export interface WatchOptions extends Omit<BuildOptions, 'force'> {
  /** Hears of every build, with its result or its error. */
  on_build?: (outcome: BuildResult | Error) => void;
}

export interface Watcher {
  close(): void;
}

/** Of an asset, only the name can matter to a build. */
function snapshot(folders: Folders): string {
  const stamps = (folder: string, wanted: RegExp): string[] =>
    list_files(folder, wanted).map((name) => {
      if (!/\.(ts|tscn|tres|godot)$/.test(name)) return name;
      const stats = fs.statSync(path.join(folder, name), { throwIfNoEntry: false });
      return `${name} ${stats?.mtimeMs} ${stats?.size}`;
    });
  return [...stamps(folders.sources, /\.ts$/), ...stamps(folders.godot, /(?<!\.(gd|uid|import|bak))$/)].join('\n');
}

/** Builds, then builds again after each save until closed. A failed build is reported and watching goes on. */
export async function watch_scripts(options: WatchOptions = {}): Promise<Watcher> {
  const { log = console.error } = options;
  let seen: string | null = null;
  let is_busy = false;

  async function build_if_changed(): Promise<void> {
    if (is_busy) return;
    is_busy = true;
    const started = performance.now();
    try {
      const current = snapshot(folders_of(options.root));
      if (current === seen) return;
      seen = current;
      const result = await build_scripts(options);
      log(`${describe_build(result)} in ${seconds_since(started)}`);
      options.on_build?.(result);
    } catch (error) {
      log(describe_error(error));
      options.on_build?.(error as Error);
    } finally {
      is_busy = false;
    }
  }

  await build_if_changed();
  // The build has reported whatever can go wrong here.
  await warm_up(options).catch(() => {});
  const timer = setInterval(build_if_changed, POLL_MS);
  return { close: () => clearInterval(timer) };
}
