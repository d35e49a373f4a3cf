import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, onTestFinished } from 'vitest';

/** Outside the checkout, and with spaces in its name. */
export const make_folder = () => fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'hoppy test ')));
export const remove_folder = (folder: string) => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });

/** A folder that lasts as long as the test. */
export function scratch_folder() {
  const folder = make_folder();
  onTestFinished(() => remove_folder(folder));
  return folder;
}

/** A folder that lasts until the tests of its file, or of its `describe`, are over. */
export function shared_folder() {
  const folder = make_folder();
  afterAll(() => remove_folder(folder));
  return folder;
}

export function write_file(file: string, content: string | Uint8Array = '') {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content, { mode: 0o755 });
  return file;
}

/** A shell script that answers `--version` as Godot does. Windows cannot start one. */
export function fake_godot(version: string) {
  return `#!/bin/sh\necho ${version}\n`;
}
