import path from 'node:path';
import { find_godot } from '../godot/find.ts';
import { import_project } from '../godot/import.ts';
import { run_godot } from '../godot/run.ts';
import { PROJECT_DIR } from '../paths.ts';
import { read_text, write_text } from '../text_file.ts';
import { recheck_project } from './check_project.ts';
import { watch_scripts } from './watch.ts';

const PROJECT_FILE = path.join(PROJECT_DIR, 'project.godot');
const DECLARED_VERSION = /(?<=^config\/features=PackedStringArray\(")\d+\.\d+/m;

/** Opens the editor and watches the sources while it is open. A source that does not build is reported, not fatal. */
export async function open_editor(args: string[]): Promise<number> {
  await find_godot();
  const declared = DECLARED_VERSION.exec(read_text(PROJECT_FILE))?.[0];
  const watcher = await watch_scripts({ on_build: recheck_project });
  // On exit, so that it also happens after Ctrl+C.
  if (declared) process.once('exit', () => restore_version(declared));
  try {
    await import_project();
    const options = { display: 'window', timeout_seconds: Infinity, echo: true, real_user_data: true } as const;
    return (await run_godot(['--editor', ...args], options)).exit_code;
  } finally {
    await watcher.close();
  }
}

/** The editor stamps the project with its own version on opening it, which nobody means to commit. */
function restore_version(declared: string): void {
  write_text(PROJECT_FILE, read_text(PROJECT_FILE).replace(DECLARED_VERSION, declared));
}
