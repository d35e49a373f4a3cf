import { once } from 'node:events';
import path from 'node:path';
import { watch } from 'chokidar';
import { describe_error, seconds_since } from '../cli/index.ts';
import { folders_of } from '../project/folders.ts';
import { build_scripts, describe_build, warm_up, type BuildOptions, type BuildResult } from '../transpile/build.ts';

/** Joins the events of one save. It exceeds the 50 ms in which chokidar drops a file's further changes. */
const DEBOUNCE_MS = 60;
/** Hidden files and folders, and the files that the build or Godot writes. */
const IGNORED_NAME = /^\.|\.(gd|uid|import|bak)$/;
/** The build reads these files. Of an asset, it reads only the name. */
const READ_BY_BUILD = /\.(ts|tscn|tres|godot)$/;

export interface WatchOptions extends Omit<BuildOptions, 'force'> {
  /** Called after every build, with its result or its error. */
  on_build?: (outcome: BuildResult | Error) => void;
}

export interface Watcher {
  close(): Promise<void>;
}

/** Builds, then builds again after each save until closed. A failed build is reported and watching goes on. */
export async function watch_scripts(options: WatchOptions = {}): Promise<Watcher> {
  const { log = console.error } = options;
  const { sources, godot } = folders_of(options.root);

  async function build(): Promise<void> {
    const started = performance.now();
    try {
      const result = await build_scripts(options);
      log(`${describe_build(result)} in ${seconds_since(started)}`);
      options.on_build?.(result);
    } catch (error) {
      log(describe_error(error));
      options.on_build?.(error as Error);
    }
  }

  const watcher = watch([sources, godot], {
    ignoreInitial: true,
    ignored: (file) => IGNORED_NAME.test(path.basename(file)),
  });
  watcher.on('error', (error) => log(`Some saves may go unnoticed: ${describe_error(error)}`));
  // The watcher starts first, so that a save during the first build is not missed. A build reports any warm-up error.
  const started = once(watcher, 'ready')
    .then(build, build)
    .then(() => warm_up(options).catch(() => {}));

  let last_build = started;
  let is_queued = false;
  let timer: NodeJS.Timeout | undefined;
  const queue_build = (): void => {
    if (is_queued) return;
    is_queued = true;
    last_build = last_build.then(() => {
      is_queued = false;
      return watcher.closed ? undefined : build();
    });
  };
  watcher.on('all', (event, file) => {
    if (event.endsWith('Dir') || (event === 'change' && !READ_BY_BUILD.test(file))) return;
    clearTimeout(timer);
    timer = setTimeout(queue_build, DEBOUNCE_MS);
  });
  await started;
  return { close: () => watcher.close() };
}
